//! The heroes: how buttons move them, and what power-ups do to them.

mod fireball;
mod movement;
mod party;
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

fn hero(player: u8, position: Position) -> impl Bundle {
    (
        Id::hero(player),
        Hero { player, ..Hero::default() },
        (position, Velocity::default(), Facing(Side::Right), movement::at_rest()),
        (Body::HERO, Hitbox::HERO, Contacts::default()),
        Look::new("hero_small", "idle").depth(Depth::Heroes),
    )
}

fn spawn_heroes(begun: On<Begun>, attempt: Res<Attempt>, mut commands: Commands) {
    let (area, start) = (&attempt.level.areas[begun.start.area as usize], begun.start.cell);
    let swimming = area.water.is_some_and(|row| row <= start.row);
    let floor = area.tiles.get(start.offset(0, 1)).is_floor();
    // A party lines up behind its first hero, as far as there is floor.
    let behind = (1..MAX_HEROES as i32).map(|back| start.offset(-back, 0));
    let line: Vec<Cell> = [start].into_iter().chain(behind.take_while(|&cell| area.tiles.has_footing(cell))).collect();
    for ((player, power), &cell) in attempt.setup.players().zip(line.iter().cycle()) {
        commands
            .spawn(hero(player, Position::standing_in(cell)))
            .insert((Hero { player, swimming, ..Hero::default() }, Contacts { floor, ..Contacts::default() }))
            .insert_if(SuperMario, || power != Power::Small)
            .insert_if(FireMario, || power == Power::Fire);
    }
}
