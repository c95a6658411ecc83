//! `super-plumber run`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use super::sources::{QUICK_WORK, mismatch, open_level, open_replay, progress_bar, show_progress};
use super::{Failure, output};
use crate::prelude::*;
use crate::sim::{Inputs, MAX_HEROES};

/// How often the bar of a long run is brought up to date.
const TICKS_BETWEEN_LOOKS: u32 = 256;

#[derive(clap::Args)]
pub(super) struct Run {
    /// The level to play
    #[arg(required_unless_present = "replay", requires = "inputs")]
    level: Option<PathBuf>,
    /// Runs of held buttons, such as "R*60 ABR*20 -*5": L R U D, A to jump, B to run and fire, - for none.
    /// Give it again for each further hero
    #[arg(long, allow_hyphen_values = true)]
    inputs: Vec<Script>,
    /// The rule set
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: RuleSet,
    /// What the heroes start as
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    power: Power,
    /// Also write the run as a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play a replay, and exit with status 1 if it does not end as it says
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "inputs", "rules", "power", "record"])]
    replay: Option<PathBuf>,
    /// Print a line after every tick
    #[arg(long)]
    trace: bool,
}

impl Run {
    pub(super) fn execute(self) -> Result<(), Failure> {
        if let Some(path) = &self.replay {
            let replay = open_replay(path)?;
            let mut game = Simulation::new(replay.level.clone(), replay.setup.clone());
            let printed = self.play(&mut game, replay.ticks(), replay.result.tick);
            return replay.compare(game.status()).map_err(|error| mismatch(path, &error)).and(printed);
        }

        let (source, inputs) = (self.level.clone().unwrap_or_default(), &self.inputs);
        if inputs.len() > MAX_HEROES {
            return Err(Failure::Refused(format!(
                "--inputs is given once for each hero, and there are at most {MAX_HEROES}"
            )));
        }
        let level = std::sync::Arc::new(open_level(&source)?);
        let mut setup = Setup { rules: self.rules, ..Setup::default() };
        // A player whose first input is to join does not start.
        let starts = |script: &Script| {
            script
                .runs()
                .iter()
                .find(|(held, _)| !held.is_empty())
                .is_none_or(|(held, _)| !held.contains(Buttons::JOIN))
        };
        setup.set_players(
            (0..)
                .zip(inputs)
                .filter(|(player, script)| *player == 0 || starts(script))
                .map(|(player, _)| (player, self.power)),
        );
        self.record.iter().try_for_each(|path| output::keep_apart(&source, path))?;
        let (mut game, ticks) = (Simulation::new(level.clone(), setup.clone()), inputs.iter().map(Script::ticks).max());
        let printed = self.play(&mut game, Script::together(inputs), ticks.unwrap_or(0));
        if let Some(path) = &self.record {
            let replay =
                Replay::of_party(&source.to_string_lossy(), level, setup, Script::together(inputs), game.status());
            output::write_text(path, replay.to_file())?;
        }
        printed
    }

    /// The inputs are played to their end even if printing fails on the way.
    fn play(&self, game: &mut Simulation, inputs: impl Iterator<Item = Inputs>, ticks: u32) -> Result<(), Failure> {
        let mut out = BufWriter::new(stdout().lock());
        let mut report = |game: &mut Simulation| {
            serde_json::to_writer(&mut out, &game.status())?;
            writeln!(out)
        };
        let (mut printed, mut work, bar) = (Ok(()), 0, progress_bar("Playing"));
        for (tick, buttons) in (0u32..).zip(inputs) {
            game.step(buttons);
            if tick.is_multiple_of(TICKS_BETWEEN_LOOKS) && !self.trace {
                work += u64::from(game.tick_cost() * TICKS_BETWEEN_LOOKS);
                if work > QUICK_WORK.into() {
                    show_progress(&bar, f64::from(tick) / f64::from(ticks));
                }
            }
            if self.trace {
                printed = printed.and_then(|()| report(game));
            }
            if game.outcome() != Outcome::Playing {
                break;
            }
        }
        drop(bar);
        if !self.trace {
            printed = report(game);
        }
        Ok(printed.and_then(|()| out.flush())?)
    }
}
