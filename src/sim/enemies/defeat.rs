//! Knocking enemies out.

use super::events::{KnockOut, Stomped, Tossed};
use super::{Enemy, Stompable};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Fireproof>("fireproof")
        .register_state_as::<Armoured>("armoured")
        .register_state_as::<Tough>("tough");
    app.add_observer(bump_enemies).add_observer(take_blows).add_observer(drop_stomped_fliers);
    app.add_observer(toss).add_observer(knock_out);
}

const BUMP_POINTS: u32 = 100;
const COMMON_POINTS: u32 = 500;
const TUMBLE: Velocity = Velocity { x: Speed::from_steps(12), y: Px::new(-3) };
const TUMBLE_GRAVITY: Gravity = Gravity::new(61, 4);

/// Fireballs do nothing to the enemy.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fireproof;

/// A block that jumps under the enemy only tosses it.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Armoured;

/// The enemy survives some fireballs.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Tough {
    /// How many more.
    pub spare_hits: u8,
    /// When it last took one.
    pub hit_at: Option<u32>,
}

fn bump_enemies(
    bumped: On<BlockBumped>,
    enemies: Query<(Entity, &Id, &Position), (With<Enemy>, With<Body>, Without<Tough>)>,
    attempt: Res<Attempt>,
    mut commands: Commands,
) {
    let thrown = enemies.iter().filter_map(|(entity, &id, &position)| Some((id, entity, bumped.throws(position)?)));
    let mut thrown: Vec<_> = thrown.collect();
    thrown.sort_unstable_by_key(|(id, ..)| *id);
    for (_, entity, toward) in thrown.into_iter().take(attempt.rules().touches_at_once) {
        commands.trigger(Blow { entity, by: Weapon::Block, toward });
    }
}

fn take_blows(
    blow: On<Blow>,
    mut enemies: Query<(&Enemy, &Position, Option<&mut Tough>, Has<Fireproof>, Has<Armoured>), Without<BossHealth>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Blow { entity, by, toward } = *blow;
    let Ok((enemy, &position, tough, is_fireproof, is_armoured)) = enemies.get_mut(entity) else { return };
    match (by, tough) {
        (Weapon::Fire, _) if is_fireproof => return,
        (Weapon::Fire, Some(mut tough)) if tough.spare_hits > 0 => {
            *tough = Tough { spare_hits: tough.spare_hits - 1, hit_at: Some(clock.now) };
            return commands.cue(Happening::BossHit, position);
        }
        (Weapon::Fire | Weapon::Star, _) => commands.trigger(Award(Reward::Points(enemy.points), position)),
        (Weapon::Block, _) => {
            // What is worth more than a common enemy pays in full.
            let points = if enemy.points > COMMON_POINTS { enemy.points } else { BUMP_POINTS };
            commands.trigger(Award(Reward::Points(points), position));
        }
        (Weapon::Shell, _) => {}
    }
    commands.cue(Happening::Kick, position);
    if by == Weapon::Block && is_armoured {
        commands.trigger(Tossed { entity, toward });
    } else {
        commands.trigger(KnockOut { entity, toward: Some(toward) });
    }
}

fn toss(tossed: On<Tossed>, mut enemies: Query<(&mut Velocity, &mut Contacts, &mut Facing)>) {
    if let Ok((mut velocity, mut contacts, mut facing)) = enemies.get_mut(tossed.entity) {
        (velocity.y, contacts.floor, facing.0) = (TUMBLE.y, false, tossed.toward);
    }
}

fn drop_stomped_fliers(stomped: On<Stomped>, enemies: Query<&Stompable>, mut commands: Commands) {
    if let Ok(Stompable::Flier(_)) = enemies.get(stomped.entity) {
        commands.trigger(KnockOut { entity: stomped.entity, toward: None });
    }
}

/// A picture takes the enemy's place, so that none of its behaviours can outlive it.
fn knock_out(
    knock: On<KnockOut>,
    enemies: Query<(&Id, &Position, &Look, Option<&Facing>, Has<Boss>)>,
    mut commands: Commands,
) {
    let Ok((&id, &position, &look, facing, is_boss)) = enemies.get(knock.entity) else { return };
    let velocity = knock.toward.map_or(Velocity::default(), |side| Velocity { x: TUMBLE.x * side, ..TUMBLE });
    let look = Look { pose: "defeated", depth: Depth::Effects, inverted: true, ..look };
    commands.entity(knock.entity).despawn();
    commands.spawn((id, position, velocity, TUMBLE_GRAVITY, look, facing.copied().unwrap_or(Facing(Side::Right))));
    if is_boss {
        commands.cue(Happening::BossFall, position);
    }
}
