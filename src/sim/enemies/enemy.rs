//! What every enemy has, and what most walkers share.

use crate::sim::behaviours::{Walks, walker};
use crate::sim::prelude::*;

/// Hurts heroes by touch, and can be knocked out. It needs a [`Hitbox`] that is [`Kinds::ENEMY`].
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Enemy {
    /// What fire or a star earns for it.
    pub points: u32,
    /// For each player, the tick on which an overlap that began with a stomp or a kick may go on and do nothing.
    pub(super) spared: [u32; MAX_HEROES],
}

impl Enemy {
    /// An enemy worth this much.
    pub const fn worth(points: u32) -> Self {
        Self { points, spared: [0; MAX_HEROES] }
    }
}

/// The pace of most enemies.
pub const STROLL: Walks = Walks::at(8);

/// Their pace in an attempt, which is quicker in the second quest.
pub(super) fn pace(attempt: &Attempt) -> Walks {
    if attempt.setup.second_quest { Walks::at(12) } else { STROLL }
}

/// An enemy of this shape that strolls to the left, and turns round at walls and at other strollers.
pub fn stroller(shape: Hitbox) -> impl Bundle {
    (walker(STROLL, Side::Left), strolling(shape))
}

pub(super) const fn strolling(shape: Hitbox) -> Hitbox {
    shape.is(Kinds::ENEMY.union(Kinds::OBSTACLE)).meets(Kinds::OBSTACLE)
}

/// The places of the heroes that enemies take notice of.
pub(super) type Targets<'w, 's> = Query<'w, 's, &'static Position, InPlay>;
