//! Lifts that leave the area at one edge and come back in at the other.

use crate::sim::prelude::*;

const SPEED: Px = Px(240);
/// How far out of the area a lift goes, above and below.
const OVERRUN: Px = Px::new(8);

/// Its place depends only on the clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Endless {
    start: Px,
    speed: Px,
    circuit: Px,
}

impl Endless {
    /// Platform `number` of `count`, in an area of this height.
    pub fn new(first: Px, up: bool, (number, count): (u8, u8), height: Px) -> Self {
        let circuit = height + OVERRUN * 2;
        let start = first + circuit / i32::from(count) * i32::from(number);
        Self { start, speed: if up { -SPEED } else { SPEED }, circuit }
    }

    pub fn at(&self, now: u32) -> Px {
        let travelled = i64::from((self.start + OVERRUN).0) + i64::from(self.speed.0) * i64::from(now);
        Px(travelled.rem_euclid(self.circuit.0.into()) as i32) - OVERRUN
    }
}
