//! `super-plumber edit`

use std::path::PathBuf;

use super::Failure;

#[derive(clap::Args)]
pub(super) struct Edit {
    /// The level to edit, a link to one, or a new .ron file to make [default: a new level]
    level: Option<PathBuf>,
}

impl Edit {
    #[cfg(all(feature = "window", feature = "editor"))]
    pub(super) fn execute(self) -> Result<(), Failure> {
        use crate::app::{Opening, launch};
        use crate::level::Level;
        use crate::progress::LevelLocation;

        let Some(path) = self.level else { return Ok(launch(Opening::Edit(None, None))?) };
        let is_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        let level = match super::sources::link_in(&path)? {
            Some(link) => Some(Level::clone(link.level())),
            None if is_ron && !path.exists() => None,
            None => Some(Level::open_draft(&path)?),
        };
        Ok(launch(Opening::Edit(level, std::path::absolute(path).ok().filter(|_| is_ron).map(LevelLocation::File)))?)
    }

    #[cfg(not(all(feature = "window", feature = "editor")))]
    pub(super) fn execute(self) -> Result<(), Failure> {
        Err(Failure::Refused("This build has no editor, which needs the features `window` and `editor`.".into()))
    }
}
