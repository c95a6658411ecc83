//! The command line, with one file for each subcommand.

mod audit;
mod check;
mod convert;
mod gif;
mod levels;
mod output;
mod picture;
mod play;
mod run;
mod solve;

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::assets::AssetError;
use crate::level::{LevelError, printable};
use crate::tools::{Mismatch, Replay};

/// A platformer with the classic's exact feel. With no command, it opens at the title screen.
#[derive(Parser)]
#[command(
    name = "super-plumber",
    version,
    after_help = "A LEVEL is a built-in id such as 1-1, a .ron file or a .txt file."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level in a window
    Play(play::Play),
    /// Play inputs with no window, and print the result as JSON
    Run(run::Run),
    /// List the built-in levels
    Levels,
    /// Say whether levels can be opened, and why not
    Check(check::Check),
    /// Look for inputs that finish levels
    Solve(solve::Solve),
    /// Prove that levels are fair: solve them every way, and try standing still and mindless jumping
    Audit(audit::Audit),
    /// Write a level as RON
    Convert(convert::Convert),
    /// Draw a whole level as a PNG
    Picture(picture::Picture),
    /// Film a replay as an animated GIF
    Gif(gif::Gif),
}

/// Why a command did not do all that was asked.
#[derive(Debug, thiserror::Error)]
enum Failure {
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
    #[error("cannot print: {0}")]
    Printing(#[from] io::Error),
}

/// Does what the program's arguments say.
pub fn main() -> ExitCode {
    let result = match Arguments::parse().command {
        None => play::Play::default().execute(),
        Some(Command::Play(play)) => play.execute(),
        Some(Command::Run(run)) => run.execute(),
        Some(Command::Levels) => levels::execute(),
        Some(Command::Check(check)) => check.execute(),
        Some(Command::Solve(solve)) => solve.execute(),
        Some(Command::Audit(audit)) => audit.execute(),
        Some(Command::Convert(convert)) => convert.execute(),
        Some(Command::Picture(picture)) => picture.execute(),
        Some(Command::Gif(gif)) => gif.execute(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Printing(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::No) => ExitCode::from(1),
        Err(Failure::Reported) => ExitCode::from(2),
        Err(failure) => {
            complain(&failure);
            ExitCode::from(2)
        }
    }
}

/// Opens a replay that is to be shown, and refuses one that would show something that never happened.
fn open_verified(path: &Path) -> Result<Replay, Failure> {
    let replay = Replay::open(path)?;
    replay.verify().map_err(|error| mismatch(path, &error))?;
    Ok(replay)
}

fn mismatch(path: &Path, error: &Mismatch) -> Failure {
    complain(&format!("{}: {error}", path.display()));
    Failure::No
}

fn complain(problem: &impl ToString) {
    use io::Write;
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(&problem.to_string()));
}
