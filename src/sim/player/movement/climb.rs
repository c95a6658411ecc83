//! Climbing vines.

use super::stride::{Jump, SteeredItem};
use crate::sim::prelude::*;

const UP_SPEED: Px = Px(-224);
const DOWN_SPEED: Px = Px(511);
/// A jump to the side starts with this speed. From rest it would hardly clear two tiles.
const PUSH_OFF: Speed = Speed::from_steps(16);
/// A hero who leans left or right for this long lets go.
const LEANING_TICKS: u8 = 24;
/// How far above the feet the hands are.
const GRIP: i32 = 8;

impl SteeredItem<'_, '_> {
    /// Takes hold of a vine, climbs it or lets go. Returns whether the hero is on one.
    pub(super) fn climb(&mut self, terrain: &Terrain) -> bool {
        let (right, down) = self.hero.held.axes();
        // A hero who has just jumped off is not caught again on the way up.
        let reaches_out = down < 0 && self.velocity.y >= Px::ZERO;
        if !self.hero.climbing && !reaches_out {
            return false;
        }
        let feet = *self.position;
        let has_vine = |up: i32| {
            let cell = feet.offset(0, -up).cell();
            terrain.get(Cell { row: cell.row.max(0), ..cell }) == Tile::Vine
        };
        let was_climbing = self.hero.climbing;
        let leans = was_climbing && right != 0 && down == 0;
        self.stride.leaning_ticks = if leans { self.stride.leaning_ticks + 1 } else { 0 };
        let steps_off = self.contacts.floor && down >= 0 || self.stride.leaning_ticks > LEANING_TICKS;
        let jumps = self.hero.pressed.contains(Buttons::JUMP);
        self.hero.climbing = has_vine(GRIP) && !steps_off && !jumps;
        if !self.hero.climbing {
            if was_climbing {
                // The next step finds ground to jump from, under any rules.
                self.stride.late_jump_ticks = jumps.into();
                self.velocity.x = PUSH_OFF * if jumps { right } else { 0 };
                (self.gravity.pull, self.stride.fall_gravity) = (Jump::at(0).fall, Jump::at(0).fall);
            }
            return false;
        }

        let speed = match down {
            -1 if has_vine(GRIP + 2) && feet.y > Px::ZERO => UP_SPEED,
            1 => DOWN_SPEED,
            _ => Px::ZERO,
        };
        self.position.x = Position::standing_in(feet.cell()).x;
        (*self.velocity, self.gravity.pull, self.contacts.floor) = (Velocity::vertical(speed), Px::ZERO, false);
        (self.stride.pace, self.stride.fast, self.hero.skidding) = (0, false, false);
        self.facing.0 = Side::of(right).unwrap_or(self.facing.0);
        true
    }
}
