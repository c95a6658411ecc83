//! The heroes: how buttons move them, and what power-ups do to them.

mod fireball;
mod movement;
mod party;
mod powers;
mod spawning;

pub use movement::Stride;

use super::prelude::*;
use super::schedule::if_any;

/// Spawns a hero for each player, and lets the buttons steer it.
pub struct PlayerPlugin;

impl Plugin for PlayerPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((movement::plugin, powers::plugin, fireball::plugin, spawning::plugin));
        type Powered = Or<(With<FireMario>, With<fireball::Fireball>, With<Starman>, With<Protected>, With<Changing>)>;
        let powers = fireball::throw_fireballs.pipe(fireball::bounce_fireballs).pipe(powers::wear_off);
        app.add_systems(Tick, movement::steer_heroes.pipe(if_any::<Powered>).pipe(powers).in_set(TickSet::Steer));
    }
}
