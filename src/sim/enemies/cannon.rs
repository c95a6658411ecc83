//! Cannons and their bullets.

use super::{Enemy, Fireproof, Stompable, Targets};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Cannon>().add_observer(spawn_cannons).add_observer(fire);
}

const SHORTEST_RELOAD: u32 = 100;
/// Up to this much more is rolled for each shot.
const RELOAD_SPREAD: u32 = 140;
/// It holds its fire while a hero is this near.
const SHYNESS: Px = Px::new(40);
const BULLET_SPEED: Speed = Speed::from_steps(24);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Cannon;

fn reload(id: Id, attempt: &Attempt, clock: &Clock) -> Alarm {
    Alarm::after(SHORTEST_RELOAD + attempt.roll(id, 0, clock, RELOAD_SPREAD), clock)
}

fn spawn_cannons(woke: On<Woke>, attempt: Res<Attempt>, clock: Res<Clock>, mut commands: Commands) {
    if let Object::Cannon { .. } = woke.object {
        commands.spawn((woke.bundle(), Cannon, reload(woke.id, &attempt, &clock)));
    }
}

fn fire(
    rang: On<Rang>,
    mut cannons: Query<(&Id, &Position, &mut Alarm), With<Cannon>>,
    heroes: Targets,
    attempt: Res<Attempt>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, &position, mut alarm)) = cannons.get_mut(rang.entity) else { return };
    *alarm = reload(id, &attempt, &clock);
    let (side, distance) = position.nearest(heroes).unwrap_or((Side::Left, Px::tiles(100)));
    if distance > SHYNESS && scroll.spans(position, Px::ZERO) {
        let muzzle = position.offset(10 * side.sign(), 0);
        let flight = (Velocity { x: BULLET_SPEED * side, y: Px::ZERO }, Facing(side), Hitbox::SQUAT.is(Kinds::ENEMY));
        let bullet = (Enemy::worth(200), Stompable::Flier(200), Fireproof, Look::new("bullet", "fly"));
        commands.spawn((id.child(clock.now, 0), muzzle, flight, bullet));
        commands.cue(Happening::Cannon, muzzle);
    }
}
