//! Lifts that set off when they are boarded.

use crate::sim::prelude::*;

/// It goes back this many times as fast as it came.
const RETURNING_PACE: i32 = 2;

/// It covers a pixel a tick, along the longer side of its path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Ferry {
    from: Position,
    to: Position,
    travelled: i32,
    is_under_way: bool,
}

impl Ferry {
    pub const fn new(from: Position, to: Position) -> Self {
        Self { from, to, travelled: 0, is_under_way: false }
    }

    /// Its place after another tick. Once it has set off it goes all the way, with or without its rider.
    pub fn advance(&mut self, is_ridden: bool, is_abandoned: bool) -> Position {
        let length = (self.to.x - self.from.x).abs().max((self.to.y - self.from.y).abs()).whole().max(1);
        self.is_under_way = (self.is_under_way || is_ridden) && self.travelled < length;
        if self.is_under_way {
            self.travelled += 1;
        } else if is_abandoned {
            self.travelled = (self.travelled - RETURNING_PACE).max(0);
        }
        self.from.toward(self.to, self.travelled.into(), length.into())
    }
}
