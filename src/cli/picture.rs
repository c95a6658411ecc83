//! `super-plumber picture`

use std::path::PathBuf;
use std::sync::Arc;

use super::sources::{mismatch, open_level, open_verified};
use super::{Failure, output};

use crate::sim::Setup;
use crate::tools::{Mismatch, Replay, Script};
use crate::view::cpu::LevelPicture;

#[derive(clap::Args)]
pub(super) struct Picture {
    /// The level to draw
    level: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Also draw the path that these inputs take
    #[arg(long, allow_hyphen_values = true)]
    inputs: Option<Script>,
    /// Also draw the path of this replay
    #[arg(long, value_name = "FILE", conflicts_with = "inputs")]
    replay: Option<PathBuf>,
}

impl Picture {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let level = Arc::new(open_level(&self.level)?);
        let mut poster = LevelPicture::new(level.clone())?;
        if let Some(path) = &self.replay {
            let replay = open_verified(path)?;
            if Replay::fingerprint(&replay.level) != Replay::fingerprint(&level) {
                return Err(mismatch(path, &Mismatch::Level));
            }
            output::keep_apart(path, &self.output)?;
            poster.trace(replay.setup.clone(), replay.ticks());
        }
        if let Some(inputs) = &self.inputs {
            poster.trace(Setup::default(), inputs.iter());
        }
        let (width, height) = poster.size();
        if u64::from(width) * u64::from(height) > LevelPicture::LIMIT {
            let cause =
                format!("a picture has at most {} pixels, and this would be {width} by {height}", LevelPicture::LIMIT);
            return Err(Failure::Refused(format!("{}: {cause}", self.level.display())));
        }
        output::keep_apart(&self.level, &self.output)?;
        output::write_png(&self.output, (width, height), poster.bands())
    }
}
