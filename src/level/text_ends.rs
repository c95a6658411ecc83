//! Guesses the start and the goal of a text level that does not mark them.

use super::{Cell, Grid, Object};

/// A closed space is a pocket if the largest one has this many times as many cells.
const POCKET_RATIO: usize = 8;

/// The spaces of a grid: the sets of open cells that are joined, side by side or by way of the sky.
struct Spaces<'a> {
    tiles: &'a Grid,
    /// For each cell, row by row, the index of its space. The sky's is 0.
    of_cell: Vec<u32>,
    sizes: Vec<usize>,
    largest: usize,
}

impl<'a> Spaces<'a> {
    fn of(tiles: &'a Grid) -> Self {
        let of_cell = vec![u32::MAX; (tiles.columns() * tiles.rows()) as usize];
        let mut spaces = Self { tiles, of_cell, sizes: Vec::new(), largest: 0 };
        spaces.flood((0..tiles.columns()).map(|column| Cell::new(column, 0)));
        for (cell, tile) in tiles.iter() {
            if !tile.is_solid() && spaces.of_cell[spaces.index(cell)] == u32::MAX {
                spaces.flood([cell]);
            }
        }
        spaces.largest = spaces.sizes.iter().copied().max().unwrap_or(0);
        spaces
    }

    const fn index(&self, cell: Cell) -> usize {
        (cell.row * self.tiles.columns() + cell.column) as usize
    }

    /// Makes a space of all that is joined to some cells.
    fn flood(&mut self, from: impl IntoIterator<Item = Cell>) {
        let (mut pending, mut size) = (std::collections::VecDeque::from_iter(from), 0);
        while let Some(cell) = pending.pop_front() {
            let is_open = self.tiles.contains(cell) && !self.tiles.get(cell).is_solid();
            if let Some(index) = is_open.then(|| self.index(cell)).filter(|&index| self.of_cell[index] == u32::MAX) {
                (self.of_cell[index], size) = (self.sizes.len() as u32, size + 1);
                pending.extend([(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(right, down)| cell.offset(right, down)));
            }
        }
        self.sizes.push(size);
    }

    /// Whether an open cell is in a pocket, or in the sky above a level that is indoors.
    fn is_apart(&self, cell: Cell) -> bool {
        let space = self.of_cell[self.index(cell)] as usize;
        self.sizes[space] * if space == 0 { 1 } else { POCKET_RATIO } < self.largest
    }
}

/// Without a start or a goal, the first and the last column that have a floor in the level's open space serve.
pub(super) fn add_missing_ends(tiles: &Grid, objects: &mut Vec<Object>) -> Result<(), &'static str> {
    let has_start = objects.iter().any(|object| matches!(object, Object::Start { .. }));
    let has_goal = objects.iter().any(Object::is_goal);
    if has_start && has_goal {
        return Ok(());
    }
    let spaces = Spaces::of(tiles);
    let floors =
        |column| (0..tiles.rows()).rev().map(move |row| Cell::new(column, row)).filter(|&it| tiles.has_footing(it));
    let open_floor = |column| floors(column).find(|&cell| !spaces.is_apart(cell));
    // The roof of a pocket is open, but a floor clear of it is a better guess.
    let clear_floor = |column: i32| {
        let near = (column - 1).max(0)..=(column + 1).min(tiles.columns() - 1);
        let floor = open_floor(column)?;
        near.flat_map(floors).all(|it| it.row <= floor.row || !spaces.is_apart(it)).then_some(floor)
    };
    let end = |columns: &mut dyn Iterator<Item = i32>| {
        let outermost: Vec<i32> = columns.filter(|&column| open_floor(column).is_some()).take(8).collect();
        outermost.iter().find_map(|&column| clear_floor(column)).or_else(|| open_floor(*outermost.first()?))
    };
    if !has_start {
        let at = end(&mut (0..tiles.columns())).ok_or("there is no start 'M', and no floor to start on")?;
        objects.push(Object::Start { at });
    }
    if !has_goal {
        let at = end(&mut (0..tiles.columns()).rev()).ok_or("there is no goal 'F', and no floor to put one on")?;
        objects.push(Object::Flagpole { at });
    }
    Ok(())
}
