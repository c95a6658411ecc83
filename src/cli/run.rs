//! `super-plumber run`

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use super::Failure;
use crate::prelude::*;

#[derive(clap::Args)]
pub(super) struct Run {
    /// The level to play
    level: PathBuf,
    /// Runs of held buttons, such as "R*60 ABR*20 -*5": L R U D, A to jump, B to run and fire, - for none
    #[arg(long, allow_hyphen_values = true)]
    inputs: Script,
    /// The rule set
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    rules: RuleSet,
    /// What the hero starts as
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    power: Power,
    /// Print a line after every tick
    #[arg(long)]
    trace: bool,
}

impl Run {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let setup = Setup { rules: self.rules, heroes: vec![self.power], ..Setup::default() };
        let mut game = Simulation::new(Level::open(&self.level)?, setup);
        let mut out = BufWriter::new(stdout().lock());
        let mut report = |game: &mut Simulation| {
            serde_json::to_writer(&mut out, &game.status())?;
            writeln!(out)
        };
        for buttons in self.inputs.iter() {
            game.step(buttons);
            if self.trace {
                report(&mut game)?;
            }
            if game.outcome() != Outcome::Playing {
                break;
            }
        }
        if !self.trace {
            report(&mut game)?;
        }
        Ok(out.flush()?)
    }
}
