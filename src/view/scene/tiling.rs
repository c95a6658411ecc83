//! Picks each tile's picture from its neighbours.

use crate::level::{Area, Cell, Cover, Grid, Half, Tier, Tile};
use crate::sim::{Depth, Id};

/// The layers that tiles are drawn in.
pub const TILE_DEPTHS: [Depth; 4] = [Depth::Scenery, Depth::Water, Depth::Tiles, Depth::Liquid];

/// How many variations of flat and of buried ground a cell can ask for.
pub(super) const VARIATIONS: u8 = 12;

/// What one tile looks like, in any theme.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TileLook {
    /// A clip of the tile sheets.
    Clip(&'static str),
    /// The named tile, upside down.
    Inverted(&'static str),
    /// The named tile, mirrored left for right.
    Mirrored(&'static str),
    /// An upright pipe's clip, laid on its side with its top to the left, or to the right.
    Lying(&'static str, bool),
    /// Water, at its surface or below.
    Water(bool),
    /// One frame of a clip, counted round and round.
    Variation(&'static str, u8),
    /// Ground at an edge: its top left, top right, bottom left and bottom right quarters.
    Ground([Quarter; 4]),
}

/// Which sides of a quarter of a ground tile are open to the air.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Quarter {
    Buried,
    /// Only the tip of its corner.
    Notch,
    /// Its top or its bottom.
    Flat,
    /// Its left or its right.
    Wall,
    /// Both.
    Corner,
}

pub(super) const PLATFORMS: [&str; 4] = ["platform_single", "platform_left", "platform_right", "platform_middle"];
pub(super) const SUPPORTS: [&str; 4] = ["support_single", "support_left", "support_right", "support_middle"];

impl TileLook {
    /// The picture of a cell in one of the [`TILE_DEPTHS`], if it has one there. `original` is the area as its file
    /// has it, so that a support stays behind a coin that has been taken.
    pub fn of(tiles: &Grid, original: &Area, cell: Cell, depth: Depth) -> Option<Self> {
        let in_a_row = |names: [&'static str; 4], joins: &dyn Fn(Cell) -> bool| {
            Self::Clip(names[usize::from(joins(cell.offset(1, 0))) + 2 * usize::from(joins(cell.offset(-1, 0)))])
        };
        let tile = tiles.get(cell);
        match depth {
            Depth::Scenery => {
                let has_support = |cell| has_support(&original.tiles, cell);
                has_support(cell).then(|| in_a_row(SUPPORTS, &has_support))
            }
            Depth::Water => {
                original.water.filter(|&row| row <= cell.row).map(|row| Self::Water(row == cell.row && row > 0))
            }
            Depth::Liquid if tile != Tile::Lava => {
                (original.water == Some(cell.row) && cell.row > 0 && !tile.is_solid())
                    .then_some(Self::Clip("water_top"))
            }
            Depth::Liquid if tiles.get(cell.offset(0, -1)) == Tile::Lava => Some(Self::Clip("lava")),
            Depth::Liquid => Some(Self::Clip("lava_top")),
            _ => match tile {
                Tile::Ground => Some(ground(tiles, cell)),
                Tile::Platform => Some(in_a_row(PLATFORMS, &|cell| tiles.get(cell) == Tile::Platform)),
                Tile::Mouth(_) if tiles.way_out(cell).1 > 0 => Self::clip_of(tile).map(Self::Inverted),
                Tile::SideMouth(_) => Self::clip_of(tile).map(|clip| Self::Lying(clip, tiles.way_out(cell).0 > 0)),
                Tile::SidePipe(_) => Self::clip_of(tile).map(|clip| Self::Lying(clip, false)),
                Tile::BeltLeft => Self::clip_of(tile).map(Self::Mirrored),
                Tile::Vine if cell.row > 0 && tiles.get(cell.offset(0, -1)) == Tile::Air => {
                    Some(Self::Clip("vine_top"))
                }
                _ => Self::clip_of(tile).map(Self::Clip),
            },
        }
    }

    /// The clip of a tile whose picture does not depend on its neighbours.
    pub const fn clip_of(tile: Tile) -> Option<&'static str> {
        Some(match tile {
            Tile::Block => "block",
            Tile::Spent => "spent",
            Tile::Coin => "coin",
            Tile::Brick | Tile::Holder(Cover::Brick, _) => "brick",
            Tile::Holder(Cover::Item, _) => "item",
            Tile::Mouth(Half::Left) | Tile::SideMouth(Tier::Upper) => "mouth_left",
            Tile::Mouth(Half::Right) | Tile::SideMouth(Tier::Lower) => "mouth_right",
            Tile::Mouth(Half::Narrow) => "mouth_narrow",
            Tile::Pipe(Half::Left) | Tile::SidePipe(Tier::Upper) => "pipe_left",
            Tile::Pipe(Half::Right) | Tile::SidePipe(Tier::Lower) => "pipe_right",
            Tile::Pipe(Half::Narrow) => "pipe_narrow",
            Tile::Cannon => "cannon",
            Tile::CannonBase => "cannon_base",
            Tile::Bridge => "bridge",
            Tile::Gate => "gate",
            Tile::Ice => "ice",
            Tile::BeltLeft | Tile::BeltRight => "belt",
            Tile::Vine => "vine",
            Tile::Air | Tile::Ground | Tile::Platform | Tile::Support | Tile::Lava | Tile::Holder(Cover::Hidden, _) => {
                return None;
            }
        })
    }
}

/// Supports go on behind whatever interrupts them.
fn has_support(tiles: &Grid, cell: Cell) -> bool {
    match tiles.get(cell) {
        Tile::Support => true,
        Tile::Air | Tile::Ground => false,
        _ => tiles.get(cell.offset(0, -1)) == Tile::Support,
    }
}

fn ground(tiles: &Grid, cell: Cell) -> TileLook {
    // Ground runs on past the area's edges.
    let is_ground = |right: i32, down: i32| {
        let Cell { column, row } = cell.offset(right, down);
        tiles.get(Cell::new(column.clamp(0, tiles.columns() - 1), row.clamp(0, tiles.rows() - 1))) == Tile::Ground
    };
    let variation = (Id::tile(cell.column, cell.row).mixed(0) % u64::from(VARIATIONS)) as u8;
    match quarters(is_ground) {
        [Quarter::Buried, Quarter::Buried, Quarter::Buried, Quarter::Buried] => {
            TileLook::Variation("ground_fill", variation)
        }
        [Quarter::Flat, Quarter::Flat, Quarter::Buried, Quarter::Buried] => {
            TileLook::Variation("ground_top", variation)
        }
        quarters => TileLook::Ground(quarters),
    }
}

/// `is_ground` says whether the neighbour this far right and down is.
pub(super) fn quarters(is_ground: impl Fn(i32, i32) -> bool) -> [Quarter; 4] {
    [(-1, -1), (1, -1), (-1, 1), (1, 1)].map(|(right, down)| match (is_ground(right, 0), is_ground(0, down)) {
        (true, true) if is_ground(right, down) => Quarter::Buried,
        (true, true) => Quarter::Notch,
        (true, false) => Quarter::Flat,
        (false, true) => Quarter::Wall,
        (false, false) => Quarter::Corner,
    })
}
