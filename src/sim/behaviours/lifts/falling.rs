//! Lifts that sink under a rider.

use crate::sim::prelude::*;

const PULL: Px = Px(127);
const LIMIT: Px = Px::new(2);
const RETURNING_SPEED: Px = Px::new(1);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Falling {
    home: Px,
    speed: Px,
}

impl Falling {
    pub const fn new(home: Px) -> Self {
        Self { home, speed: Px::ZERO }
    }

    /// Its height after another tick.
    pub fn advance(&mut self, y: Px, is_ridden: bool, is_abandoned: bool) -> Px {
        let moved = if is_abandoned { (y - RETURNING_SPEED).max(self.home) } else { y + self.speed };
        self.speed = if is_ridden { (self.speed + PULL).min(LIMIT) } else { Px::ZERO };
        moved
    }
}
