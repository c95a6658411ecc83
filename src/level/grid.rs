//! A rectangle of tiles.

use serde::{Deserialize, Serialize};

use super::{Half, Tier, Tile};

/// A place in a grid, counted from the top left. Files write it as `(column, row)`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Cell {
    /// Grows to the right.
    pub column: i32,
    /// Grows downward.
    pub row: i32,
}

impl Cell {
    /// The cell in this column and row.
    pub const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    /// The cell this far to the right and down.
    pub const fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }
}

impl From<(i32, i32)> for Cell {
    fn from((column, row): (i32, i32)) -> Self {
        Self { column, row }
    }
}

impl From<Cell> for (i32, i32) {
    fn from(cell: Cell) -> Self {
        (cell.column, cell.row)
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {})", self.column, self.row)
    }
}

/// The open end of a pipe.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mouth {
    /// Its left half, or its lower half if it lies on its side.
    pub cell: Cell,
    /// The way out of it, as one cell to the right and down.
    pub outward: (i32, i32),
    /// In tiles; 1 if it lies on its side.
    pub width: i32,
}

impl Mouth {
    /// The cells that feet are in just outside it.
    pub fn doorstep(self) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |right| self.cell.offset(right + self.outward.0, self.outward.1))
    }
}

/// The tiles of an area.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Grid {
    columns: i32,
    rows: i32,
    /// Row by row. As symbols they take a byte each, and writing a file is a copy.
    symbols: Vec<u8>,
}

/// The tile for each symbol.
static TILES: [Tile; 256] = {
    let (mut tiles, mut symbol) = ([Tile::Air; 256], 0u8);
    while symbol.is_ascii() {
        if let Some(tile) = Tile::from_symbol(symbol as char) {
            tiles[symbol as usize] = tile;
        }
        symbol += 1;
    }
    tiles
};

impl Grid {
    /// A grid full of air.
    pub fn new(columns: usize, rows: usize) -> Self {
        Self { columns: columns as i32, rows: rows as i32, symbols: vec![Tile::Air.symbol() as u8; columns * rows] }
    }

    /// Its width.
    pub const fn columns(&self) -> i32 {
        self.columns
    }

    /// Its height.
    pub const fn rows(&self) -> i32 {
        self.rows
    }

    /// Whether the cell lies within it.
    pub const fn contains(&self, cell: Cell) -> bool {
        (cell.column as u32) < self.columns as u32 && (cell.row as u32) < self.rows as u32
    }

    /// The tile in a cell. Outside the grid there is air.
    pub fn get(&self, cell: Cell) -> Tile {
        if self.contains(cell) { TILES[usize::from(self.symbols[self.index(cell)])] } else { Tile::Air }
    }

    /// Changes a cell, if it lies within the grid.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.symbols[index] = tile.symbol() as u8;
        }
    }

    /// Every cell with its tile, row by row.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let cells = (0..self.rows).flat_map(|row| (0..self.columns).map(move |column| Cell::new(column, row)));
        cells.zip(self.symbols.iter().map(|&symbol| TILES[usize::from(symbol)]))
    }

    /// A row as a level file has it.
    pub(super) fn line(&self, row: i32) -> &str {
        let symbols = &self.symbols[self.index(Cell::new(0, row))..][..self.columns as usize];
        str::from_utf8(symbols).expect("symbols are ASCII")
    }

    /// Every cell that has a tile, row by row.
    pub fn cells_with(&self, tile: Tile) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            self.line(row).match_indices(tile.symbol()).map(move |(column, _)| Cell::new(column as i32, row))
        })
    }

    /// Whether a creature can stand in the cell.
    pub fn has_footing(&self, cell: Cell) -> bool {
        let tile = self.get(cell);
        !tile.is_solid() && tile != Tile::Lava && self.get(cell.offset(0, 1)).is_floor()
    }

    /// Whether ground reaches the top of the view in a column, so that there is no getting over it.
    pub fn is_roofed(&self, column: i32) -> bool {
        const ROWS_IN_VIEW: i32 = 15;
        self.rows >= ROWS_IN_VIEW && self.get(Cell::new(column, 0)) == Tile::Ground
    }

    /// The pipe mouth whose left or lower half is in a cell, if there is one.
    pub fn mouth(&self, cell: Cell) -> Option<Mouth> {
        let width = match (self.get(cell), self.get(cell.offset(1, 0))) {
            (Tile::Mouth(Half::Left), Tile::Mouth(Half::Right)) => 2,
            (Tile::Mouth(Half::Left | Half::Narrow) | Tile::SideMouth(Tier::Lower), _) => 1,
            _ => return None,
        };
        Some(Mouth { cell, outward: self.way_out(cell), width })
    }

    /// The way that a mouth tile opens: away from its pipe, and otherwise up or to the left.
    pub fn way_out(&self, cell: Cell) -> (i32, i32) {
        let lies = matches!(self.get(cell), Tile::SideMouth(_));
        let (right, down) = if lies { (1, 0) } else { (0, 1) };
        let is_pipe = |away: i32| match self.get(cell.offset(right * away, down * away)) {
            Tile::Pipe(_) => !lies,
            Tile::SidePipe(_) => lies,
            _ => false,
        };
        if is_pipe(-1) && !is_pipe(1) { (right, down) } else { (-right, -down) }
    }

    /// The cells that a vine from a block would grow into, from the bottom.
    pub fn vine_from(&self, block: Cell) -> impl Iterator<Item = Cell> {
        let above = (0..block.row).rev().map(move |row| Cell::new(block.column, row));
        above.take_while(|&cell| matches!(self.get(cell), Tile::Air | Tile::Coin | Tile::Support | Tile::Vine))
    }

    /// The cell of the door of the house beyond a flagpole, if there is level ground for one.
    pub fn house_door(&self, flagpole: Cell) -> Option<Cell> {
        let feet = [flagpole, flagpole.offset(0, 1)].into_iter().find(|&cell| self.has_footing(cell.offset(2, 0)))?;
        let door = feet.offset(5, 0);
        let is_clear = |cell: Cell| (0..5).all(|up| !self.get(cell.offset(0, -up)).is_floor());
        (-3..=2).map(|right| door.offset(right, 0)).all(|cell| self.has_footing(cell) && is_clear(cell)).then_some(door)
    }

    const fn index(&self, cell: Cell) -> usize {
        (cell.row * self.columns + cell.column) as usize
    }
}
