//! The beetle: a koopa that fire does not hurt. In the second quest it takes every goomba's place.

use super::{Fireproof, koopa, pace, stroller, wings};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_beetles);
}

fn spawn_beetles(woke: On<Woke>, attempt: Res<Attempt>, mut commands: Commands) {
    let wings = match woke.object {
        Object::Beetle { .. } => false,
        Object::Goomba { wings, .. } if attempt.setup.second_quest => wings,
        _ => return,
    };
    let beetle = (koopa::shelled(false), Fireproof, stroller(Hitbox::SQUARE), Look::new("beetle", "walk"));
    commands.spawn((woke.bundle(), beetle)).insert(pace(&attempt)).insert_if(wings::hopping(), || wings);
}
