//! Wings, which any walker can have.

use super::events::{Tossed, WingsClipped};
use crate::sim::behaviours::{Hops, Swing, Walks, hopper};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(clip_when_tossed).add_observer(clip_wings);
}

/// Inserted on a walker, gives it wings to hop with.
pub(super) fn hopping() -> impl Bundle {
    (Winged, hopper())
}

fn clip_when_tossed(tossed: On<Tossed>, mut commands: Commands) {
    commands.entity(tossed.entity).remove::<(Winged, Hops)>().insert(Walks::GRAVITY);
}

fn clip_wings(
    clip: On<WingsClipped>,
    enemies: Query<(&Position, &Facing, &Hitbox)>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let Ok((&position, &facing, &hitbox)) = enemies.get(clip.entity) else { return };
    if !terrain.fits(Body::WALKER, position) {
        // A flier passes through walls, and cannot start walking inside one.
        return commands.trigger(super::KnockOut { entity: clip.entity, toward: None });
    }
    let mut enemy = commands.entity(clip.entity);
    enemy.remove::<(Winged, Hops, Swing)>().insert(super::stroller(hitbox)).insert((
        super::pace(&attempt),
        facing,
        Contacts::default(),
    ));
}
