//! Scatters a theme's scenery over an area, the same way every time.

use std::ops::Range;

use crate::art::{Art, Theme};
use crate::assets::AssetError;
use crate::level::{Area, Cell, Grid, Object, Tile};
use crate::sim::{Depth, Id, Position};
use crate::view::Figure;

/// Of every eight free cells of floor, this many try to start a piece.
const DENSITY: u64 = 3;
/// No landmark matters to the scenery further than this many columns away.
const LANDMARK_REACH: i32 = 9;

/// The pieces that a theme has, each with its width and height in tiles.
#[derive(Debug)]
pub struct Scenery(Vec<(Figure, i32, i32)>);

impl Scenery {
    /// Each plot of this many columns is scattered by itself, so that only those in view have to be.
    pub const PLOT: i32 = 32;

    /// The plots that show in a view this many pixels from an area's left edge, and this many wide.
    pub fn plots_in_view(left: i32, width: i32) -> Range<i32> {
        let plot_at = |x: i32| x.div_euclid(16 * Self::PLOT);
        plot_at(left - 16)..plot_at(left + width + 16) + 1
    }

    /// Measures them.
    pub fn new(theme: &Theme, art: &mut Art) -> Result<Self, AssetError> {
        let name = theme.sheet("scenery");
        let sheet = art.sheet(&name)?;
        let measure = |clip: &String| {
            let found = sheet.sizes().find(|(known, ..)| known == clip);
            let (_, (width, height), _) =
                found.ok_or_else(|| AssetError::new(&name, format!("there is no clip {clip:?}")))?;
            Ok((Figure::new(name.clone(), clip.clone(), Depth::Scenery), (width + 15) / 16, (height + 15) / 16))
        };
        theme.scenery.iter().map(measure).collect::<Result<_, _>>().map(Self)
    }

    /// Every piece in some plots and where it stands, the houses beyond flagpoles and the signs of warps included.
    pub fn scatter(&self, area: &Area, plots: Range<i32>) -> Vec<(Figure, Position)> {
        let tiles = &area.tiles;
        let columns = (plots.start * Self::PLOT).max(0)..plots.end.saturating_mul(Self::PLOT).min(tiles.columns());
        let (mut pieces, mut kept_clear) = (Vec::new(), vec![false; tiles.columns() as usize]);
        let is_near = |object: &&Object| {
            (columns.start - LANDMARK_REACH..columns.end + LANDMARK_REACH).contains(&object.at().column)
        };
        for object in area.objects.iter().filter(is_near) {
            let at = object.at();
            let door = matches!(object, Object::Flagpole { .. }).then(|| tiles.house_door(at)).flatten();
            pieces
                .extend(door.map(|door| (Figure::new("props", "house", Depth::Scenery), Position::standing_in(door))));
            if let Object::Warp { .. } = object {
                pieces.push((Figure::new("props", "sign", Depth::Scenery), signpost(at)));
            }
            if object.is_goal() || matches!(object, Object::Checkpoint { .. } | Object::Start { .. }) {
                let columns = (at.column - 1).max(0)..(door.unwrap_or(at).column + 3).min(tiles.columns());
                columns.for_each(|column| kept_clear[column as usize] = true);
            }
        }

        let mut free_from = Cell::default();
        let cells = (0..tiles.rows()).flat_map(|row| columns.clone().map(move |column| Cell::new(column, row)));
        for cell in cells.filter(|&cell| stands(tiles, cell) && !self.0.is_empty()) {
            let dice = Id::tile(cell.column, cell.row).mixed(1);
            let &(ref figure, width, height) = &self.0[(dice / 8) as usize % self.0.len()];
            // Only what is a tile high grows on a platform.
            let is_free = |cell: Cell| {
                let floor_will_do = height == 1 || tiles.get(cell.offset(0, 1)) == Tile::Ground;
                let is_open = (0..height).all(|up| tiles.get(cell.offset(0, -up)) == Tile::Air);
                // Nothing grows under water that is shallow.
                let is_drowned = area.water.is_some_and(|row| (1..=cell.row).contains(&row) && row + 4 > cell.row);
                stands(tiles, cell) && !is_drowned && floor_will_do && is_open && !kept_clear[cell.column as usize]
            };
            let is_next = (cell.row, cell.column) >= (free_from.row, free_from.column);
            let stays_in_its_plot = cell.column % Self::PLOT + width <= Self::PLOT;
            if is_next
                && stays_in_its_plot
                && dice % 8 < DENSITY
                && (0..width).all(|right| is_free(cell.offset(right, 0)))
            {
                pieces.push((figure.clone(), Position::standing_in(cell).offset(8 * (width - 1), 0)));
                free_from = cell.offset(width, 0);
            }
        }
        pieces
    }
}

/// Where the sign of the warp whose mouth is in a cell stands.
pub fn signpost(warp: Cell) -> Position {
    Position::standing_in(warp.offset(0, -1)).offset(8, 0)
}

fn stands(tiles: &Grid, cell: Cell) -> bool {
    matches!(tiles.get(cell.offset(0, 1)), Tile::Ground | Tile::Platform)
}
