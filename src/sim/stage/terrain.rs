//! The tiles that physics reads and blocks change.

use bevy::prelude::*;

use crate::level::{Cell, Grid, Level, Mouth, Spot, Tile};
use crate::sim::state::{Journal, Journaled};
use crate::sim::{Body, Position, Px};

const DRY: Px = Px(i32::MAX / 2);

/// The tiles of every area, and which area is being played.
#[derive(Resource, Debug)]
pub struct Terrain {
    /// The tiles of the area being played are taken out of this list, to be quick to reach.
    areas: Vec<Grid>,
    grid: Grid,
    area: u32,
    surfaces: Vec<Px>,
    journal: Journal<Part, Content>,
}

/// A part of the [`Terrain`] that can change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    /// Which area is being played.
    Area,
    /// One tile.
    Tile(Spot),
}

/// What a [`Part`] of the same name is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Content {
    /// An index into the level's areas.
    Area(u32),
    /// A tile.
    Tile(Tile),
}

impl Journaled for Terrain {
    type Key = Part;
    type Value = Content;

    fn journal(&self) -> &Journal<Part, Content> {
        &self.journal
    }

    fn journal_mut(&mut self) -> &mut Journal<Part, Content> {
        &mut self.journal
    }

    fn swap(&mut self, part: Part, content: Content) -> Content {
        match (part, content) {
            (Part::Area, Content::Area(area)) => {
                std::mem::swap(&mut self.grid, &mut self.areas[self.area as usize]);
                std::mem::swap(&mut self.grid, &mut self.areas[area as usize]);
                Content::Area(std::mem::replace(&mut self.area, area))
            }
            (Part::Tile(spot), Content::Tile(tile)) => {
                let old = self.get_in(spot);
                let grid = if spot.area == self.area { &mut self.grid } else { &mut self.areas[spot.area as usize] };
                grid.set(spot.cell, tile);
                Content::Tile(old)
            }
            _ => content,
        }
    }
}

impl Default for Terrain {
    fn default() -> Self {
        Self {
            areas: vec![Grid::default()],
            grid: Grid::default(),
            area: 0,
            surfaces: vec![DRY],
            journal: Journal::default(),
        }
    }
}

impl Terrain {
    pub(super) fn new(level: &Level) -> Self {
        let mut areas: Vec<Grid> = level.areas.iter().map(|area| area.tiles.clone()).collect();
        let surfaces = level.areas.iter().map(|area| area.water.map_or(DRY, Px::tiles)).collect();
        Self { grid: std::mem::take(&mut areas[0]), areas, surfaces, ..default() }
    }

    pub(super) fn enter(&mut self, area: u32) {
        self.change(Part::Area, Content::Area(area));
    }

    /// The index of the area being played.
    pub const fn area(&self) -> u32 {
        self.area
    }

    /// The present area's tiles.
    pub const fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The present area's width.
    pub fn width(&self) -> Px {
        Px::tiles(self.grid().columns())
    }

    /// The present area's height.
    pub fn height(&self) -> Px {
        Px::tiles(self.grid().rows())
    }

    /// A cell of that area as a spot in the level.
    pub const fn spot(&self, cell: Cell) -> Spot {
        Spot { area: self.area, cell }
    }

    /// The tile in a cell. Beside the area there is wall, and above a roof more roof. Elsewhere outside it there is air.
    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        let grid = self.grid();
        if grid.contains(cell) {
            grid.get(cell)
        } else if cell.column < 0 || cell.column >= grid.columns() {
            Tile::Block
        } else if cell.row < 0 && grid.is_roofed(cell.column) {
            Tile::Ground
        } else {
            Tile::Air
        }
    }

    /// The tiles of any area.
    pub fn grid_of(&self, area: u32) -> &Grid {
        if area == self.area { &self.grid } else { &self.areas[area as usize] }
    }

    /// The tile at a spot in any area.
    pub fn get_in(&self, spot: Spot) -> Tile {
        self.grid_of(spot.area).get(spot.cell)
    }

    /// Changes a tile of the area being played.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.set_in(self.spot(cell), tile);
    }

    /// Changes a tile of any area.
    pub fn set_in(&mut self, spot: Spot, tile: Tile) {
        self.change(Part::Tile(spot), Content::Tile(tile));
    }

    /// The height of the surface of that area's water. With no water it is far below everything.
    pub fn surface(&self) -> Px {
        self.surfaces[self.area as usize]
    }

    /// The middle of a mouth's open edge, or the bottom of that edge if the pipe lies on its side.
    pub fn lip(mouth: Mouth) -> Position {
        let Mouth { cell, outward: (right, down), width } = mouth;
        Position {
            x: Px::tiles(cell.column) + Px::HALF_TILE * (width + right),
            y: Px::tiles(cell.row + i32::from(down >= 0)),
        }
    }

    /// The cells that a body at a place covers.
    pub fn cells_under(body: Body, at: Position) -> impl Iterator<Item = Cell> {
        let (y, columns) = (at.y.whole(), body.columns_at(at));
        let rows = (y - i32::from(body.height)) >> 4..((y - 1) >> 4) + 1;
        rows.flat_map(move |row| columns.clone().map(move |column| Cell::new(column, row)))
    }

    /// Whether a body at a place is clear of solid tiles.
    pub fn fits(&self, body: Body, at: Position) -> bool {
        !Self::cells_under(body, at).any(|cell| self.get(cell).is_solid())
    }
}
