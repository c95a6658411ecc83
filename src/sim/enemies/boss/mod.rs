//! The boss: he paces his arena and jumps, and takes his attacks in turn.

mod attacks;
mod movement;
mod tyrant;

use self::attacks::BossAttacks;
use self::movement::{BossMovement, BossStance};
use super::{Enemy, KnockOut, Targets, Tough, missiles};
use crate::level::{Attack, Livery};
use crate::sim::course::{Course, Outcome};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<BossMovement>("boss_movement")
        .add_plugins((attacks::plugin, tyrant::plugin))
        .add_observer(spawn_bosses);
}

const BODY: Body = Body { half_width: 10, margin: 4, height: 30, step: 0, nimble: false };
const HITBOX: Hitbox = Hitbox::new(14, 3, 28).is(Kinds::ENEMY);
const GRAVITY: Gravity = Gravity::new(15, 2);
const PACING_SPEED: Speed = Speed::from_steps(4);
const CHARGING_SPEED: Speed = Speed::from_steps(32);
const JUMP_SPEED: Px = Px::new(-2);
/// How far from home he goes, in pixels, and how long he rests between jumps, in ticks.
const CHOICES: [u32; 4] = [17, 33, 49, 65];
/// Tiles of floor that he uses on each side of home.
const REACH: i32 = 4;
const FLASH_TICKS: u32 = 10;

/// What every boss has.
fn boss(movement: BossMovement, sheet: &'static str) -> impl Bundle {
    let motion = (movement, Velocity::default(), Facing(Side::Left), GRAVITY, Contacts::STANDING);
    (
        Boss,
        Enemy::worth(5000),
        Tough { spare_hits: 4, hit_at: None },
        motion,
        Look::new(sheet, "walk").palette(movement.palette),
    )
}

fn spawn_bosses(
    woke: On<Woke>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Object::Boss { at, ref attacks, livery } = woke.object else { return };
    let palette = match livery {
        Livery::Iron => "",
        Livery::Sea => "sea",
        Livery::Wood => "wood",
        Livery::Sand => "sand",
        Livery::Frost => "frost",
        Livery::Storm => "storm",
        Livery::Brass => "brass",
    };
    let movement = BossMovement {
        jumps_at: Some(clock.now + CHOICES[3]),
        palette,
        ..BossMovement::new(at, REACH, &attempt, &terrain)
    };
    let attacks: &[Attack] = if attacks.is_empty() { &[Attack::Flame] } else { attacks };
    commands.spawn((woke.bundle(), boss(movement, "boss"), BODY, HITBOX, BossAttacks::endless(attacks, &clock)));
}

pub(super) fn move_bosses(
    mut bosses: Populated<(
        Entity,
        &Id,
        &mut BossMovement,
        &BossAttacks,
        &Tough,
        &Position,
        (&mut Velocity, &mut Contacts, &mut Facing, &mut Look),
    )>,
    heroes: Targets,
    attempt: Res<Attempt>,
    course: Res<Course>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (entity, &id, mut movement, attacks, tough, &position, motion) in bosses.iter_mut() {
        let (mut velocity, mut contacts, mut facing, mut look) = motion;
        let has_lost = course.outcome == Outcome::Finished;
        if has_lost && position.y > movement.home.y + Px::HALF_TILE {
            commands.trigger(KnockOut { entity, toward: None });
        }
        look.palette =
            if tough.hit_at.is_some_and(|at| clock.now - at < FLASH_TICKS) { "hurt" } else { movement.palette };
        look.pose = match (movement.stance, attacks.wind_up_pose()) {
            (BossStance::Dazed, _) => look.pose,
            _ if has_lost => "roar",
            (BossStance::Charging, _) => "charge",
            (_, Some(pose)) => pose,
            _ if contacts.floor => "walk",
            _ => "jump",
        };
        if has_lost || movement.stance == BossStance::Dazed {
            velocity.x = Speed::ZERO;
            continue;
        }

        let choose = |purpose| CHOICES[attempt.roll(id, purpose, &clock, 4) as usize];
        let is_charging = movement.stance == BossStance::Charging;
        if (movement.goal - position.x).abs() < Px::new(1 + i32::from(is_charging)) || contacts.wall.is_some() {
            let back = if position.x < movement.home.x { Side::Right } else { Side::Left };
            movement.goal =
                (movement.home.x + Px::new(choose(0) as i32) * back).max(movement.range.0).min(movement.range.1);
            movement.stance = if is_charging { BossStance::Pacing } else { movement.stance };
        }
        let onward = Side::toward(position.x, movement.goal);
        if movement.stance == BossStance::Charging {
            (velocity.x, facing.0) = (CHARGING_SPEED * onward, onward);
            continue;
        }
        velocity.x = PACING_SPEED * onward;
        facing.0 = position.nearest(heroes).map_or(facing.0, |(side, _)| side);
        if contacts.landed {
            movement.jumps_at = movement.jumps_at.map(|_| clock.now + choose(1));
            if std::mem::replace(&mut movement.stance, BossStance::Pacing) == BossStance::Stamping {
                missiles::shake_the_floor(id, position, &clock, &mut commands);
            }
        } else if contacts.floor
            && (movement.stance == BossStance::Stamping || movement.jumps_at.is_some_and(|at| clock.now >= at))
        {
            (velocity.y, contacts.floor) = (JUMP_SPEED, false);
        }
    }
}
