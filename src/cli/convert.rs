//! `super-plumber convert`

use std::path::PathBuf;

use super::{Failure, open_level, output};

#[derive(clap::Args)]
pub(super) struct Convert {
    /// The level to read
    level: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.ron")]
    output: PathBuf,
}

impl Convert {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let level = open_level(&self.level)?;
        output::keep_apart(&self.level, &self.output)?;
        output::write(&self.output, |file| file.write_all(level.to_ron().as_bytes()))
    }
}
