//! The history of an attempt, which can be gone through in both directions.

use crate::sim::state::Snapshot;
use crate::sim::{Inputs, Simulation};

/// A snapshot is kept every this many ticks. The ticks between are played again when they are wanted.
const KEYFRAME_TICKS: usize = 60;

/// A simulation that a [`Timeline`] can drive, in a world of its own or in the game's.
pub trait Rewindable {
    /// Runs one tick.
    fn step(&mut self, inputs: Inputs);
    /// Saves the state.
    fn snapshot(&mut self) -> Snapshot;
    /// Goes to a saved state.
    fn restore(&mut self, snapshot: &Snapshot);
}

impl Rewindable for Simulation {
    fn step(&mut self, inputs: Inputs) {
        self.step(inputs);
    }

    fn snapshot(&mut self) -> Snapshot {
        self.snapshot()
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.restore(snapshot);
    }
}

/// Every input of an attempt, and enough snapshots to reach any tick quickly.
pub struct Timeline {
    inputs: Vec<Inputs>,
    keyframes: Vec<Snapshot>,
    tick: usize,
}

impl Timeline {
    /// Starts at a simulation's present state, and plays some inputs from there.
    pub fn new(game: &mut impl Rewindable, inputs: impl IntoIterator<Item = Inputs>) -> Self {
        let mut timeline = Self { inputs: Vec::new(), keyframes: vec![game.snapshot()], tick: 0 };
        inputs.into_iter().for_each(|inputs| timeline.play(game, inputs));
        timeline
    }

    /// The tick that the simulation is at.
    pub const fn tick(&self) -> usize {
        self.tick
    }

    /// Every input, those after the present tick included.
    pub fn inputs(&self) -> &[Inputs] {
        &self.inputs
    }

    /// Plays a new tick. Whatever came after the present one is forgotten.
    pub fn play(&mut self, game: &mut impl Rewindable, inputs: Inputs) {
        self.inputs.truncate(self.tick);
        self.keyframes.truncate(self.tick / KEYFRAME_TICKS + 1);
        self.inputs.push(inputs);
        game.step(inputs);
        self.tick += 1;
        if self.tick.is_multiple_of(KEYFRAME_TICKS) {
            self.keyframes.push(game.snapshot());
        }
    }

    /// Puts the simulation at a tick, or at the last one if that is earlier.
    pub fn seek(&mut self, game: &mut impl Rewindable, tick: usize) {
        let tick = tick.min(self.inputs.len());
        let keyframe = tick / KEYFRAME_TICKS;
        if tick < self.tick || tick > self.tick + KEYFRAME_TICKS {
            game.restore(&self.keyframes[keyframe]);
            self.tick = keyframe * KEYFRAME_TICKS;
        }
        self.inputs[self.tick..tick].iter().for_each(|&inputs| game.step(inputs));
        self.tick = tick;
    }

    /// The memory that it takes, in bytes.
    pub fn size(&self) -> usize {
        self.inputs.capacity() * size_of::<Inputs>() + self.keyframes.iter().map(Snapshot::size).sum::<usize>()
    }
}
