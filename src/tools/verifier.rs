//! Plays a replay through a little at a time, to see that it ends as it says.

use super::{Mismatch, Replay};
use crate::sim::course::Outcome;
use crate::sim::{Inputs, Simulation, Status, state};

/// A replay whose level has changed so often that the record of it takes more bytes than this is refused.
const JOURNAL_BYTES: usize = 128 << 20;

/// The check of one replay, which can be spread over frames and dropped at any time.
pub struct Verifier {
    replay: Replay,
    game: Simulation,
    inputs: std::vec::IntoIter<Inputs>,
    ticks: usize,
}

impl Verifier {
    /// A check that has yet to play a tick.
    pub fn new(replay: Replay) -> Self {
        let (game, inputs) =
            (Simulation::new(replay.level.clone(), replay.setup.clone()), Vec::from_iter(replay.ticks()));
        Self { replay, game, ticks: inputs.len(), inputs: inputs.into_iter() }
    }

    /// Plays about this much [work](Simulation::tick_cost). Gives the verdict, once there is one.
    pub fn advance(&mut self, mut work: u32) -> Option<Result<(), Mismatch>> {
        while work > 0 {
            let Some(inputs) = self.inputs.next().filter(|_| self.game.outcome() == Outcome::Playing) else {
                return Some(self.replay.compare(self.game.status()));
            };
            work = work.saturating_sub(self.game.tick_cost());
            self.game.step(inputs);
        }
        (state::journals_size(self.game.world()) > JOURNAL_BYTES)
            .then_some(Err(Mismatch::TooHeavy(JOURNAL_BYTES >> 20)))
    }

    /// How the attempt stands after the ticks that have been played.
    pub fn status(&mut self) -> Status {
        self.game.status()
    }

    /// How many of the ticks have been played, from 0 to 1.
    pub fn share_done(&self) -> f32 {
        1.0 - self.inputs.len() as f32 / self.ticks.max(1) as f32
    }
}

impl Replay {
    /// Plays the replay from the start, to see that it ends as it says.
    pub fn verify(&self) -> Result<(), Mismatch> {
        const SLICE: u32 = 10_000;
        let mut verifier = Verifier::new(self.clone());
        loop {
            if let Some(verdict) = verifier.advance(SLICE) {
                return verdict;
            }
        }
    }
}
