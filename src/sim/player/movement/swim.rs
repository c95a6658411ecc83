//! Swimming.

use super::stride::{Jump, SteeredItem};
use crate::sim::prelude::*;

/// The top speed on the sea floor, in steps.
pub(super) const WADING_CAP: i32 = 16;
const STROKE: Jump = Jump { speed: Px(-384), rise: Px(13), fall: Px(10) };

/// Feet are in the water once they are this far under its surface.
const WET_DEPTH: Px = Px::new(2);
/// With the feet less deep than this, a stroke is a leap out. Where the water fills the area, it gives no lift.
const SHALLOWS: Px = Px::new(20);
const SHALLOWS_GRAVITY: Px = Px(24);
/// Water slows a fall to this at once.
const PLUNGE_SPEED: Px = Px::new(1);

pub(super) fn is_wet(feet: Position, surface: Px) -> bool {
    // Water that fills an area goes on above it.
    feet.y > surface + WET_DEPTH || surface == Px::ZERO
}

impl SteeredItem<'_, '_> {
    /// Notices going into or out of the water, and says whether that has just happened.
    pub(super) fn cross_the_surface(&mut self, surface: Px) -> bool {
        let swimming = is_wet(*self.position, surface);
        if swimming == self.hero.swimming {
            return false;
        }
        self.hero.swimming = swimming;
        if swimming {
            self.velocity.y = self.velocity.y.min(PLUNGE_SPEED);
        } else if self.stride.fall_gravity == STROKE.fall {
            let fall = Jump::at(self.stride.pace).fall;
            (self.gravity.pull, self.stride.fall_gravity) = (fall, fall);
        }
        true
    }

    /// Takes a stroke if one is due.
    pub(super) fn swim(&mut self, surface: Px) -> Option<Happening> {
        let is_sinking = self.velocity.y >= Px::ZERO;
        let is_shallow = self.position.y < surface + SHALLOWS;
        let is_at_the_top = is_shallow && surface == Px::ZERO;
        if is_sinking {
            self.stride.fall_gravity = STROKE.fall;
        }
        (self.stride.early_jump_ticks, self.stride.late_jump_ticks) = (0, 0);

        let is_ready = is_sinking || self.hero.stroke_ticks > 0;
        let strokes = self.hero.pressed.contains(Buttons::JUMP) && is_ready && !is_at_the_top;
        if strokes {
            self.leave_the_ground(if is_shallow { Jump::at(self.stride.pace) } else { STROKE });
            self.hero.stroke_ticks = Hero::STROKE_TICKS;
        }
        self.start_falling();
        if is_at_the_top {
            self.gravity.pull = SHALLOWS_GRAVITY;
        }
        strokes.then_some(if is_shallow { Happening::Jump } else { Happening::Stroke })
    }
}
