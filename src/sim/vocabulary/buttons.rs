//! The simulation's only input.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

use super::Side;

/// How many heroes can play at once.
pub const MAX_HEROES: usize = 4;

bitflags::bitflags! {
    /// What one player holds during one tick: the six buttons of a pad, and some switches.
    ///
    /// Joining, leaving and assists are inputs like any other, so replays and rewinding need nothing more for them.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Buttons: u16 {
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
        /// `J`: bring this player's hero in.
        const JOIN = 1 << 6;
        /// `Q`: take it out, once another can carry on.
        const QUIT = 1 << 7;
        /// `E`: a defeat costs no life.
        const ENDLESS_LIVES = 1 << 8;
        /// `T`: the clock stands still.
        const NO_CLOCK = 1 << 9;
        /// `N`: enemies do no harm.
        const NO_DAMAGE = 1 << 10;
        /// `O`: the other rule set is in force.
        const OTHER_RULES = 1 << 11;
        /// `H`: the player has help that the rules do not see, such as a slower game.
        const HELPED = 1 << 12;
    }
}

/// State only ever holds [`Buttons::PAD`], which is one byte.
impl Hash for Buttons {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(self.bits() as u8);
    }
}

impl Buttons {
    /// The six that steer a hero.
    pub const PAD: Self = Self::from_bits_retain(Self::JOIN.bits() - 1);
    /// The switches that count for everyone, whoever holds them. A run with any of them sets no record.
    pub const ASSISTS: Self = Self::all().difference(Self::PAD).difference(Self::JOIN).difference(Self::QUIT);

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

impl Inputs {
    /// Whether anyone holds any of these.
    pub fn any(&self, buttons: Buttons) -> bool {
        self.0.into_iter().collect::<Buttons>().intersects(buttons)
    }
}

impl From<Buttons> for Inputs {
    fn from(first: Buttons) -> Self {
        let mut inputs = Self::default();
        inputs.0[0] = first;
        inputs
    }
}
