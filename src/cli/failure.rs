//! Why a command fails, and saying so.

use std::io;

use crate::assets::AssetError;
use crate::level::{LevelError, printable};
use crate::tools::LinkError;

/// Why a command did not do all that was asked.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    /// The answer is no, and the command has said so.
    #[error("the answer is no")]
    No,
    /// Some input was bad, and the command has said why.
    #[error("bad input")]
    Reported,
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Level(#[from] LevelError),
    #[error(transparent)]
    Asset(#[from] AssetError),
    #[error(transparent)]
    Link(#[from] LinkError),
    #[error("cannot print: {0}")]
    Printing(#[from] io::Error),
}

#[cfg(feature = "window")]
impl From<crate::app::LaunchError> for Failure {
    fn from(error: crate::app::LaunchError) -> Self {
        Self::Refused(error.to_string())
    }
}

pub(super) fn complain(problem: &impl ToString) {
    use io::Write;
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(&problem.to_string()));
}
