//! The goomba: it strolls, and a stomp flattens it.

use super::{Enemy, Stompable, Stomped, stroller, wings};
use crate::sim::behaviours::DespawnOnAlarm;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Flattens>("flattens").add_observer(spawn_goombas).add_observer(flatten);
}

const FLAT_TICKS: u32 = 2 * BEAT;

/// A stomp leaves the enemy in its sheet's `flat` pose for a moment, and then it is gone.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Flattens;

fn spawn_goombas(woke: On<Woke>, attempt: Res<Attempt>, mut commands: Commands) {
    let (&Object::Goomba { wings, .. }, false) = (&woke.object, attempt.setup.second_quest) else { return };
    let goomba = (Enemy::worth(100), stroller(Hitbox::SQUAT), Stompable::Walker, Flattens, Look::new("goomba", "walk"));
    commands.spawn((woke.bundle(), goomba)).insert_if(wings::hopping(), || wings);
}

fn flatten(
    stomped: On<Stomped>,
    enemies: Query<(&Id, &Position, &Look, &Facing), With<Flattens>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if let Ok((&id, &position, &look, &facing)) = enemies.get(stomped.entity) {
        commands.entity(stomped.entity).despawn();
        commands.spawn((
            id,
            position,
            facing,
            Look { pose: "flat", ..look },
            DespawnOnAlarm,
            Alarm::after(FLAT_TICKS, &clock),
        ));
    }
}
