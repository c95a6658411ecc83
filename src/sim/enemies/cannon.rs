//! Bullets: from cannons, and from beyond the edge of the view.

use super::spawn_zone::{SentBy, SpawnZone, count_sent};
use super::{Enemy, Fireproof, Stompable, Targets};
use crate::sim::prelude::*;
use crate::sim::stage::VIEW_WIDTH;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Cannon>("cannon").register_state_as::<BulletSpawner>("bullet_spawner");
    app.add_observer(spawn_cannons).add_observer(fire).add_observer(fire_from_afar);
}

const SHORTEST_RELOAD: u32 = 100;
/// Up to this much more is rolled for each shot.
const RELOAD_SPREAD: u32 = 140;
/// It holds its fire while a hero is this near.
const SHYNESS: Px = Px::new(40);
/// A barrage's bullets fly in one of eight rows of the view, from this one down.
const HIGHEST_ROW: i32 = 5;
const BULLET_SPEED: Speed = Speed::from_steps(24);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Cannon;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct BulletSpawner;

fn bullet(side: Side) -> impl Bundle {
    let flight = (Velocity { x: BULLET_SPEED * side, y: Px::ZERO }, Facing(side), Hitbox::SQUAT.is(Kinds::ENEMY));
    (flight, Enemy::worth(200), Stompable::Flier(200), Fireproof, Look::new("bullet", "fly"))
}

fn reload(id: Id, attempt: &Attempt, clock: &Clock) -> Alarm {
    let ticks = SHORTEST_RELOAD + attempt.roll(id, 0, clock, RELOAD_SPREAD);
    Alarm::after(attempt.calm_or_fierce(ticks, ticks * 3 / 4), clock)
}

fn spawn_cannons(woke: On<Woke>, attempt: Res<Attempt>, clock: Res<Clock>, mut commands: Commands) {
    if let Object::Cannon { .. } = woke.object {
        commands.spawn((woke.bundle(), Cannon, reload(woke.id, &attempt, &clock)));
    } else if let Object::Bullets { until, .. } = woke.object {
        commands.spawn((SpawnZone::bundle(&woke, until, &clock), BulletSpawner));
    }
}

fn fire(
    fired: On<AlarmFired, Cannon>,
    mut cannons: Query<(&Id, &Position, &mut Alarm), With<Cannon>>,
    heroes: Targets,
    attempt: Res<Attempt>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, &position, mut alarm)) = cannons.get_mut(fired.entity) else { return };
    *alarm = reload(id, &attempt, &clock);
    let (side, distance) = position.nearest(heroes).unwrap_or((Side::Left, Px::tiles(100)));
    if distance > SHYNESS && scroll.spans(position, Px::ZERO) {
        let muzzle = position.offset(10 * side.sign(), 0);
        commands.spawn((id.child(clock.now, 0), muzzle, bullet(side)));
        commands.cue(Happening::Cannon, muzzle);
    }
}

/// A barrage has one bullet in the air at a time.
fn fire_from_afar(
    fired: On<AlarmFired, BulletSpawner>,
    mut barrages: Query<(&Id, &SpawnZone, &mut Alarm)>,
    sent: Query<&SentBy>,
    heroes: Targets,
    (attempt, scroll, clock): (Res<Attempt>, Res<Scroll>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((&id, zone, mut alarm)) = barrages.get_mut(fired.entity) else { return };
    alarm.at += BEAT;
    if zone.prey(heroes).is_some() && count_sent(id, &sent) == 0 {
        let row = (scroll.top + Px::HALF_TILE).tile() + HIGHEST_ROW + attempt.roll(id, 0, &clock, 8) as i32;
        let start = Position { x: scroll.left + Px::new(VIEW_WIDTH + 12), y: Px::tiles(row + 1) };
        commands.spawn((id.child(clock.now, 0), SentBy(id), start, bullet(Side::Left)));
        commands.cue(Happening::Cannon, start);
    }
}
