//! Two lifts on one rope.

use crate::sim::prelude::*;

const ACCELERATION: Px = Px(5);
const LIMIT: Px = Px::new(3);
const DROP_PULL: Px = Px(32);
const LEVELLING_SPEED: Px = Px(128);
/// A pair that has dropped this far stops, and hangs in its place again once it has been left alone.
const LONGEST_DROP: Px = Px::tiles(64);
/// The rope snaps when a platform rises to this far below its pulley.
const SHORTEST_ROPE: Px = Px::new(4);
const SNAP_POINTS: u32 = 1000;

/// The rope that a lift hangs from.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Balanced {
    /// The height of the bottom of its pulley.
    pub pulley: Px,
    /// How far to the right the other pulley is.
    pub span: Px,
    /// Whether the rope has broken.
    pub is_snapped: bool,
}

/// Both platforms keep the whole pair's state, and change it alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Scale {
    pair: Id,
    /// 1 for the first platform, and -1 for the second.
    sign: i32,
    home: Px,
    /// How far the first platform has sunk, and at what it and the second snap the rope.
    tilt: Px,
    extremes: (Px, Px),
    speed: Px,
    dropped: Px,
}

pub(super) fn pair(pair: Id, homes: [Position; 2], pulley: Px) -> [(Scale, Balanced); 2] {
    let slack = homes.map(|home| home.y - pulley - SHORTEST_ROPE);
    [(0, 1), (1, -1)].map(|(own, sign): (usize, i32)| {
        let (home, extremes) = (homes[own].y, (-slack[0], slack[1]));
        let scale = Scale { pair, sign, home, tilt: Px::ZERO, extremes, speed: Px::ZERO, dropped: Px::ZERO };
        (scale, Balanced { pulley, span: homes[1 - own].x - homes[own].x, is_snapped: false })
    })
}

impl Scale {
    /// The pair, and the way that a rider on this platform tilts it.
    pub const fn load(&self) -> (Id, i32) {
        (self.pair, self.sign)
    }

    pub fn advance(
        &mut self,
        loads: &[(Id, i32)],
        is_abandoned: bool,
        position: &mut Position,
        rope: &mut Balanced,
        commands: &mut Commands,
    ) {
        let push: i32 = loads.iter().filter(|(pair, _)| *pair == self.pair).map(|(_, sign)| sign).sum();
        if rope.is_snapped && is_abandoned {
            (rope.is_snapped, self.tilt, self.speed, self.dropped) = (false, Px::ZERO, Px::ZERO, Px::ZERO);
        } else if rope.is_snapped {
            self.dropped = (self.dropped + self.speed).min(LONGEST_DROP);
            self.speed = (self.speed + DROP_PULL).min(LIMIT);
        } else if is_abandoned {
            self.speed = Px::ZERO;
            self.tilt -= self.tilt.clamp(-LEVELLING_SPEED, LEVELLING_SPEED);
        } else {
            let gain = if push == 0 { -self.speed.clamp(-ACCELERATION, ACCELERATION) } else { ACCELERATION * push };
            self.speed = (self.speed + gain).clamp(-LIMIT, LIMIT);
            self.tilt = (self.tilt + self.speed).clamp(self.extremes.0, self.extremes.1);
            if self.tilt == self.extremes.0 || self.tilt == self.extremes.1 {
                (rope.is_snapped, self.speed) = (true, Px::ZERO);
                if (self.tilt > Px::ZERO) == (self.sign > 0) {
                    commands.trigger(Award(Reward::Points(SNAP_POINTS), *position));
                    commands.cue(Happening::Snap, *position);
                }
            }
        }
        position.y = self.home + self.tilt * self.sign + self.dropped;
    }
}
