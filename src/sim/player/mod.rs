//! The heroes: how buttons move them, and what power-ups do to them.

mod fireball;
mod movement;
mod powers;

pub use movement::Stride;

use super::Power;
use super::prelude::*;
use super::schedule::if_any;

/// Spawns a hero for each player, and lets the buttons steer it.
pub struct PlayerPlugin;

impl Plugin for PlayerPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((movement::plugin, powers::plugin, fireball::plugin)).add_observer(spawn_heroes);
        type Powered = Or<(With<FireMario>, With<fireball::Fireball>, With<Starman>, With<Protected>, With<Changing>)>;
        let powers = fireball::throw_fireballs.pipe(fireball::bounce_fireballs).pipe(powers::wear_off);
        app.add_systems(Tick, movement::steer_heroes.pipe(if_any::<Powered>).pipe(powers).in_set(TickSet::Steer));
    }
}

fn spawn_heroes(begun: On<Begun>, attempt: Res<Attempt>, mut commands: Commands) {
    let area = &attempt.level.areas[begun.start.area as usize];
    let swimming = area.water.is_some_and(|row| row <= begun.start.cell.row);
    let floor = area.tiles.get(begun.start.cell.offset(0, 1)).is_floor();
    for (player, &power) in (0..).zip(&attempt.setup.heroes).take(MAX_HEROES) {
        let mut hero = commands.spawn((
            Id::hero(player),
            Hero { player, swimming, ..Hero::default() },
            Position::standing_in(begun.start.cell),
            Velocity::default(),
            Facing(Side::Right),
            (Body::HERO, Hitbox::HERO, Contacts { floor, ..Contacts::default() }),
            movement::at_rest(),
            Look::new("hero_small", "idle").depth(Depth::Heroes),
        ));
        hero.insert_if(SuperMario, || power != Power::Small).insert_if(FireMario, || power == Power::Fire);
    }
}
