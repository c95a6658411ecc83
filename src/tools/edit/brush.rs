//! Painting, erasing and filling.

use std::mem::discriminant;

use super::{Document, Region};
use crate::level::{Cell, Grid, Half, Object, Spot, Tier, Tile, limits};

/// Something to paint with.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Brush {
    /// A tile.
    Tile(Tile),
    /// A whole pipe, from its mouth to its far end.
    Pipe {
        /// Whether it is one tile wide.
        narrow: bool,
    },
    /// An object like this one.
    Object(Object),
}

/// A pipe that is only clicked goes down to the floor, if that is this near.
const LONGEST_DROP: i32 = 8;

/// The cell that names the mouth in a cell or just beside it, if there is one.
pub(super) fn mouth_near(tiles: &Grid, cell: Cell) -> Option<Cell> {
    let named = |cell: Cell| match tiles.get(cell) {
        Tile::Mouth(Half::Right) => cell.offset(-1, 0),
        Tile::SideMouth(Tier::Upper) => cell.offset(0, 1),
        _ => cell,
    };
    [cell, cell.offset(0, 1)].into_iter().map(named).find(|&cell| tiles.mouth(cell).is_some())
}

/// Whether two objects cannot share a cell. A plant can live in a pipe that leads somewhere.
fn rivals(a: &Object, b: &Object) -> bool {
    let is_way = |object: &Object| object.link().is_some() || matches!(object, Object::Warp { .. });
    is_way(a) == is_way(b)
}

impl Document {
    /// Puts an object in a spot, in place of what is there, and gives its index. The one start moves.
    pub fn place(&mut self, spot: Spot, object: &Object) -> Option<usize> {
        let tiles = &self.area(spot.area).tiles;
        let lives_in_a_pipe = matches!(object, Object::Plant { .. } | Object::Pipe { .. } | Object::Warp { .. });
        let cell = mouth_near(tiles, spot.cell).filter(|_| lives_in_a_pipe).unwrap_or(spot.cell);
        if !tiles.contains(cell) || self.level().objects().count() >= limits::OBJECTS {
            return None;
        }
        let mut object = object.shifted(cell.column - object.at().column, cell.row - object.at().row);
        for (handle, end) in object.handles().into_iter().enumerate() {
            object.move_handle(handle, Region::all_of(tiles).nearest(end));
        }
        if let Some(index) = self.area(spot.area).objects.iter().position(|other| *other == object) {
            return Some(index);
        }

        let is_start = matches!(object, Object::Start { .. });
        for area in (0..self.level().areas.len() as u32).filter(|&area| is_start || area == spot.area) {
            self.remove_objects(area, |other| {
                let is_in_the_way = area == spot.area && other.at() == cell && rivals(other, &object);
                // Nothing pushes the start or a goal out of the level, but another of its kind.
                let is_vital = other.is_goal() || matches!(other, Object::Start { .. });
                let is_alike = discriminant(other) == discriminant(&object);
                (is_in_the_way && !is_vital) || (is_alike && (is_start || is_in_the_way))
            });
        }
        let index = self.area(spot.area).objects.len();
        self.set_object(spot.area, index, Some(object));
        Some(index)
    }

    pub(super) fn remove_objects(&mut self, area: u32, goes: impl Fn(&Object) -> bool) {
        if self.area(area).objects.iter().any(&goes) {
            self.revise_objects(area, |object| (!goes(object)).then(|| object.clone()));
        }
    }

    /// Paints one spot.
    pub fn paint(&mut self, spot: Spot, brush: &Brush) {
        match brush {
            Brush::Tile(tile) => self.set_tile(spot, *tile),
            Brush::Pipe { narrow } => self.lay_pipe(spot, spot.cell, *narrow),
            Brush::Object(object) => drop(self.place(spot, object)),
        }
    }

    /// Takes away the objects in a spot, or if there are none its tile.
    pub fn erase(&mut self, spot: Spot) {
        let before = self.revision();
        self.remove_objects(spot.area, |object| object.at() == spot.cell);
        if self.revision() == before {
            self.set_tile(spot, Tile::Air);
        }
    }

    /// Paints every tile that is joined to the one in a spot and is the same as it.
    pub fn fill(&mut self, spot: Spot, tile: Tile) {
        let old = self.area(spot.area).tiles.get(spot.cell);
        // From the front, so that only the edge of what has been filled is waiting.
        let mut pending = std::collections::VecDeque::from([spot.cell]);
        while let Some(cell) = pending.pop_front().filter(|_| old != tile) {
            let tiles = &self.area(spot.area).tiles;
            if tiles.contains(cell) && tiles.get(cell) == old {
                self.set_tile(Spot { cell, ..spot }, tile);
                pending.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, down)| cell.offset(right, down)));
            }
        }
    }

    /// Lays a pipe from its mouth toward a cell, upright or on its side. With nowhere to go it stands on the floor.
    pub fn lay_pipe(&mut self, mouth: Spot, end: Cell, narrow: bool) {
        let (right, mut down) = (end.column - mouth.cell.column, end.row - mouth.cell.row);
        let lies = right.abs() > down.abs().max(1) && !narrow;
        if !lies && down == 0 {
            let tiles = &self.area(mouth.area).tiles;
            down = (1..=LONGEST_DROP)
                .find(|&down| tiles.get(mouth.cell.offset(0, down)).is_solid())
                .map_or(1, |floor| floor - 1);
        }
        for along in 0..=if lies { right } else { down }.abs() {
            let upright = if along == 0 { Tile::Mouth } else { Tile::Pipe };
            let lying = if along == 0 { Tile::SideMouth } else { Tile::SidePipe };
            let (x, y) = (along * right.signum(), along * down.signum());
            let pieces = match (lies, narrow) {
                (true, _) => vec![(x, -1, lying(Tier::Upper)), (x, 0, lying(Tier::Lower))],
                (false, true) => vec![(0, y, upright(Half::Narrow))],
                (false, false) => vec![(0, y, upright(Half::Left)), (1, y, upright(Half::Right))],
            };
            for (x, y, tile) in pieces {
                self.set_tile(Spot { cell: mouth.cell.offset(x, y), ..mouth }, tile);
            }
        }
    }

    /// The brush that paints what is in a spot.
    pub fn pick(&self, spot: Spot) -> Brush {
        let area = self.area(spot.area);
        let object = area.objects.iter().rfind(|object| object.at() == spot.cell);
        object.cloned().map_or(Brush::Tile(area.tiles.get(spot.cell)), Brush::Object)
    }
}
