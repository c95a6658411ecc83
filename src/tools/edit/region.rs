//! Rectangles of an area: clearing, copying, pasting and moving them.

use super::Document;
use crate::level::{Cell, Grid, Object, Spot, Tile, limits};

/// A rectangle of cells, both corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    /// The top left one.
    pub first: Cell,
    /// The bottom right one.
    pub last: Cell,
}

impl Region {
    /// From any corner to the opposite one.
    pub fn between(a: Cell, b: Cell) -> Self {
        let corner = |pick: fn(i32, i32) -> i32| Cell::new(pick(a.column, b.column), pick(a.row, b.row));
        Self { first: corner(i32::min), last: corner(i32::max) }
    }

    /// The whole of a grid.
    pub const fn all_of(tiles: &Grid) -> Self {
        Self { first: Cell::new(0, 0), last: Cell::new(tiles.columns() - 1, tiles.rows() - 1) }
    }

    /// Its cell that is nearest to any.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(cell.column.clamp(self.first.column, self.last.column), cell.row.clamp(self.first.row, self.last.row))
    }

    /// Whether a cell is in it.
    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// Its columns and rows.
    pub const fn size(self) -> (i32, i32) {
        (self.last.column - self.first.column + 1, self.last.row - self.first.row + 1)
    }

    /// This region, moved this far to the right and down.
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self { first: self.first.offset(columns, rows), last: self.last.offset(columns, rows) }
    }

    /// Row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.first.row..=self.last.row)
            .flat_map(move |row| (self.first.column..=self.last.column).map(move |column| Cell::new(column, row)))
    }
}

/// A copy of a region, with its top left cell at (0, 0).
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CopiedRegion {
    tiles: Grid,
    objects: Vec<Object>,
}

impl CopiedRegion {
    /// The region that it covers with its top left at a cell.
    pub const fn at(&self, cell: Cell) -> Region {
        Region::all_of(&self.tiles).offset(cell.column, cell.row)
    }
}

impl Document {
    /// Copies a region.
    pub fn copy(&self, area: u32, region: Region) -> CopiedRegion {
        let (area, Cell { column, row }, (columns, rows)) = (self.area(area), region.first, region.size());
        let mut tiles = Grid::new(columns as usize, rows as usize);
        region.cells().for_each(|cell| tiles.set(cell.offset(-column, -row), area.tiles.get(cell)));
        let inside = area.objects.iter().filter(|object| region.contains(object.at()));
        CopiedRegion { tiles, objects: inside.map(|object| object.shifted(-column, -row)).collect() }
    }

    /// Empties a region.
    pub fn clear(&mut self, area: u32, region: Region) {
        region.cells().for_each(|cell| self.set_tile(Spot { area, cell }, Tile::Air));
        self.remove_objects(area, |object| region.contains(object.at()));
    }

    /// Lays a copied region over what is there, with its top left at a spot. Its air changes nothing, and its start is used
    /// only if the level has none.
    pub fn paste(&mut self, Spot { area, cell: corner }: Spot, cutting: &CopiedRegion) {
        for (cell, tile) in cutting.tiles.iter().filter(|(_, tile)| *tile != Tile::Air) {
            self.set_tile(Spot { area, cell: corner.offset(cell.column, cell.row) }, tile);
        }
        let is_start = |object: &Object| matches!(object, Object::Start { .. });
        let has_start = self.level().objects().any(|(_, object)| is_start(object));
        let (room, there) = (limits::OBJECTS.saturating_sub(self.level().objects().count()), self.area(area));
        let taken: std::collections::HashSet<&Object> = there.objects.iter().collect();
        let fits = |object: &Object| {
            there.tiles.contains(object.at()) && !(has_start && is_start(object)) && !taken.contains(object)
        };
        let objects = cutting.objects.iter().map(|object| object.shifted(corner.column, corner.row));
        for object in objects.filter(fits).take(room).collect::<Vec<_>>() {
            self.set_object(area, self.area(area).objects.len(), Some(object));
        }
    }

    /// Moves what is in a region, no further than its area's edges, and gives the region that it is then in. Links to
    /// there go with it.
    pub fn shift(&mut self, area: u32, region: Region, (right, down): (i32, i32)) -> Region {
        let whole = Region::all_of(&self.area(area).tiles);
        let region = Region::between(whole.nearest(region.first), whole.nearest(region.last));
        let right = right.clamp(-region.first.column, whole.last.column - region.last.column);
        let down = down.clamp(-region.first.row, whole.last.row - region.last.row);
        if (right, down) == (0, 0) {
            return region;
        }
        let tiles = CopiedRegion { objects: Vec::new(), ..self.copy(area, region) };
        region.cells().for_each(|cell| self.set_tile(Spot { area, cell }, Tile::Air));
        self.paste(Spot { area, cell: region.first.offset(right, down) }, &tiles);
        self.revise_objects(area, |object| {
            Some(if region.contains(object.at()) { object.shifted(right, down) } else { object.clone() })
        });
        self.revise_links(area, |_, to| {
            if region.contains(*to) {
                *to = to.offset(right, down);
            }
            true
        });
        region.offset(right, down)
    }
}
