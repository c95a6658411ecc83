//! `super-plumber run`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use super::{Failure, mismatch, open_level, output};
use crate::prelude::*;
use crate::sim::{Inputs, MAX_HEROES};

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
            let replay = Replay::open(path)?;
            let mut game = Simulation::new(replay.level.clone(), replay.setup.clone());
            let printed = self.play(&mut game, replay.ticks());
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
        if let Some(path) = &self.record {
            output::keep_apart(&source, path)?;
            let replay = Replay::record_party(&source.to_string_lossy(), level.clone(), setup.clone(), inputs);
            output::write(path, |file| file.write_all(replay.to_ron().as_bytes()))?;
        }
        self.play(&mut Simulation::new(level, setup), Script::together(inputs))
    }

    /// The inputs are played to their end even if printing fails on the way.
    fn play(&self, game: &mut Simulation, inputs: impl Iterator<Item = Inputs>) -> Result<(), Failure> {
        let mut out = BufWriter::new(stdout().lock());
        let mut report = |game: &mut Simulation| {
            serde_json::to_writer(&mut out, &game.status())?;
            writeln!(out)
        };
        let mut printed = Ok(());
        for buttons in inputs {
            game.step(buttons);
            if self.trace {
                printed = printed.and_then(|()| report(game));
            }
            if game.outcome() != Outcome::Playing {
                break;
            }
        }
        if !self.trace {
            printed = report(game);
        }
        Ok(printed.and_then(|()| out.flush())?)
    }
}
