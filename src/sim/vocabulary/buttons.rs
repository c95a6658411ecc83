//! The simulation's only input.

use bevy::prelude::*;

use super::Side;

/// How many heroes can play at once.
pub const MAX_HEROES: usize = 4;

bitflags::bitflags! {
    /// The buttons that one player holds during one tick.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Buttons: u8 {
        /// `L` in a script.
        const LEFT = 1;
        /// `R`.
        const RIGHT = 1 << 1;
        /// `U`.
        const UP = 1 << 2;
        /// `D`: duck, or enter a pipe.
        const DOWN = 1 << 3;
        /// `A`.
        const JUMP = 1 << 4;
        /// `B`: run, and throw a fireball.
        const RUN = 1 << 5;
    }
}

impl Buttons {
    /// How far right and how far down the directions point, each -1, 0 or 1. Opposites cancel.
    pub fn axes(self) -> (i32, i32) {
        let held = |button| i32::from(self.contains(button));
        (held(Self::RIGHT) - held(Self::LEFT), held(Self::DOWN) - held(Self::UP))
    }

    /// The horizontal direction held.
    pub fn side(self) -> Option<Side> {
        Side::of(self.axes().0)
    }
}

/// Every player's buttons for the coming tick.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Inputs(pub [Buttons; MAX_HEROES]);

impl From<Buttons> for Inputs {
    fn from(first: Buttons) -> Self {
        let mut inputs = Self::default();
        inputs.0[0] = first;
        inputs
    }
}
