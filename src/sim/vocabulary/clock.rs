//! The simulation's time.

use bevy::prelude::*;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// The unit of the longer timers, in ticks.
pub const BEAT: u32 = 21;

/// Counts ticks.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    /// Every tick so far.
    pub tick: u32,
    /// The ticks in which the world moved. Timers are deadlines on this, so a freeze stops them all.
    pub now: u32,
    frozen_through: u32,
}

impl Clock {
    /// Stops the world for the next ticks.
    pub fn freeze(&mut self, ticks: u32) {
        self.frozen_through = self.frozen_through.max(self.tick + ticks);
    }

    /// Whether the world stands still in this tick.
    pub const fn is_frozen(&self) -> bool {
        self.tick <= self.frozen_through
    }

    pub(in crate::sim) const fn advance(&mut self) {
        self.tick += 1;
        if !self.is_frozen() {
            self.now += 1;
        }
    }
}
