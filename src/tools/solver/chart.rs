//! A rough map of how far each place is from the goal, which steers the search and decides nothing.
//!
//! It pictures a hero who moves a cell at a time and has some *air* left: full on a floor, and one less for each cell
//! of a jump. Moves that a real hero needs help for, such as an enemy's back, are dear but not forbidden.

use std::collections::HashMap;
use std::ops::Range;

use crate::level::{Cell, Grid, Level, Object, Tile};

/// The air of a hero who stands.
pub const FULL_AIR: u8 = 7;
/// A hero can rise while it has more air than this.
pub const APEX_AIR: u8 = 2;
/// Rows of sky above an area that a jump can use.
const SKY: i32 = 3;

/// The cost of a column. Every other cost is below `BUCKETS`.
pub const ACROSS: u32 = 8;
const UP: u32 = 1;
const PIPE: u32 = 50;
/// The extra for the last row of a jump, which needs a run-up.
const RUN_UP: u32 = 8;
const HELPED: u32 = 100;
const BUCKETS: usize = 128;
/// The cost of a place from which no way is known.
pub const LOST: u32 = 1 << 26;

/// The best that is known from one place: its cost to the goal, above four bits for the first move.
#[derive(Debug, Clone, Copy)]
pub struct Advice(u32);

impl Advice {
    const fn new(cost: u32, right: isize, down: isize) -> Self {
        Self(cost << 4 | ((right + 1) << 2 | (down + 1)) as u32)
    }

    pub const fn cost(self) -> u32 {
        self.0 >> 4
    }

    /// In cells to the right and down; no move at the goal and on a pipe.
    pub const fn first_move(self) -> (i32, i32) {
        ((self.0 >> 2 & 3) as i32 - 1, (self.0 & 3) as i32 - 1)
    }
}

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, PartialEq, Eq)]
    struct Room: u8 {
        const OPEN = 1;
        const FOOTING = 1 << 1;
        /// It cannot be entered from above.
        const PLATFORM = 1 << 2;
        const PIPE_EXIT = 1 << 3;
    }
}

/// Where an area's cells are. They go column by column, with a blocked border all round.
#[derive(Clone, Copy)]
struct Sheet {
    first: usize,
    columns: i32,
    rows: i32,
}

impl Sheet {
    const fn stride(self) -> isize {
        (self.rows + SKY + 2) as isize
    }

    fn index(self, cell: Cell) -> Option<usize> {
        let is_inside = (0..self.columns).contains(&cell.column) && (-SKY..self.rows).contains(&cell.row);
        is_inside
            .then(|| self.first + ((cell.column as isize + 1) * self.stride()) as usize + (cell.row + SKY + 1) as usize)
    }
}

#[derive(Clone, Copy)]
struct State {
    cell: u32,
    /// That of the cell's sheet.
    stride: u16,
    air: u8,
}

pub struct Chart {
    sheets: Vec<Sheet>,
    rooms: Vec<Room>,
    /// For each cell, one more than the most air that a jump from a floor can have there; 0 if it is blocked.
    airs: Vec<u8>,
    advice: Vec<[Advice; FULL_AIR as usize + 1]>,
    /// For each way out of a pipe, the ways in.
    pipes: HashMap<u32, Vec<State>>,
    /// Dijkstra's queue, backward from the goal: a ring of buckets, one for each cost from `settled` on.
    queue: [Vec<State>; BUCKETS],
    queued: usize,
    settled: u32,
}

impl Chart {
    /// A chart that has yet to [`Self::spread`].
    pub fn new(level: &Level) -> Self {
        let (mut sheets, mut rooms) = (Vec::new(), Vec::new());
        for tiles in level.areas.iter().map(|area| &area.tiles) {
            sheets.push(Sheet { first: rooms.len(), columns: tiles.columns(), rows: tiles.rows() });
            for column in -1..=tiles.columns() {
                rooms.extend((-SKY - 1..=tiles.rows()).map(|row| room_in(tiles, Cell::new(column, row))));
            }
        }
        let advice = vec![[Advice::new(LOST, 1, 0); _]; rooms.len()];
        let mut chart = Self {
            sheets,
            airs: Vec::new(),
            rooms,
            advice,
            pipes: HashMap::new(),
            queue: [const { Vec::new() }; _],
            queued: 0,
            settled: 0,
        };
        for (spot, object) in level.objects() {
            let sheet = chart.sheets[spot.area as usize];
            match *object {
                Object::Lift { at, to, width } => chart.add_lift(sheet, at, to, width),
                Object::RedKoopa { at, wings: true } => chart.add_lift(sheet, at, at.offset(0, 6), 1),
                _ => {}
            }
        }
        chart.measure_airs();
        for (spot, object) in level.objects() {
            let sheet = chart.sheets[spot.area as usize];
            let standing =
                |cell| Some(State { cell: sheet.index(cell)? as u32, stride: sheet.stride() as u16, air: FULL_AIR });
            match *object {
                Object::Pipe { at, ref area, to } => {
                    let Some(area) = level.area_named(area, spot.area).map(|area| area as usize) else { continue };
                    let tiles = &level.areas[area].tiles;
                    let outward = tiles.mouth_width(to).map_or(0, |_| if tiles.mouth_hangs(to) { 1 } else { -1 });
                    let Some(exit) = chart.sheets[area].index(to.offset(0, outward)) else { continue };
                    chart.rooms[exit] |= Room::PIPE_EXIT;
                    chart
                        .pipes
                        .entry(exit as u32)
                        .or_default()
                        .extend([0, 1].into_iter().filter_map(|right| standing(at.offset(right, -1))));
                }
                _ if object.is_goal() => {
                    for state in (-SKY..sheet.rows).filter_map(|row| standing(Cell::new(spot.cell.column, row))) {
                        (0..=FULL_AIR).for_each(|air| chart.offer(State { air, ..state }, Advice::new(0, 0, 0)));
                    }
                }
                _ => {}
            }
        }
        chart
    }

    pub const fn cells(&self) -> usize {
        self.rooms.len()
    }

    /// A number below [`Self::cells`] for a cell, and the advice for a hero in it. Far above the area, both are those
    /// of the highest row; below it there are none.
    pub fn advice(&self, area: u32, cell: Cell, air: u8) -> Option<(usize, Advice)> {
        let index = self.sheets[area as usize].index(Cell::new(cell.column, cell.row.max(-SKY)))?;
        Some((index, self.advice[index][usize::from(air.min(self.airs[index].max(1) - 1))]))
    }

    /// Works out the advice for up to this many more places. Returns whether the chart is complete.
    pub fn spread(&mut self, places: u32) -> bool {
        for _ in 0..places {
            if self.queued == 0 {
                return true;
            }
            let Some(state) = self.queue[self.settled as usize % BUCKETS].pop() else {
                self.settled += 1;
                continue;
            };
            self.queued -= 1;
            let advice = self.advice[state.cell as usize][usize::from(state.air)];
            if advice.cost() == self.settled {
                self.offer_ways_into(state, advice);
            }
        }
        self.queued == 0
    }

    fn add_lift(&mut self, sheet: Sheet, from: Cell, to: Cell, width: u8) {
        let steps = (to.column - from.column).abs().max((to.row - from.row).abs()).max(1);
        for (step, right) in (0..=steps).flat_map(|step| (0..width.into()).map(move |right| (step, right))) {
            let cell =
                from.offset((to.column - from.column) * step / steps + right, (to.row - from.row) * step / steps - 1);
            sheet.index(cell).into_iter().for_each(|index| self.rooms[index] |= Room::FOOTING);
        }
    }

    /// Most cells are out of any jump's reach, and need advice only for a hero with no air.
    fn measure_airs(&mut self) {
        let least = |room: &Room| {
            u8::from(room.contains(Room::OPEN)) * if room.contains(Room::FOOTING) { FULL_AIR + 1 } else { 1 }
        };
        self.airs = self.rooms.iter().map(least).collect();
        for sheet in &self.sheets {
            let stride = sheet.stride() as usize;
            for row in (1..stride - 1).rev() {
                let cells = (1..=sheet.columns as usize).map(|column| sheet.first + column * stride + row);
                for cell in cells.clone().chain(cells.rev()) {
                    let sources = [cell - stride, cell + stride, cell + 1 - stride, cell + 1, cell + 1 + stride];
                    let most = sources
                        .into_iter()
                        .fold(self.airs[cell], |most, source| most.max(self.airs[source].saturating_sub(1)));
                    self.airs[cell] = most * self.airs[cell].min(1);
                }
            }
        }
    }

    #[inline]
    fn offer(&mut self, state: State, advice: Advice) {
        let known = &mut self.advice[state.cell as usize][usize::from(state.air)];
        if state.air < self.airs[state.cell as usize] && advice.cost() < known.cost() {
            *known = advice;
            self.queue[advice.cost() as usize % BUCKETS].push(state);
            self.queued += 1;
        }
    }

    fn offer_ways_into(&mut self, state: State, advice: Advice) {
        let (room, cost) = (self.rooms[state.cell as usize], advice.cost());
        if state.air == FULL_AIR {
            // Whatever air a hero arrives with, it can land and have all of it.
            if room.contains(Room::FOOTING) {
                (0..FULL_AIR).for_each(|air| self.offer(State { air, ..state }, advice));
            }
            return;
        }
        if state.air == 0 && room.contains(Room::PIPE_EXIT) {
            for entrance in self.pipes.remove(&state.cell).unwrap_or_default() {
                self.offer(entrance, Advice::new(cost + PIPE, 0, 0));
            }
        }

        let cell = |right: isize, down: isize| (state.cell as isize + right * state.stride as isize + down) as u32;
        let rising = match state.air {
            ..APEX_AIR => None,
            APEX_AIR => Some(UP + RUN_UP),
            _ => Some(UP),
        };
        for right in [1isize, -1, 0] {
            let cost = cost + ACROSS * right.unsigned_abs() as u32;
            let is_open = |right, down| self.rooms[cell(right, down) as usize].contains(Room::OPEN);
            // A diagonal move goes up first, or down last.
            let (can_cross, can_drop) = (is_open(-right, 0), is_open(0, -1) && !room.contains(Room::PLATFORM));
            let mut offer = |down: isize, airs: Range<u8>, extra: u32| {
                let (cell, advice) = (cell(-right, -down), Advice::new(cost + extra, right, down));
                (airs.start..airs.end.min(self.airs[cell as usize]))
                    .for_each(|air| self.offer(State { cell, air, ..state }, advice));
            };
            let one_more = state.air + 1..state.air + 2;
            if can_cross && right != 0 {
                offer(0, one_more.clone(), 0);
            }
            if let Some(extra) = rising.filter(|_| can_cross) {
                offer(-1, one_more, extra);
            }
            if state.air == 0 && can_drop {
                offer(1, 0..FULL_AIR + 1, u32::from(right == 0));
            }
            if state.air == 0 && can_cross {
                offer(-1, 0..APEX_AIR + 1, HELPED);
                offer(0, 0..1, HELPED);
            }
        }
    }
}

fn room_in(tiles: &Grid, cell: Cell) -> Room {
    let (tile, below) = (tiles.get(cell), tiles.get(cell.offset(0, 1)));
    let is_inside = (0..tiles.columns()).contains(&cell.column) && (-SKY..tiles.rows()).contains(&cell.row);
    let is_roof = cell.row < 0 && tiles.is_roofed(cell.column);
    let mut room = Room::empty();
    room.set(Room::OPEN, is_inside && !is_roof && !tile.is_solid() && tile != Tile::Lava);
    // A hidden block is a floor once it has been found.
    room.set(Room::FOOTING, below.is_floor() || below.is_ceiling());
    room.set(Room::PLATFORM, tile == Tile::Platform);
    room
}
