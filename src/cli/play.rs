//! `super-plumber play`, and `super-plumber` by itself.

use std::path::PathBuf;

use super::{Failure, open_verified};
use crate::prelude::*;
use crate::sim::MAX_HEROES;

#[derive(clap::Args, Default)]
pub(super) struct Play {
    /// The level to play
    #[arg(required_unless_present = "replay")]
    level: Option<PathBuf>,
    /// The rule set [default: as in the options]
    #[arg(long, value_enum, ignore_case = true)]
    rules: Option<RuleSet>,
    /// How many heroes start. The first two share the keyboard, until pads are pressed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=MAX_HEROES as i64))]
    players: u8,
    /// Watch a replay, and take over when you like
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "rules", "players"])]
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
        use crate::app::{Journey, Opening, Settings, Storage, launch};

        let rules = self.rules.unwrap_or_else(|| Settings::read(&*Storage::lasting()).unwrap_or_default().rules);
        let setup = Setup { rules, heroes: vec![Power::Small; self.players.into()], ..Setup::default() };
        let source = self.level.unwrap_or_default();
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
