//! What an argument can name: a level by its id, its file or a link; the levels of a pack; or a replay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressStyle};

use super::{Failure, complain};
use crate::level::{Campaign, Level, printable};
use crate::tools::{Link, Mismatch, Replay, Verifier};

/// A command that takes a while shows its progress after this much [work](crate::sim::Simulation::tick_cost).
pub(super) const QUICK_WORK: u32 = 500_000;

/// One level for a command to work on.
pub(super) struct Source {
    /// The argument that named it, or the pack's folder and its id.
    pub path: PathBuf,
    in_pack: Option<Arc<Level>>,
}

impl Source {
    /// The levels that some arguments name, with each pack's in its order.
    pub fn all_of(arguments: &[PathBuf]) -> Result<Vec<Self>, Failure> {
        let mut sources = Vec::new();
        for path in arguments {
            let Some(folder) = Campaign::folder_of(path) else {
                sources.push(Self { path: path.clone(), in_pack: None });
                continue;
            };
            let pack = Campaign::open(folder)?;
            sources.extend(pack.ids().map(|id| Self { path: folder.join(id), in_pack: pack.level(id) }));
        }
        Ok(sources)
    }

    pub fn open(&self) -> Result<Arc<Level>, Failure> {
        self.in_pack.clone().map_or_else(|| open_level(&self.path).map(Arc::new), Ok)
    }

    /// What its output files are named after.
    pub fn stem(&self) -> String {
        match link_in(&self.path) {
            Ok(None) if self.in_pack.is_some() => self.path.file_name().unwrap_or_default().to_string_lossy().into(),
            Ok(None) => self.path.file_stem().unwrap_or_default().to_string_lossy().into(),
            Ok(Some(link)) => link.level().file_stem(),
            Err(_) => "link".into(),
        }
    }
}

fn is_a_link(argument: &Path) -> bool {
    Link::is_in(&argument.to_string_lossy()) && !argument.exists()
}

/// An argument as a line of output names it. A link is cut short.
pub(super) fn label(argument: &Path) -> String {
    let text = printable(&argument.to_string_lossy());
    if is_a_link(argument) { text.chars().take(48).chain("...".chars()).collect() } else { text }
}

/// The link that an argument is, if it is one.
pub(super) fn link_in(argument: &Path) -> Result<Option<Link>, Failure> {
    Ok(is_a_link(argument).then(|| Link::read(&argument.to_string_lossy())).transpose()?)
}

/// Opens a level by its id, its path or a link.
pub(super) fn open_level(argument: &Path) -> Result<Level, Failure> {
    if Campaign::folder_of(argument).is_some() {
        let cause = "this command takes one level, not a pack; name a file in the pack's folder `levels`";
        return Err(Failure::Refused(format!("{}: {cause}", argument.display())));
    }
    Ok(link_in(argument)?.map_or_else(|| Level::open(argument), |link| Ok(Level::clone(link.level())))?)
}

/// Opens a replay by its path or a link.
pub(super) fn open_replay(argument: &Path) -> Result<Replay, Failure> {
    match link_in(argument)? {
        Some(Link::Race(replay) | Link::Replay(replay)) => Ok(replay),
        Some(Link::Level(_)) => Err(Failure::Refused("this link holds a level, and no run of it".into())),
        None => Ok(Replay::open(argument)?),
    }
}

/// Opens a replay that is to be shown, and refuses one that would show something that never happened.
pub(super) fn open_verified(argument: &Path) -> Result<Replay, Failure> {
    let replay = open_replay(argument)?;
    let (mut verifier, bar) = (Verifier::new(replay.clone()), progress_bar("Checking the replay"));
    loop {
        if let Some(verdict) = verifier.advance(QUICK_WORK) {
            return verdict.map(|()| replay).map_err(|error| mismatch(argument, &error));
        }
        show_progress(&bar, verifier.share_done().into());
    }
}

/// A bar for a terminal, which appears once it is given some progress and goes when it is dropped.
pub(super) fn progress_bar(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent}%, {eta} left").expect("the template is right");
    ProgressBar::new(10_000).with_style(style).with_message(task).with_finish(indicatif::ProgressFinish::AndClear)
}

pub(super) fn show_progress(bar: &ProgressBar, share: f64) {
    bar.set_position((share * 10_000.0) as u64);
}

pub(super) fn mismatch(argument: &Path, error: &Mismatch) -> Failure {
    complain(&format!("{}: {error}", label(argument)));
    Failure::No
}
