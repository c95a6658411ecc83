//! Enemies, each put together from small behaviours.
//!
//! A plugin adds one by observing [`Woke`] and spawning some of the components here; `examples/new_enemy.rs` does.

mod beetle;
mod blooper;
mod boss;
mod cannon;
mod contact;
mod defeat;
mod enemy;
mod events;
mod fire_bar;
mod fish;
mod goomba;
mod hammer_bro;
mod koopa;
mod lakitu;
mod missiles;
mod plant;
mod podoboo;
mod shell;
mod spawn_zone;
mod spiny;
mod wings;

pub use contact::Stompable;
pub use defeat::{Armoured, Fireproof, Tough};
pub use enemy::{Enemy, STROLL, stroller};
use enemy::{Targets, pace, strolling};
pub use events::{KnockOut, Stomped};
pub use goomba::Flattens;
pub use shell::Shelled;

use super::prelude::*;
use super::schedule::if_any;

/// Every enemy, and what meeting one does.
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        app.register_state_as::<Enemy>("enemy");
        app.add_plugins((
            contact::plugin,
            defeat::plugin,
            shell::plugin,
            wings::plugin,
            spawn_zone::plugin,
            missiles::plugin,
        ));
        app.add_plugins((goomba::plugin, koopa::plugin, spiny::plugin, plant::plugin, beetle::plugin));
        app.add_plugins((hammer_bro::plugin, lakitu::plugin, fish::plugin, blooper::plugin, podoboo::plugin));
        app.add_plugins((cannon::plugin, fire_bar::plugin, boss::plugin));
        let act =
            if_any::<Or<(With<fire_bar::Orbit>, With<Boss>)>>.pipe(fire_bar::turn_fire_bars).pipe(boss::move_bosses);
        app.add_systems(Tick, act.in_set(TickSet::Enemies));
    }
}
