//! `super-plumber check`

use std::io::{BufWriter, Write, stdout};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::sources::{label, open_level};
use super::{Failure, complain};
use crate::level::{Campaign, Level};

#[derive(clap::Args)]
pub(super) struct Check {
    /// The levels to check, or the folders of packs
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
}

/// Levels are checked on every core, and reported in order, this many at a time.
const BATCH: usize = 256;

/// A line is printed for at most this many of a level's warnings.
const MOST_WARNINGS: usize = 20;

/// The warnings about a level or a pack that opens.
fn check(path: &Path) -> Result<Vec<String>, Failure> {
    let warnings = |name: String, level: &Level| {
        level.warnings().into_iter().map(move |warning| format!("{name}: warning: {}", warning.cause))
    };
    let Some(folder) = Campaign::folder_of(path) else {
        return Ok(warnings(label(path), &open_level(path)?).collect());
    };
    let pack = Campaign::open(folder)?;
    if let Some(stray) = pack.stray_warps().into_iter().next() {
        return Err(stray.into());
    }
    let levels = pack.ids().filter_map(|id| Some((label(&folder.join(id)), pack.level(id)?)));
    Ok(levels.flat_map(|(name, level)| warnings(name, &level).collect::<Vec<_>>()).collect())
}

impl Check {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let (mut verdict, mut printed, mut out) = (Ok(()), Ok(()), BufWriter::new(stdout()));
        for batch in self.levels.chunks(BATCH) {
            for (path, result) in batch.iter().zip(batch.par_iter().map(|path| check(path)).collect::<Vec<_>>()) {
                match result {
                    Ok(warnings) => {
                        if !warnings.is_empty() {
                            printed = printed.and_then(|()| out.flush());
                        }
                        warnings.iter().take(MOST_WARNINGS).for_each(complain);
                        let count = match warnings.len() {
                            0 => String::new(),
                            1 => ", with 1 warning".into(),
                            count => format!(", with {count} warnings"),
                        };
                        printed = printed.and_then(|()| writeln!(out, "{}: ok{count}", label(path)));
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
