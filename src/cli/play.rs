//! `super-plumber play`, and `super-plumber` by itself.

use std::path::PathBuf;

use super::Failure;
use crate::sim::{MAX_HEROES, RuleSet};

#[derive(clap::Args, Default)]
pub(super) struct Play {
    /// The level to play, a pack's folder, or a link. A file is reloaded whenever it changes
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
    #[cfg(feature = "window")]
    pub(super) fn execute(self) -> Result<(), Failure> {
        use super::sources::{QUICK_WORK, link_in, mismatch, open_replay};
        use crate::app::{Opening, launch};
        use crate::level::Campaign;
        use crate::platform::Storage;
        use crate::prelude::*;
        use crate::progress::{Journey, Settings};
        use crate::tools::Verifier;

        let Some(path) = self.level else {
            let Some(path) = self.replay else { return Ok(launch(Opening::Title)?) };
            let replay = open_replay(&path)?;
            // The window goes on with a check that takes long, since it can show its progress and be left.
            Verifier::new(replay.clone()).advance(QUICK_WORK).transpose().map_err(|error| mismatch(&path, &error))?;
            return Ok(launch(Opening::Watch(replay))?);
        };
        let rules = self.rules.unwrap_or_else(|| Settings::read(&*Storage::lasting()).unwrap_or_default().rules);
        let setup = Setup { rules, heroes: vec![Power::Small; self.players.into()], ..Setup::default() };
        let source = path.to_string_lossy();
        let opening = if let Some(link) = link_in(&path)? {
            Opening::of_link(link, setup)
        } else if let Some(folder) = Campaign::folder_of(&path) {
            Opening::of_pack(folder, setup)?
        } else {
            let journey = Journey::through(&source, Level::open(&path)?.into(), setup);
            Opening::Play(journey.watching(Some(path.clone()).filter(|path| path.is_file())))
        };
        Ok(launch(opening)?)
    }

    #[cfg(not(feature = "window"))]
    pub(super) fn execute(self) -> Result<(), Failure> {
        super::sources::Source::all_of(self.level.as_slice())?.iter().try_for_each(|source| source.open().map(drop))?;
        if let Some(path) = &self.replay {
            let verdict =
                crate::tools::Verifier::new(super::sources::open_replay(path)?).advance(super::sources::QUICK_WORK);
            verdict.transpose().map_err(|error| super::sources::mismatch(path, &error))?;
        }
        Err(Failure::Refused(
            "This build has no window, because the `window` feature is off. `--help` lists its tools.".into(),
        ))
    }
}
