//! What the tiles around a hero do to it.

use super::blocks::HeadHit;
use crate::sim::prelude::*;

/// Lava kills once the feet are this many pixels into it.
const LAVA_DEPTH: i32 = 6;

pub(in crate::sim) fn meet_tiles(
    heroes: Query<(Entity, &Hero, &Position, &Body, &Contacts), Without<Scripted>>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let mut in_turn = [None; MAX_HEROES];
    for hero in &heroes {
        in_turn[usize::from(hero.1.player)] = Some(hero);
    }
    for (entity, hero, &position, &body, contacts) in in_turn.into_iter().flatten() {
        for cell in Terrain::cells_under(body, position) {
            if terrain.get(cell) == Tile::Coin {
                terrain.set(cell, Tile::Air);
                commands.trigger(Award(Reward::Coin, position));
                commands.cue(Happening::Coin, Position::standing_in(cell));
            }
        }
        if let Some(cell) = contacts.ceiling {
            commands.trigger(HeadHit { entity, cell });
        }
        let has_fallen = position.y - Px::new(body.height.into()) > terrain.height();
        if has_fallen || (hero.climbing && position.y <= Px::ZERO) {
            commands.trigger(LeftArea { entity, upward: !has_fallen });
        } else if terrain.get(position.offset(0, -LAVA_DEPTH).cell()) == Tile::Lava {
            commands.trigger(Kill { entity });
        }
    }
}
