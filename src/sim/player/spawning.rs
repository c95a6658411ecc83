//! Puts the heroes in a level.

use super::movement;
use crate::sim::Power;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_heroes);
}

pub(super) fn hero(player: u8, position: Position) -> impl Bundle {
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
