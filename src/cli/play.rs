//! `super-plumber play`, and `super-plumber` by itself.

use std::path::PathBuf;

use super::{Failure, open_verified};
use crate::prelude::*;

#[derive(clap::Args, Default)]
pub(super) struct Play {
    /// The level to play
    #[arg(required_unless_present = "replay")]
    level: Option<PathBuf>,
    /// The rule set
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: RuleSet,
    /// Watch a replay, and take over when you like
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "rules"])]
    replay: Option<PathBuf>,
}

impl Play {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let level = self.level.as_ref().map(Level::open).transpose()?;
        let replay = self.replay.as_deref().map(open_verified).transpose()?;
        self.open_window(level, replay)
    }

    #[cfg(feature = "window")]
    fn open_window(self, level: Option<Level>, replay: Option<Replay>) -> Result<(), Failure> {
        use crate::app::{Journey, Opening, launch};

        let (source, setup) = (self.level.unwrap_or_default(), Setup { rules: self.rules, ..Setup::default() });
        let opening = match (level, replay) {
            (Some(level), _) => Opening::Play(Journey::through(&source.to_string_lossy(), level.into(), setup)),
            (None, Some(replay)) => Opening::Watch(replay),
            (None, None) => Opening::Title,
        };
        launch(opening).map_err(|error| Failure::Refused(error.to_string()))
    }

    #[cfg(not(feature = "window"))]
    fn open_window(self, _: Option<Level>, _: Option<Replay>) -> Result<(), Failure> {
        Err(Failure::Refused(
            "This build has no window, because the `window` feature is off. `--help` lists its tools.".into(),
        ))
    }
}
