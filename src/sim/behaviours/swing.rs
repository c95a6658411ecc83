//! Swinging between two places.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Swing>("swing");
}

/// No swing is faster than this at its middle.
const TOP_SPEED: Px = Px(400);
const BOB_SPEED: Px = Px(64);
const BOB_TICKS: u32 = 64;

/// Moves a thing to and fro, through any terrain, always accelerating toward the middle.
///
/// Its place depends only on the clock, so swings keep in step with each other however they were woken.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Swing {
    from: Position,
    to: Position,
    /// Ticks from an end to the middle.
    quarter: u32,
    bobs: bool,
}

impl Swing {
    /// Between two places, gaining this much speed a tick.
    pub fn new(from: Position, to: Position, acceleration: Px) -> Self {
        let length = (to.x - from.x).abs().max((to.y - from.y).abs()).0;
        let quarter = (length / acceleration.0).isqrt().max(length / TOP_SPEED.0).max(1);
        Self { from, to, quarter: quarter as u32, bobs: false }
    }

    /// This swing, made to rise and sink a little on the way.
    pub const fn bobbing(self) -> Self {
        Self { bobs: true, ..self }
    }

    /// Where it is at a time.
    pub fn at(&self, now: u32) -> Position {
        let quarter = i64::from(self.quarter);
        let time = i64::from(now % (4 * self.quarter));
        let outward = time.min(4 * quarter - time);
        let whole = 2 * quarter * quarter;
        let done = if outward <= quarter { outward * outward } else { whole - (2 * quarter - outward).pow(2) };
        let place = self.from.toward(self.to, done, whole);
        let bob = if self.bobs {
            BOB_SPEED * ((now % (2 * BOB_TICKS)).abs_diff(BOB_TICKS) as i32 - BOB_TICKS as i32 / 2)
        } else {
            Px::ZERO
        };
        Position { y: place.y + bob, ..place }
    }
}

pub(super) fn swing(
    mut swingers: Query<(&Swing, &mut Position, Option<&mut Carrier>, Option<&mut Facing>)>,
    clock: Res<Clock>,
) {
    swingers.iter_mut().for_each(|(swing, mut position, carrier, facing)| {
        if let Some(mut carrier) = carrier {
            carrier.was = *position;
        }
        let was = std::mem::replace(&mut *position, swing.at(clock.now));
        if let (Some(mut facing), Some(side)) = (facing, Side::of((position.x - was.x).0)) {
            facing.0 = side;
        }
    });
}
