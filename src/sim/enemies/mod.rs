//! Enemies, each put together from small behaviours.
//!
//! A plugin adds one by observing [`Woke`] and spawning some of the components here; `examples/new_enemy.rs` does.

mod beetle;
mod blooper;
mod boss;
mod cannon;
mod contact;
mod defeat;
mod fire_bar;
mod fish;
mod goomba;
mod hammer_bro;
mod haunt;
mod koopa;
mod lakitu;
mod missiles;
mod plant;
mod podoboo;
mod shell;
mod spiny;
mod wings;

pub use contact::{Stompable, Stomped};
pub use defeat::{Armoured, Fireproof, KnockOut, Tough};
pub use goomba::Flattens;
pub use shell::Shelled;

use super::behaviours::{Walks, walker};
use super::prelude::*;
use super::schedule::if_any;

/// Every enemy, and what meeting one does.
pub struct EnemiesPlugin;

impl Plugin for EnemiesPlugin {
    fn build(&self, app: &mut App) {
        app.register_state::<Enemy>();
        app.add_plugins((
            contact::plugin,
            defeat::plugin,
            shell::plugin,
            wings::plugin,
            haunt::plugin,
            missiles::plugin,
        ));
        app.add_plugins((goomba::plugin, koopa::plugin, spiny::plugin, plant::plugin, beetle::plugin));
        app.add_plugins((hammer_bro::plugin, lakitu::plugin, fish::plugin, blooper::plugin, podoboo::plugin));
        app.add_plugins((cannon::plugin, fire_bar::plugin, boss::plugin));
        let act = if_any::<Or<(With<fire_bar::Orbit>, With<Boss>)>>.pipe(fire_bar::turn_fire_bars).pipe(boss::prowl);
        app.add_systems(Tick, act.in_set(TickSet::Enemies));
    }
}

/// Hurts heroes by touch, and can be knocked out. It needs a [`Hitbox`] that is [`Kinds::ENEMY`].
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Enemy {
    /// What fire or a star earns for it.
    pub points: u32,
    /// For each player, the tick on which an overlap that began with a stomp or a kick may go on and do nothing.
    spared: [u32; MAX_HEROES],
}

impl Enemy {
    /// An enemy worth this much.
    pub const fn worth(points: u32) -> Self {
        Self { points, spared: [0; MAX_HEROES] }
    }
}

/// The pace of most enemies.
pub const STROLL: Walks = Walks::at(8);

/// Their pace in an attempt, which is quicker in the second quest.
fn pace(attempt: &Attempt) -> Walks {
    if attempt.setup.second_quest { Walks::at(12) } else { STROLL }
}

/// An enemy of this shape that strolls to the left, and turns round at walls and at other strollers.
pub fn stroller(shape: Hitbox) -> impl Bundle {
    (walker(STROLL, Side::Left), strolling(shape))
}

const fn strolling(shape: Hitbox) -> Hitbox {
    shape.is(Kinds::ENEMY.union(Kinds::OBSTACLE)).meets(Kinds::OBSTACLE)
}

/// The places of the heroes that enemies take notice of.
type Targets<'w, 's> = Query<'w, 's, &'static Position, InPlay>;
