//! The spiny: it strolls, and cannot be stomped.

use super::{Armoured, Enemy, stroller, wings};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_spinies);
}

fn spawn_spinies(woke: On<Woke>, mut commands: Commands) {
    let Object::Spiny { wings, .. } = woke.object else { return };
    let spiny = (Enemy::worth(200), stroller(Hitbox::SQUAT), Armoured, Look::new("spiny", "walk"));
    commands.spawn((woke.bundle(), spiny)).insert_if(wings::hopping(), || wings);
}
