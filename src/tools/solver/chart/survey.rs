//! What a level's tiles and objects mean to the chart.

use std::collections::BTreeSet;

use crate::level::{Area, Cell, Cover, Level, Object, Prize, Spot, Tile};
use crate::tools::solver::Aim;

/// Rows of sky above an area that a jump can use.
pub(super) const SKY: i32 = 3;

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    pub(super) struct Room: u8 {
        const OPEN = 1;
        const FOOTING = 1 << 1;
        /// It cannot be entered from above.
        const PLATFORM = 1 << 2;
        const LINK_EXIT = 1 << 3;
        const WATER = 1 << 4;
        /// A spring leaves a hero here with all its air.
        const LOFT = 1 << 5;
    }
}

pub(super) fn room_in(area: &Area, cell: Cell) -> Room {
    let tiles = &area.tiles;
    let (tile, below) = (tiles.get(cell), tiles.get(cell.offset(0, 1)));
    let is_inside = (0..tiles.columns()).contains(&cell.column) && (-SKY..tiles.rows()).contains(&cell.row);
    let is_roof = cell.row < 0 && (tiles.is_roofed(cell.column) || area.water == Some(0));
    let is_wet = area.water.is_some_and(|surface| surface.max(1) <= cell.row);
    // A gate opens in the end, and a hidden block is a floor once it has been found.
    let is_clear = (!tile.is_solid() || tile == Tile::Gate) && tile != Tile::Lava;
    let has_floor = (below.is_floor() || below.is_ceiling()) && below != Tile::Gate;
    let mut room = Room::empty();
    room.set(Room::OPEN, is_inside && !is_roof && is_clear);
    room.set(Room::FOOTING, has_floor || is_wet || tile == Tile::Vine);
    room.set(Room::PLATFORM, tile == Tile::Platform);
    room.set(Room::WATER, is_wet);
    room
}

/// The spots that meet an aim.
pub(super) fn targets(level: &Level, aim: Aim) -> impl Iterator<Item = Spot> {
    // An area, a column, and the first and last of its rows.
    let stretch_of = |(Spot { area, cell }, object): (Spot, &Object)| match (aim, object) {
        (Aim::Goal, Object::Flagpole { .. }) => {
            Some((area, cell.column, -SKY, level.areas[area as usize].tiles.rows() - 1))
        }
        (Aim::Goal, Object::Axe { .. }) => Some((area, cell.column, cell.row - 1, cell.row + 1)),
        _ => None,
    };
    let token = if let Aim::Token(number) = aim { level.tokens().nth(number) } else { None };
    let stretches: BTreeSet<_> = level.objects().filter_map(stretch_of).collect();
    let spots =
        |(area, column, first, last)| (first..=last).map(move |row| Spot { area, cell: Cell::new(column, row) });
    stretches.into_iter().flat_map(spots).chain(token)
}

/// The blocks whose cover and prize pass a test.
pub fn holders(level: &Level, passes: fn(Cover, Prize) -> bool) -> impl Iterator<Item = Spot> {
    let kinds = ('0'..='z')
        .filter_map(Tile::from_symbol)
        .filter(move |it| matches!(*it, Tile::Holder(cover, prize) if passes(cover, prize)));
    (0..).zip(&level.areas).flat_map(move |(area, Area { tiles, .. })| {
        kinds.clone().flat_map(move |kind| tiles.cells_with(kind)).map(move |cell| Spot { area, cell })
    })
}
