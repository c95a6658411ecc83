//! `super-plumber link`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::Failure;
use super::sources::{open_level, open_verified};
use crate::tools;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("content").required(true))]
pub(super) struct Link {
    /// A level to play
    #[arg(group = "content")]
    level: Option<PathBuf>,
    /// A replay to watch
    #[arg(long, value_name = "FILE", group = "content")]
    replay: Option<PathBuf>,
    /// A replay whose level is played against its ghost
    #[arg(long, value_name = "FILE", group = "content")]
    ghost: Option<PathBuf>,
    /// The address of a web build of the game. Without one, the link is for pasting into the game
    #[arg(long, value_name = "URL", default_value = "")]
    site: String,
}

impl Link {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let link = match (&self.replay, &self.ghost) {
            (Some(path), _) => tools::Link::Replay(open_verified(path)?),
            (_, Some(path)) => tools::Link::Race(open_verified(path)?),
            _ => tools::Link::Level(open_level(&self.level.unwrap_or_default())?.into()),
        };
        Ok(writeln!(stdout(), "{}", link.to_url(&self.site)?)?)
    }
}
