//! A boss's attacks. Each is shown by a pose before it comes.

use super::{BossMovement, BossStance};
use crate::level::{Attack, limits};
use crate::sim::course::{Course, Outcome};
use crate::sim::enemies::spiny::ThrownSpinies;
use crate::sim::enemies::{Targets, missiles};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<BossAttacks>("boss_attacks").add_observer(attack);
}

const WIND_UP_TICKS: u32 = 32;
const GAPS: [u32; 8] = [191, 64, 191, 191, 191, 64, 64, 191];
/// A fierce boss's gaps are this much shorter.
const FIERCE_HASTE: u32 = 16;
/// The gap in a round that is played once.
const ROUND_GAP: u32 = 100;
/// The mouth, from his feet, and the heights above his floor that a flame levels off at.
const MOUTH: (i32, i32) = (22, -16);
const FLAME_HEIGHTS: [i32; 3] = [6, 22, 38];
/// The sideways speeds of a fan of hammers, in steps.
const HAMMER_SPEEDS: [i32; 3] = [7, 16, 25];
const HAMMER_LIFT: Px = Px(-640);
const EGG_SPEED: i32 = 20;
/// Where rocks fall, from the hero.
const ROCK_PLACES: [i32; 3] = [-56, 0, 56];

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::sim::enemies) struct BossAttacks {
    attacks: [Attack; limits::ATTACKS],
    count: u8,
    made: u8,
    is_endless: bool,
    is_winding_up: bool,
}

impl BossAttacks {
    /// These attacks, over and over.
    pub(super) fn endless(attacks: &[Attack], clock: &Clock) -> (Self, Alarm) {
        let (round, alarm) = Self::round(attacks, clock);
        (Self { is_endless: true, ..round }, alarm)
    }

    /// These attacks, once.
    pub(super) fn round(attacks: &[Attack], clock: &Clock) -> (Self, Alarm) {
        let count = attacks.len().min(limits::ATTACKS) as u8;
        let attacks = std::array::from_fn(|index| attacks[index % attacks.len()]);
        (Self { attacks, count, made: 0, is_endless: false, is_winding_up: false }, Alarm::after(GAPS[1], clock))
    }

    pub(super) const fn is_spent(&self) -> bool {
        !self.is_endless && self.made >= self.count
    }

    pub(super) const fn cut_short(&mut self) {
        (self.made, self.is_winding_up) = (self.count, false);
    }

    const fn next(&self) -> Attack {
        self.attacks[(self.made % self.count) as usize]
    }

    pub(super) fn wind_up_pose(&self) -> Option<&'static str> {
        self.is_winding_up.then(|| match self.next() {
            Attack::Flame | Attack::Quake | Attack::Rocks => "roar",
            Attack::Hammers | Attack::Egg => "throw",
            Attack::Charge => "charge",
        })
    }
}

fn attack(
    fired: On<AlarmFired, BossAttacks>,
    mut bosses: Query<(&Id, &mut BossAttacks, &mut Alarm, &mut BossMovement, &Position, &Facing)>,
    heroes: Targets,
    thrown: ThrownSpinies,
    (attempt, course, clock, scroll): (Res<Attempt>, Res<Course>, Res<Clock>, Res<Scroll>),
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let Ok((&id, mut attacks, mut alarm, mut movement, &position, &facing)) = bosses.get_mut(fired.entity) else {
        return;
    };
    if attacks.is_spent() {
        return;
    }
    attacks.is_winding_up = !attacks.is_winding_up && course.outcome == Outcome::Playing;
    if attacks.is_winding_up || course.outcome != Outcome::Playing {
        *alarm = Alarm::after(WIND_UP_TICKS, &clock);
        return;
    }
    let gap = if attacks.is_endless { GAPS[usize::from(attacks.made) % GAPS.len()] } else { ROUND_GAP };
    *alarm = Alarm::after(gap - attempt.calm_or_fierce(0, FIERCE_HASTE), &clock);
    let attack = attacks.next();
    attacks.made = attacks.made.wrapping_add(1);

    let (side, hand, child) = (facing.0, position.offset(0, -26), |number| id.child(clock.now, number));
    match attack {
        Attack::Flame => {
            let mouth = position.offset(MOUTH.0 * side.sign(), MOUTH.1);
            let level = movement.home.y - Px::new(FLAME_HEIGHTS[attempt.roll(id, 2, &clock, 3) as usize]);
            missiles::breathe_flame(child(0), mouth, side, level, &clock, &mut commands);
        }
        Attack::Hammers => {
            for (number, steps) in (0..).zip(HAMMER_SPEEDS) {
                let velocity = Velocity { x: Speed::from_steps(steps) * side, y: HAMMER_LIFT };
                missiles::throw_hammer(child(number), hand, velocity, &mut commands);
            }
        }
        Attack::Egg => thrown.lay(child(0), hand, (side, EGG_SPEED), &terrain, &mut commands),
        Attack::Rocks => {
            let Some((side, distance)) = position.nearest(heroes) else { return };
            for (number, right) in (0..).zip(ROCK_PLACES) {
                let below = Position { x: position.x + distance * side + Px::new(right), y: movement.home.y };
                missiles::loosen_rock(child(number), below, &terrain, &scroll, &clock, &mut commands);
            }
        }
        Attack::Quake => movement.stance = BossStance::Stamping,
        Attack::Charge => {
            // He never ends up where the view cannot go back to.
            let left = movement.range.0.max(scroll.fence + Px::TILE).min(movement.range.1);
            (movement.stance, movement.goal) =
                (BossStance::Charging, if side == Side::Left { left } else { movement.range.1 });
            commands.cue(Happening::Charge, position);
        }
    }
}
