//! Switches each domain's systems off, from outside: the simulation itself pays nothing for this.

use bevy::prelude::*;

use super::state::{Domains, Overlay};
use crate::sim::{Hitbox, Kinds, Tick, TickSet, Velocity};
use crate::view::{AfterTick, ViewSet};

pub(super) fn plugin(app: &mut App) {
    let on = |domain| move |overlay: Res<Overlay>| !overlay.off.contains(domain);
    app.configure_sets(Tick, TickSet::Move.run_if(on(Domains::PHYSICS)));
    app.configure_sets(Tick, TickSet::Steer.run_if(on(Domains::PLAYER)));
    app.configure_sets(Tick, TickSet::Enemies.run_if(on(Domains::ENEMIES)));
    app.configure_sets(AfterTick, ViewSet::Camera.run_if(on(Domains::CAMERA)));
    app.configure_sets(AfterTick, ViewSet::Animate.run_if(on(Domains::ANIMATION)));
    app.configure_sets(AfterTick, ViewSet::Sound.run_if(on(Domains::SOUND)));
    app.configure_sets(PostUpdate, ViewSet::Sound.run_if(on(Domains::SOUND)));

    let stop = stop_enemies.after(TickSet::Extra).before(TickSet::Move);
    let release = release_enemies.after(TickSet::Move).before(TickSet::Tiles);
    app.init_resource::<Stopped>().add_systems(Tick, (stop, release).run_if(not(on(Domains::ENEMIES))));
    #[cfg(feature = "sound")]
    app.add_systems(PostUpdate, silence.run_if(not(on(Domains::SOUND))));
}

/// Enemies move by behaviours that they share with items, so they are stopped one by one, for the length of a move.
#[derive(Resource, Default)]
struct Stopped(Vec<(Entity, Hitbox, Option<Velocity>)>);

fn stop_enemies(mut things: Query<(Entity, &mut Hitbox, Option<&mut Velocity>)>, mut stopped: ResMut<Stopped>) {
    for (entity, mut hitbox, velocity) in
        things.iter_mut().filter(|(_, hitbox, _)| hitbox.is.intersects(Kinds::ENEMY | Kinds::HAZARD))
    {
        stopped.0.push((
            entity,
            std::mem::replace(&mut *hitbox, Hitbox::new(0, 0, 0)),
            velocity.map(|mut it| std::mem::take(&mut *it)),
        ));
    }
}

fn release_enemies(mut things: Query<(&mut Hitbox, Option<&mut Velocity>)>, mut stopped: ResMut<Stopped>) {
    for (entity, was, velocity_was) in stopped.0.drain(..) {
        if let Ok((mut hitbox, velocity)) = things.get_mut(entity) {
            *hitbox = was;
            velocity.into_iter().zip(velocity_was).for_each(|(mut velocity, was)| *velocity = was);
        }
    }
}

#[cfg(feature = "sound")]
fn silence(mut music: Single<&mut crate::view::sound::Music>) {
    music.tempo = 0.0;
}
