//! Blocks that are hit from below.

use super::power_ups::{self, Item};
use crate::level::{Cover, Prize, Spot};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<CoinRush>("coin_rush")
        .add_observer(hit_blocks)
        .add_observer(end_coin_rushes)
        .add_observer(shake_coins_loose);
}

/// After moving one block, a head finds the others solid for this long.
const REST_TICKS: u32 = 16;
const COIN_RUSH_TICKS: u32 = 11 * BEAT;
const BRICK_POINTS: u32 = 50;
/// The upward speed that a hero keeps after breaking a brick, in whole pixels.
const BREAKING_SPEED: i32 = 2;

/// A hero's head has met a tile.
#[derive(EntityEvent, Debug)]
pub(super) struct HeadHit {
    pub entity: Entity,
    pub cell: Cell,
}

/// The time in which a block pays for every hit.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct CoinRush(Spot);

fn hit_blocks(
    hit: On<HeadHit>,
    mut heroes: Query<(&mut Hero, &Position, &mut Velocity, Has<SuperMario>), Without<Scripted>>,
    party: Query<Has<SuperMario>, With<Hero>>,
    rushes: Query<&CoinRush>,
    clock: Res<Clock>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok((mut hero, &from, mut velocity, is_super)) = heroes.get_mut(hit.entity) else { return };
    let (cell, block) = (hit.cell, Position::standing_in(hit.cell));
    let is_rested = hero.bumped_at.is_none_or(|at| clock.now - at >= REST_TICKS);
    let prize = match terrain.get(cell) {
        Tile::Holder(cover, prize) if is_rested || cover == Cover::Hidden => Some((cover, prize)),
        Tile::Brick if is_rested => None,
        _ => return commands.cue(Happening::Thud, block),
    };
    hero.bumped_at = Some(clock.now);
    commands.trigger(BlockBumped { cell, from });

    if prize.is_none() && is_super {
        terrain.set(cell, Tile::Air);
        velocity.y = velocity.y.with_whole(-BREAKING_SPEED);
        commands.trigger(Award(Reward::QuietPoints(BRICK_POINTS), block));
        return commands.cue(Happening::Break, block);
    }
    velocity.y = velocity.y.with_whole(0);
    commands.cue(Happening::Bump, block);

    let Some((cover, prize)) = prize else { return };
    let id = Id::tile(cell.column, cell.row).child(clock.now, hero.player.into());
    let mut sprout = |item_for: fn(bool) -> Item| {
        let mut party: Vec<_> = party.iter().collect();
        party.sort_unstable();
        let items: Vec<Item> = party.into_iter().map(item_for).collect();
        power_ups::sprout(&items, id, cell, &terrain, &clock, &mut commands);
    };
    let mut left_behind = Tile::Spent;
    match prize {
        Prize::Coin => pay_coin(cell, &mut commands),
        Prize::Coins => {
            pay_coin(cell, &mut commands);
            left_behind = Tile::Holder(if cover == Cover::Hidden { Cover::Brick } else { cover }, prize);
            let rush = CoinRush(terrain.spot(cell));
            if !rushes.iter().any(|other| *other == rush) {
                commands.spawn((id, rush, Alarm::after(COIN_RUSH_TICKS, &clock)));
            }
        }
        Prize::Power => sprout(|is_super| if is_super { Item::Flower } else { Item::Mushroom }),
        Prize::Star => sprout(|_| Item::Star),
        Prize::Vine => super::vine::sow(id, terrain.spot(cell), &clock, &mut commands),
        Prize::Life => power_ups::sprout(&[Item::Life], id, cell, &terrain, &clock, &mut commands),
    }
    terrain.set(cell, left_behind);
    if cover == Cover::Hidden {
        commands.run_system_cached_with(clear_the_block, cell);
    }
}

/// Another hero may be passing through a hidden block as it appears. That one is put on top, or floats out if there is
/// no room.
fn clear_the_block(
    In(block): In<Cell>,
    mut heroes: Query<(Entity, &Body, &mut Position), With<Hero>>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    for (entity, &body, mut position) in &mut heroes {
        let on_top = Position { y: Px::tiles(block.row), ..*position };
        match (terrain.fits(body, *position), terrain.fits(body, on_top)) {
            (true, _) => {}
            (false, true) => *position = on_top,
            (false, false) => commands.trigger(Rescue { entity }),
        }
    }
}

fn pay_coin(block: Cell, commands: &mut Commands) {
    let above = Position::standing_in(block.offset(0, -1));
    commands.trigger(Award(Reward::Coin, above));
    commands.cue(Happening::CoinFromBlock, above);
}

/// When its time is up, the block has one last coin.
fn end_coin_rushes(
    fired: On<AlarmFired, CoinRush>,
    rushes: Query<&CoinRush>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok(&CoinRush(spot)) = rushes.get(fired.entity) else { return };
    if let Tile::Holder(cover, _) = terrain.get_in(spot) {
        terrain.set_in(spot, Tile::Holder(cover, Prize::Coin));
    }
    commands.entity(fired.entity).despawn();
}

fn shake_coins_loose(bumped: On<BlockBumped>, mut terrain: ResMut<Terrain>, mut commands: Commands) {
    let above = bumped.cell.offset(0, -1);
    if terrain.get(above) == Tile::Coin {
        terrain.set(above, Tile::Air);
        pay_coin(bumped.cell, &mut commands);
    }
}
