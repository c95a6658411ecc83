//! What a search is for.

use crate::sim::Simulation;
use crate::sim::course::Outcome;
use crate::sim::items::Tokens;

/// What a search is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Aim {
    /// To finish the level.
    #[default]
    Goal,
    /// To take the token with this number, from 0.
    Token(usize),
}

impl Aim {
    /// Whether a simulation has got there.
    pub fn is_met(self, game: &Simulation) -> bool {
        match self {
            Self::Goal => game.outcome() == Outcome::Finished,
            Self::Token(number) => game.world().resource::<Tokens>().0.get(number) == Some(&true),
        }
    }
}
