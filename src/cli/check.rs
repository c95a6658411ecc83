//! `super-plumber check`

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{Failure, complain, open_level};
use crate::level::{Campaign, printable};

#[derive(clap::Args)]
pub(super) struct Check {
    /// The levels to check, or the folders of packs
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

/// Levels are checked on every core, and reported in order, this many at a time.
const BATCH: usize = 256;

fn check(path: &Path) -> Result<(), Failure> {
    match Campaign::folder_of(path) {
        Some(folder) => Ok(Campaign::open(folder).map(drop)?),
        None => open_level(path).map(drop),
    }
}

impl Check {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let (mut verdict, mut printed, mut out) = (Ok(()), Ok(()), BufWriter::new(stdout()));
        for batch in self.levels.chunks(BATCH) {
            for (path, result) in batch.iter().zip(batch.par_iter().map(|path| check(path)).collect::<Vec<_>>()) {
                match result {
                    Ok(()) => {
                        printed = printed.and_then(|()| writeln!(out, "{}: ok", printable(&path.to_string_lossy())))
                    }
                    Err(failure) => {
                        printed = printed.and_then(|()| out.flush());
                        complain(&failure);
                        verdict = Err(Failure::Reported);
                    }
                }
            }
        }
        verdict.and(printed.and_then(|()| out.flush()).map_err(Failure::from))
    }
}
