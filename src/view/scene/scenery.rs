//! Scatters a theme's scenery over an area, the same way every time.

use crate::art::{Art, Theme};
use crate::assets::AssetError;
use crate::level::{Area, Cell, Grid, Object, Tile};
use crate::sim::{Depth, Id, Position};
use crate::view::Figure;

/// Of every eight free cells of floor, this many try to start a piece.
const DENSITY: u64 = 3;

/// Every piece of an area's scenery and where it stands, the houses beyond its flagpoles included.
pub fn scenery(area: &Area, theme: &Theme, art: &mut Art) -> Result<Vec<(Figure, Position)>, AssetError> {
    let (tiles, sheet) = (&area.tiles, theme.sheet("scenery"));
    let mut sizes = Vec::new();
    for clip in &theme.scenery {
        let frame = &art.clip(&sheet, clip, "")?.frames[0];
        sizes.push(((frame.width + 15) / 16, (frame.height + 15) / 16));
    }

    let mut pieces = Vec::new();
    let mut kept_clear = vec![false; tiles.columns() as usize];
    for object in &area.objects {
        let at = object.at();
        let door = matches!(object, Object::Flagpole { .. }).then(|| tiles.house_door(at)).flatten();
        pieces.extend(door.map(|door| (Figure::new("props", "house", Depth::Scenery), Position::standing_in(door))));
        if let Object::Warp { .. } = object {
            pieces.push((Figure::new("props", "sign", Depth::Scenery), signpost(at)));
        }
        if object.is_goal() || matches!(object, Object::Checkpoint { .. } | Object::Start { .. }) {
            let columns = (at.column - 1).max(0)..(door.unwrap_or(at).column + 3).min(tiles.columns());
            columns.for_each(|column| kept_clear[column as usize] = true);
        }
    }

    let mut free_from = Cell::default();
    for (cell, _) in tiles.iter().filter(|&(cell, tile)| tile == Tile::Air && stands(tiles, cell) && !sizes.is_empty())
    {
        let dice = Id::tile(cell.column, cell.row).mixed(1);
        let choice = (dice / 8) as usize % sizes.len();
        let (width, height) = sizes[choice];
        // Only what is a tile high grows on a platform.
        let is_free = |cell: Cell| {
            let floor_will_do = height == 1 || tiles.get(cell.offset(0, 1)) == Tile::Ground;
            let is_open = (0..height).all(|up| tiles.get(cell.offset(0, -up)) == Tile::Air);
            // Nothing grows under water that is shallow.
            let is_drowned = area.water.is_some_and(|row| (1..=cell.row).contains(&row) && row + 4 > cell.row);
            stands(tiles, cell) && !is_drowned && floor_will_do && is_open && !kept_clear[cell.column as usize]
        };
        let is_next = (cell.row, cell.column) >= (free_from.row, free_from.column);
        if is_next && dice % 8 < DENSITY && (0..width).all(|right| is_free(cell.offset(right, 0))) {
            let figure = Figure::new(sheet.clone(), theme.scenery[choice].clone(), Depth::Scenery);
            pieces.push((figure, Position::standing_in(cell).offset(8 * (width - 1), 0)));
            free_from = cell.offset(width, 0);
        }
    }
    Ok(pieces)
}

/// Where the sign of the warp whose mouth is in a cell stands.
pub fn signpost(warp: Cell) -> Position {
    Position::standing_in(warp.offset(0, -1)).offset(8, 0)
}

fn stands(tiles: &Grid, cell: Cell) -> bool {
    matches!(tiles.get(cell.offset(0, 1)), Tile::Ground | Tile::Platform)
}
