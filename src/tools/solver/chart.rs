//! A rough map of how far each place is from the goal, which steers the search and decides nothing.
//!
//! It pictures a hero who moves a cell at a time and has some *air* left: full on a floor, and one less for each cell
//! of a jump. Moves that a real hero needs help for, such as an enemy's back, are dear but not forbidden.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::level::{Cell, Grid, Level, Object, Spot, Tile};

/// The air of a hero who stands.
pub const FULL_AIR: u8 = 7;
/// A hero can rise while it has more air than this.
pub const APEX_AIR: u8 = 2;
const AIRS: usize = FULL_AIR as usize + 1;
/// Rows of sky above an area that a jump can use.
const SKY: i32 = 4;

/// Costs are in tenths of a tick.
pub const ACROSS: u32 = 64;
const UP: u32 = 12;
const DOWN: u32 = 2;
const PIPE: u32 = 400;
/// The extra for the last row of a jump, which needs a run-up.
const RUN_UP: u32 = 60;
const HELPED: u32 = 900;
/// The cost of a place from which no way is known.
pub const LOST: u32 = u32::MAX / 2;

/// The best that is known from one place.
#[derive(Debug, Clone, Copy)]
pub struct Advice {
    /// To the goal.
    pub cost: u32,
    /// The first move, in cells; none at the goal and at a pipe.
    pub right: i8,
    pub down: i8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Room {
    Blocked,
    Open,
    Footing,
    /// Open to a hero who comes from the side or from below, but a floor from above.
    Platform,
    PlatformWithFooting,
}

struct Sheet {
    first: usize,
    columns: i32,
    rows: i32,
}

pub struct Chart {
    sheets: Vec<Sheet>,
    rooms: Vec<Room>,
    advice: Vec<Advice>,
}

type Queue = BinaryHeap<Reverse<(u32, u32, Cell, u8)>>;

impl Chart {
    pub fn new(level: &Level) -> Self {
        let mut chart = Self { sheets: Vec::new(), rooms: Vec::new(), advice: Vec::new() };
        for area in &level.areas {
            let (columns, rows) = (area.tiles.columns(), area.tiles.rows());
            chart.sheets.push(Sheet { first: chart.rooms.len(), columns, rows });
            let cells = (0..columns).flat_map(|column| (-SKY..rows).map(move |row| Cell::new(column, row)));
            chart.rooms.extend(cells.map(|cell| room_in(&area.tiles, cell)));
        }
        chart.advice = vec![Advice { cost: LOST, right: 1, down: 0 }; chart.rooms.len() * AIRS];

        let (mut queue, mut pipes) = (Queue::new(), Vec::new());
        for (spot, object) in level.objects() {
            match *object {
                Object::Lift { at, to, width } => chart.add_lift(spot.area, at, to, width),
                Object::Pipe { at, ref area, to } => {
                    let Some(area) = level.area_named(area, spot.area) else { continue };
                    let tiles = &level.areas[area as usize].tiles;
                    let outward = tiles.mouth_width(to).map_or(0, |_| if tiles.mouth_hangs(to) { 1 } else { -1 });
                    pipes.push((Spot { area, cell: to.offset(0, outward) }, Spot { cell: at.offset(0, -1), ..spot }));
                }
                _ => {}
            }
        }
        for (spot, _) in level.objects().filter(|(_, object)| object.is_goal()) {
            for (row, air) in
                (-SKY..chart.sheets[spot.area as usize].rows).flat_map(|row| (0..=FULL_AIR).map(move |air| (row, air)))
            {
                chart.offer(
                    &mut queue,
                    spot.area,
                    Cell::new(spot.cell.column, row),
                    air,
                    Advice { cost: 0, right: 0, down: 0 },
                );
            }
        }
        chart.spread(queue, &pipes);
        chart
    }

    /// A number for each cell that a hero can be in, below [`Self::cells`].
    pub fn index(&self, area: u32, cell: Cell) -> Option<usize> {
        let sheet = &self.sheets[area as usize];
        let is_inside = (0..sheet.columns).contains(&cell.column) && (-SKY..sheet.rows).contains(&cell.row);
        is_inside.then(|| sheet.first + (cell.column * (sheet.rows + SKY) + cell.row + SKY) as usize)
    }

    pub const fn cells(&self) -> usize {
        self.rooms.len()
    }

    /// The advice for a hero with this much air. Far above the area it is that of the highest row.
    pub fn advice(&self, area: u32, cell: Cell, air: u8) -> Option<(usize, Advice)> {
        let index = self.index(area, Cell::new(cell.column, cell.row.max(-SKY)))?;
        Some((index, self.advice[index * AIRS + usize::from(air)]))
    }

    fn room(&self, area: u32, cell: Cell) -> Room {
        self.index(area, cell).map_or(Room::Blocked, |index| self.rooms[index])
    }

    fn add_lift(&mut self, area: u32, from: Cell, to: Cell, width: u8) {
        let steps = (to.column - from.column).abs().max((to.row - from.row).abs()).max(1);
        for (step, right) in (0..=steps).flat_map(|step| (0..width.into()).map(move |right| (step, right))) {
            let cell =
                from.offset((to.column - from.column) * step / steps + right, (to.row - from.row) * step / steps - 1);
            if let Some(index) = self.index(area, cell).filter(|&index| self.rooms[index] == Room::Open) {
                self.rooms[index] = Room::Footing;
            }
        }
    }

    fn offer(&mut self, queue: &mut Queue, area: u32, cell: Cell, air: u8, advice: Advice) {
        let Some(index) = self.index(area, cell).filter(|&index| self.rooms[index] != Room::Blocked) else { return };
        let known = &mut self.advice[index * AIRS + usize::from(air)];
        if advice.cost < known.cost {
            *known = advice;
            queue.push(Reverse((advice.cost, area, cell, air)));
        }
    }

    /// Dijkstra's search, backward from the goal. `pipes` pairs each way out with its way in.
    fn spread(&mut self, mut queue: Queue, pipes: &[(Spot, Spot)]) {
        while let Some(Reverse((cost, area, cell, air))) = queue.pop() {
            let Some((index, _)) = self.advice(area, cell, air).filter(|(_, advice)| advice.cost == cost) else {
                continue;
            };
            let room = self.rooms[index];
            if air == FULL_AIR && matches!(room, Room::Footing | Room::PlatformWithFooting) {
                // Whatever air a hero arrives with, it can land and have all of it.
                let advice = self.advice[index * AIRS + usize::from(air)];
                (0..FULL_AIR)
                    .for_each(|less| self.offer(&mut queue, area, cell, less, Advice { cost: cost + 1, ..advice }));
            }
            if air == 0 {
                for (_, entrance) in pipes.iter().filter(|(exit, _)| *exit == Spot { area, cell }) {
                    let advice = Advice { cost: cost + PIPE, right: 0, down: 0 };
                    (0..2).for_each(|right| {
                        self.offer(&mut queue, entrance.area, entrance.cell.offset(right, 0), FULL_AIR, advice)
                    });
                }
            }
            for (right, down) in [(1, 0), (-1, 0), (1, -1), (-1, -1), (0, -1), (1, 1), (-1, 1), (0, 1)] {
                let from = cell.offset(-right, -down);
                let is_open = |cell| self.room(area, cell) != Room::Blocked;
                let is_clear =
                    is_open(from) && is_open(from.offset(0, down.min(0))) && is_open(from.offset(right, down.min(0)));
                if !is_clear || (down > 0 && matches!(room, Room::Platform | Room::PlatformWithFooting)) {
                    continue;
                }
                let base = cost + ACROSS * right.unsigned_abs();
                let mut offer = |had: u8, extra: u32| {
                    self.offer(
                        &mut queue,
                        area,
                        from,
                        had,
                        Advice { cost: base + extra, right: right as i8, down: down as i8 },
                    );
                };
                match (down, air) {
                    (1, 0) => (0..=FULL_AIR).for_each(|had| offer(had, DOWN)),
                    (1, _) | (_, FULL_AIR) => {}
                    (0, _) => offer(air + 1, 0),
                    (_, APEX_AIR) => offer(air + 1, UP + RUN_UP),
                    (_, APEX_AIR..) => offer(air + 1, UP),
                    _ => {}
                }
                if down <= 0 && air == 0 {
                    (0..=APEX_AIR).for_each(|had| offer(had, HELPED));
                }
            }
        }
    }
}

fn room_in(tiles: &Grid, cell: Cell) -> Room {
    let (tile, below) = (tiles.get(Cell::new(cell.column, cell.row)), tiles.get(cell.offset(0, 1)));
    let is_roof = cell.row < 0 && tiles.get(Cell::new(cell.column, 0)) == Tile::Ground;
    // A hidden block is a floor once it has been found.
    match (tile, below.is_floor() || below.is_ceiling()) {
        _ if tile.is_solid() || tile == Tile::Lava || is_roof => Room::Blocked,
        (Tile::Platform, true) => Room::PlatformWithFooting,
        (Tile::Platform, false) => Room::Platform,
        (_, true) => Room::Footing,
        (_, false) => Room::Open,
    }
}
