//! `super-plumber play`, and `super-plumber` by itself.

use std::path::PathBuf;

use super::Failure;
use crate::prelude::*;

#[derive(clap::Args)]
pub(super) struct Play {
    /// The level to play
    level: PathBuf,
    /// The rule set
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: RuleSet,
}

impl Play {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let level = Level::open(&self.level)?;
        open_window(Some((self.level.to_string_lossy().into_owned(), level)), self.rules)
    }
}

pub(super) fn title_screen() -> Result<(), Failure> {
    open_window(None, RuleSet::default())
}

#[cfg(feature = "window")]
fn open_window(level: Option<(String, Level)>, rules: RuleSet) -> Result<(), Failure> {
    use crate::app::{Journey, launch};

    let journey = level.map(|(source, level)| Journey::through(&source, level, rules));
    launch(journey).map_err(|error| Failure::Refused(error.to_string()))
}

#[cfg(not(feature = "window"))]
fn open_window(_: Option<(String, Level)>, _: RuleSet) -> Result<(), Failure> {
    Err(Failure::Refused(
        "This build has no window, because the `window` feature is off. `--help` lists its tools.".into(),
    ))
}
