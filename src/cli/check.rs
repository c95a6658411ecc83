//! `super-plumber check`

use std::io::{Write, stdout};
use std::path::PathBuf;

use super::{Failure, complain};
use crate::level::{Level, printable};

#[derive(clap::Args)]
pub(super) struct Check {
    /// The levels to check
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

impl Check {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let (mut verdict, mut printed) = (Ok(()), Ok(()));
        for path in self.levels {
            match Level::open(&path) {
                Ok(_) => {
                    printed = printed.and_then(|()| writeln!(stdout(), "{}: ok", printable(&path.to_string_lossy())))
                }
                Err(error) => {
                    complain(&error);
                    verdict = Err(Failure::Reported);
                }
            }
        }
        verdict.and(printed.map_err(Failure::from))
    }
}
