//! `super-plumber convert`

use std::path::PathBuf;

use super::sources::open_level;
use super::{Failure, output};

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
        let is_ron = self.output.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
        let opens = is_ron || crate::files::is_a_stream(&self.output);
        output::write_text(
            &self.output,
            if opens { level.to_file() } else { Err("a level in RON must be named .ron".into()) },
        )
    }
}
