//! Being thrown by a spring.

use super::stride::{Jump, Steered, SteeredItem};
use crate::sim::prelude::*;

const LOW_THROW: Px = Px::new(-7);
const HIGH_THROW: Px = Px::new(-12);
/// A press of jump in this many last ticks makes the throw the high one.
const BOOSTING_TICKS: u8 = 9;
const SINKING_SPEED: Px = Px::new(1);
/// A spring with a roof nearer than this above the head would only bounce a hero on the spot.
const HEADROOM: i32 = 24;

pub(super) fn sink(sprung: On<LandedOnSpring>, mut heroes: Query<Steered>) {
    let Ok(mut steered) = heroes.get_mut(sprung.entity) else { return };
    steered.hero.spring = Some(Recoil { ticks_left: Recoil::TICKS, is_boosted: false });
    (steered.hero.climbing, steered.hero.stomps, steered.stride.pace) = (false, 0, 0);
}

impl SteeredItem<'_, '_> {
    /// Goes down and up with the spring. Returns whether this is the tick of the throw.
    pub(super) fn recoil(&mut self, rules: Rules, terrain: &Terrain) -> bool {
        let is_low = rules.low_springs_keep_speed && !terrain.fits(*self.body, self.position.offset(0, -HEADROOM));
        let hero = &mut *self.hero;
        let Some(recoil) = &mut hero.spring else { return false };
        recoil.ticks_left -= 1;
        let counts = if rules.full_bounce { hero.held } else { hero.pressed };
        recoil.is_boosted |= recoil.ticks_left < BOOSTING_TICKS && counts.contains(Buttons::JUMP);
        let Recoil { ticks_left, is_boosted } = *recoil;
        if ticks_left > 0 {
            let speed = if ticks_left > Recoil::TICKS / 2 { SINKING_SPEED } else { -SINKING_SPEED };
            let sideways = if is_low { self.velocity.x } else { Speed::ZERO };
            (*self.velocity, self.gravity.pull) = (Velocity { x: sideways, y: speed }, Px::ZERO);
            return false;
        }
        hero.spring = None;
        // A spring throws as high however it was reached, so that a level can rely on it.
        let fall = Jump::at(0).fall;
        self.leave_the_ground(Jump { speed: if is_boosted { HIGH_THROW } else { LOW_THROW }, rise: fall, fall });
        true
    }
}
