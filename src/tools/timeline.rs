//! The history of an attempt, which can be gone through in both directions.

use crate::sim::state::Snapshot;
use crate::sim::{Inputs, Simulation};

/// A snapshot is kept every this many ticks. The ticks between are played again when they are wanted.
const KEYFRAME_TICKS: usize = 60;
/// Past this many bytes of snapshots, those far from the present tick are thinned out.
const KEYFRAME_BYTES: usize = 48 << 20;
/// Where playing up to a tick again would be more work than this, the ticks just before it get snapshots too.
const CHEAP_SEEK: u32 = 500;

/// A simulation that a [`Timeline`] can drive, in a world of its own or in the game's.
pub trait Rewindable {
    /// Runs one tick.
    fn step(&mut self, inputs: Inputs);
    /// Saves the state.
    fn snapshot(&mut self) -> Snapshot;
    /// Goes to a saved state.
    fn restore(&mut self, snapshot: &Snapshot);
    /// About how long the next tick takes, in ticks of an ordinary level.
    fn tick_cost(&mut self) -> u32;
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

    fn tick_cost(&mut self) -> u32 {
        self.tick_cost()
    }
}

/// Every input of an attempt, and enough snapshots to reach any tick quickly.
pub struct Timeline {
    inputs: Vec<Inputs>,
    /// Each with its tick, in order. The first is of tick 0.
    keyframes: Vec<(usize, Snapshot)>,
    keyframe_bytes: usize,
    tick: usize,
}

impl Timeline {
    /// Starts at a simulation's present state, and plays some inputs from there.
    pub fn new(game: &mut impl Rewindable, inputs: impl IntoIterator<Item = Inputs>) -> Self {
        let mut timeline = Self::unplayed(game, inputs);
        timeline.seek(game, usize::MAX);
        timeline
    }

    /// Starts at a simulation's present state, with some inputs still ahead.
    pub fn unplayed(game: &mut impl Rewindable, inputs: impl IntoIterator<Item = Inputs>) -> Self {
        let start = game.snapshot();
        Self {
            inputs: inputs.into_iter().collect(),
            keyframe_bytes: start.size(),
            keyframes: vec![(0, start)],
            tick: 0,
        }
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
        while let Some((_, snapshot)) = self.keyframes.pop_if(|(tick, _)| *tick > self.tick) {
            self.keyframe_bytes -= snapshot.size();
        }
        self.inputs.push(inputs);
        self.step(game, false);
    }

    /// Puts the simulation at a tick, or at the last one if that is earlier.
    pub fn seek(&mut self, game: &mut impl Rewindable, tick: usize) {
        while !self.seek_within(game, tick, u32::MAX) {}
    }

    /// Goes toward a tick with about this much [work](Rewindable::tick_cost), and says whether it got there.
    pub fn seek_within(&mut self, game: &mut impl Rewindable, tick: usize, mut work: u32) -> bool {
        let tick = tick.min(self.inputs.len());
        let (keyframe, snapshot) = &self.keyframes[self.keyframes.partition_point(|(it, _)| *it <= tick) - 1];
        // The very next tick is played even if it has a snapshot, so that it gives its cues.
        if tick < self.tick || (*keyframe > self.tick && tick > self.tick + 1) {
            game.restore(snapshot);
            self.tick = *keyframe;
        }
        while self.tick < tick && work > 0 {
            let (cost, ticks_left) = (game.tick_cost(), tick - self.tick - 1);
            work = work.saturating_sub(cost);
            // Rewinding asks for the tick before this one next, and for the one before that.
            self.step(game, cost * KEYFRAME_TICKS as u32 > CHEAP_SEEK && ticks_left.is_power_of_two());
        }
        self.tick == tick
    }

    fn step(&mut self, game: &mut impl Rewindable, keeps_a_snapshot: bool) {
        game.step(self.inputs[self.tick]);
        self.tick += 1;
        if (keeps_a_snapshot || self.tick.is_multiple_of(KEYFRAME_TICKS))
            && let Err(index) = self.keyframes.binary_search_by_key(&self.tick, |(tick, _)| *tick)
        {
            let snapshot = game.snapshot();
            self.keyframe_bytes += snapshot.size();
            self.keyframes.insert(index, (self.tick, snapshot));
            self.thin_out();
        }
    }

    /// Drops the snapshots that leave the smallest gaps for their distance from the present tick.
    fn thin_out(&mut self) {
        while self.keyframe_bytes > KEYFRAME_BYTES && self.keyframes.len() > 2 {
            let loss = |&index: &usize| {
                let [before, own, after] = [index - 1, index, index + 1].map(|index| self.keyframes[index].0);
                ((after - before) as u64) * (1 << 20) / (own.abs_diff(self.tick) as u64 + 1)
            };
            let least = (1..self.keyframes.len() - 1).min_by_key(loss).unwrap_or(1);
            self.keyframe_bytes -= self.keyframes.remove(least).1.size();
        }
    }

    /// The memory that it takes, in bytes.
    pub fn size(&self) -> usize {
        self.inputs.capacity() * size_of::<Inputs>() + self.keyframe_bytes
    }
}
