//! The hammer thrower: he shuffles, throws, jumps from floor to floor, and in the end comes for the heroes.

use super::{Enemy, Stompable, Targets, missiles};
use crate::sim::behaviours::Walks;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<HammerBro>("hammer_bro")
        .add_observer(spawn_hammer_bros)
        .add_observer(shuffle)
        .add_observer(throw);
}

const THINKING_TICKS: u32 = 7;
const SHUFFLE_SPEED: Speed = Speed::from_steps(4);
const SHUFFLE_TICKS: u32 = 64;
const ADVANCE_SPEED: Speed = Speed::from_steps(8);
/// Each of these is for a calm level and a fierce one.
const PATIENCE: (u32, u32) = (128 * BEAT, 80 * BEAT);
const THROW_TICKS: (u32, u32) = (49, 28);
/// He throws this many, and then leaves some out, which is a hero's chance.
const VOLLEY: u32 = 3;
const AIMING_TICKS: u32 = 14;
const HAMMER: Velocity = Velocity { x: Speed::from_steps(16), y: Px::new(-2) };
const SHORTEST_JUMP_GAP: u32 = 192;
const JUMP_GAP_SPREAD: u32 = 64;
const HIGH_JUMP: Px = Px::new(-6);
const LOW_JUMP: Px = Px::new(-3);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct HammerBro {
    woke_at: u32,
    jumps_at: u32,
    /// While he passes through floors, the height from which he can land again.
    lands_below: Option<Px>,
}

fn spawn_hammer_bros(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    if let Object::HammerBro { .. } = woke.object {
        let bro = HammerBro { woke_at: clock.now, jumps_at: clock.now + SHORTEST_JUMP_GAP, lands_below: None };
        commands.spawn((
            (woke.bundle(), bro, Alarm::after(THINKING_TICKS, &clock), Look::new("hammer_bro", "walk")),
            (Enemy::worth(1000), Stompable::Flier(1000), Hitbox::new(5, 0, 20).is(Kinds::ENEMY)),
            (Velocity::default(), Facing(Side::Left), Walks::GRAVITY, Body::WALKER, Contacts::STANDING),
        ));
    }
}

fn shuffle(
    fired: On<AlarmFired, HammerBro>,
    mut bros: Query<(&Id, &mut HammerBro, &Position, &mut Velocity, &mut Contacts, &mut Alarm)>,
    heroes: Targets,
    (attempt, terrain, clock): (Res<Attempt>, Res<Terrain>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((&id, mut bro, &position, mut velocity, mut contacts, mut alarm)) = bros.get_mut(fired.entity) else {
        return;
    };
    let age = clock.now - bro.woke_at;
    if let Some(height) = bro.lands_below {
        alarm.at += 1;
        if position.y > height && velocity.y >= Px::ZERO && terrain.fits(Body::WALKER, position) {
            bro.lands_below = None;
            commands.entity(fired.entity).insert(Body::WALKER);
        }
        return;
    }
    alarm.at += THINKING_TICKS - age % THINKING_TICKS;

    let speed = match position.nearest(heroes) {
        Some((side, _)) if age >= attempt.calm_or_fierce(PATIENCE.0, PATIENCE.1) => ADVANCE_SPEED * side,
        _ if ((age + SHUFFLE_TICKS / 2) / SHUFFLE_TICKS).is_multiple_of(2) => -SHUFFLE_SPEED,
        _ => SHUFFLE_SPEED,
    };
    let has_floor_ahead = terrain.get(position.offset(6 * speed.0.signum(), 1).cell()).is_floor();
    velocity.x = if contacts.floor && has_floor_ahead { speed } else { Speed::ZERO };
    if !contacts.floor || clock.now < bro.jumps_at {
        return;
    }

    bro.jumps_at = clock.now + SHORTEST_JUMP_GAP + attempt.roll(id, 0, &clock, JUMP_GAP_SPREAD);
    let has_floor = |down: i32| {
        let between = (down.min(0)..down.max(0)).map(|row| position.cell().offset(0, row));
        let thickness = between.filter(|&cell| terrain.get(cell).is_solid()).count();
        terrain.grid().has_footing(position.cell().offset(0, down))
            && thickness <= attempt.rules().thickest_floor_passed
    };
    let (above, below) = ((-4..=-2).any(has_floor), (2..=5).any(has_floor));
    let rises = above && (!below || attempt.roll(id, 1, &clock, 2) == 0);
    (*velocity, contacts.floor) = (Velocity::vertical(if rises { HIGH_JUMP } else { LOW_JUMP }), false);
    if above || below {
        bro.lands_below = Some(if rises { position.y - Px::tiles(6) } else { position.y + Px::HALF_TILE });
        *alarm = Alarm::after(1, &clock);
        commands.entity(fired.entity).remove::<Body>();
    }
}

fn throw(
    fired: On<AlarmFired, HammerBro>,
    mut bros: Query<(&Id, &HammerBro, &Position, &mut Facing, &mut Look)>,
    heroes: Targets,
    (attempt, scroll, clock): (Res<Attempt>, Res<Scroll>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((id, bro, &position, mut facing, mut look)) = bros.get_mut(fired.entity) else { return };
    facing.0 = position.nearest(heroes).map_or(facing.0, |(side, _)| side);
    let (age, period) = (clock.now - bro.woke_at, attempt.calm_or_fierce(THROW_TICKS.0, THROW_TICKS.1));
    let rests = attempt.calm_or_fierce(VOLLEY - 1, VOLLEY);
    let is_due = (age - 1) / period % (VOLLEY + rests) < VOLLEY && scroll.shows(position);
    look.pose = if is_due && age % period + AIMING_TICKS >= period { "throw" } else { "walk" };
    if is_due && age.is_multiple_of(period) {
        let velocity = Velocity { x: HAMMER.x * facing.0, ..HAMMER };
        missiles::throw_hammer(id.child(clock.now, 0), position.offset(0, -18), velocity, &mut commands);
    }
}
