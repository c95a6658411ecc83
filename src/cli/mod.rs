//! The command line, with one file for each subcommand.

mod audit;
mod check;
mod convert;
mod edit;
mod failure;
mod gif;
mod levels;
mod link;
mod output;
mod picture;
mod play;
mod proofs;
mod run;
mod skin;
mod solve;
mod sources;

use std::io::ErrorKind;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use self::failure::{Failure, complain};

/// A platformer with the classic's exact feel. With no command, it opens at the title screen.
#[derive(Parser)]
#[command(
    name = "super-plumber",
    version,
    after_help = "A LEVEL is a built-in id such as 1-1, a .ron file, a .txt file or a link. A REPLAY is a file or a link."
)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Draw with the PNG sheets in this folder, in place of the built-in art
    #[arg(long, value_name = "DIR", global = true)]
    skin: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a level in a window
    Play(play::Play),
    /// Make or change a level in a window
    Edit(edit::Edit),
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
    /// Print a link that holds a level or a replay
    Link(link::Link),
    /// Write the art as PNG sheets, to paint over
    Skin(skin::Skin),
}

/// Does what the program's arguments say.
pub fn main() -> ExitCode {
    let Arguments { command, skin } = Arguments::parse();
    let result = skin.as_deref().map_or(Ok(()), skin::activate).and_then(|()| match command {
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
        Some(Command::Edit(edit)) => edit.execute(),
        Some(Command::Link(link)) => link.execute(),
        Some(Command::Skin(skin)) => skin.execute(),
    });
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
