//! `super-plumber solve`

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::io::{Write, stdout};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::Serialize;

use super::sources::{Source, label};
use super::{Failure, complain, output};
use crate::level::Spot;
use crate::prelude::*;
use crate::tools::solver::Solver;

thread_local! {
    /// Each thread builds its plugins and schedule once.
    static SPARE: Cell<Option<Simulation>> = const { Cell::new(None) };
}

#[derive(clap::Args)]
pub(super) struct Solve {
    /// The levels to solve, or the folders of packs
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// The rule set
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: RuleSet,
    /// What the hero starts as
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    power: Power,
    /// How much work to spend on each level, in the seconds that a typical core takes for it
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    limit: Duration,
    /// How many levels to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write each solution to this folder as NAME.replay.ron
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Print a line of JSON for each level
    #[arg(long)]
    json: bool,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|seconds| !seconds.is_zero()).ok_or("it must be a number of seconds above 0")
}

/// A file name for each level's replay. Levels that would share one are numbered.
fn replay_names(levels: &[Source]) -> Vec<String> {
    let mut taken = HashSet::new();
    let name = |(index, level): (usize, &Source)| {
        let stem = level.stem();
        let mut name = format!("{stem}.replay.ron");
        while !taken.insert(name.to_lowercase()) {
            name = format!("{}-{name}", index + 1);
        }
        name
    };
    levels.iter().enumerate().map(name).collect()
}

#[derive(Serialize)]
struct Report {
    level: String,
    solved: bool,
    ms: f64,
    ticks: u32,
    inputs: Script,
    #[serde(skip_serializing_if = "Option::is_none")]
    furthest: Option<Spot>,
}

impl Solve {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let sources = Source::all_of(&self.levels)?;
        let jobs = self.jobs.map_or(0, |jobs| jobs.get().min(sources.len()));
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(jobs)
            .build()
            .map_err(|error| Failure::Refused(error.to_string()))?;
        let names = replay_names(&sources);
        let bar = ProgressBar::new(sources.len() as u64);
        let (sender, receiver) = std::sync::mpsc::channel();
        let verdict = pool.in_place_scope(|scope| {
            scope.spawn(|_| {
                let levels = sources.iter().enumerate().par_bridge();
                // Sending fails once nobody is reading, and that stops the work.
                let _ = levels.try_for_each_with(sender, |sender, (index, source)| {
                    sender.send((index, self.solve(source, &names[index]))).ok()
                });
            });
            self.print_in_order(receiver, &bar)
        });
        bar.finish_and_clear();
        verdict
    }

    fn solve(&self, source: &Source, name: &str) -> Result<Report, Failure> {
        let (path, level) = (&source.path, source.open()?);
        let setup = Setup { rules: self.rules, heroes: vec![self.power], ..Setup::default() };
        let began = Instant::now();
        let mut game = SPARE.take().unwrap_or_else(|| Simulation::new(level.clone(), setup.clone()));
        game.begin(level.clone(), setup.clone());
        let mut solver = Solver::for_game(game);
        let inputs = solver.search_for(self.limit);
        let furthest = inputs.is_none().then(|| solver.furthest());
        SPARE.set(Some(solver.into_game()));
        let ms = began.elapsed().as_micros() as f64 / 1000.0;
        if let (Some(folder), Some(inputs)) = (&self.out, &inputs) {
            let replay = Replay::record(&path.to_string_lossy(), level, setup, inputs);
            let file = folder.join(name);
            output::make_room_for(&file)?;
            self.levels
                .iter()
                .filter(|level| level.file_name() == file.file_name())
                .try_for_each(|level| output::keep_apart(level, &file))?;
            output::write_text(&file, replay.to_file())?;
        }
        Ok(Report {
            level: path.display().to_string(),
            solved: inputs.is_some(),
            ms,
            ticks: inputs.as_ref().map_or(0, Script::ticks),
            furthest,
            inputs: inputs.unwrap_or_default(),
        })
    }

    fn print_in_order(
        &self,
        results: impl IntoIterator<Item = (usize, Result<Report, Failure>)>,
        bar: &ProgressBar,
    ) -> Result<(), Failure> {
        let (mut early, mut next) = (HashMap::new(), 0);
        let (mut any_bad, mut any_unsolved) = (false, false);
        for (index, result) in results {
            bar.inc(1);
            early.insert(index, result);
            while let Some(result) = early.remove(&next) {
                next += 1;
                any_bad |= result.is_err();
                any_unsolved |= result.as_ref().is_ok_and(|report| !report.solved);
                match result {
                    Ok(report) => bar.suspend(|| writeln!(stdout(), "{}", self.describe(&report)))?,
                    Err(failure) => bar.suspend(|| complain(&failure)),
                }
            }
        }
        match (any_bad, any_unsolved) {
            (true, _) => Err(Failure::Reported),
            (false, true) => Err(Failure::No),
            (false, false) => Ok(()),
        }
    }

    fn describe(&self, report: &Report) -> String {
        let Report { level, ms, ticks, inputs, furthest, .. } = report;
        match furthest {
            _ if self.json => serde_json::to_string(report).expect("a report has a JSON form"),
            None => format!("{}: finished in {ticks} ticks, found in {ms:.1} ms: {inputs}", label(Path::new(level))),
            Some(Spot { area, cell }) => {
                format!(
                    "{}: no route found in {ms:.0} ms, though there may be one; got as far as {cell} in area {area}",
                    label(Path::new(level))
                )
            }
        }
    }
}
