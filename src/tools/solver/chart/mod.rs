//! A rough map of how far each place is from the goal, which steers the search and decides nothing.
//!
//! It pictures a hero who moves a cell at a time and has some *air* left: full on a floor, and one less for each cell
//! of a jump. Moves that a real hero needs help for, such as an enemy's back, are dear but not forbidden. Water, vines
//! and the paths of lifts count as floor. Pipes, drops and springs are *links* from one place to another.
//!
//! A level with vine blocks is charted in *layers*: one as it starts, and one for each block with its vine grown.

mod links;
mod survey;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

pub(super) use survey::holders;
use survey::{Room, SKY};

use super::Aim;

use crate::level::{Cell, Level, Prize, Spot};

/// The air of a hero who stands.
pub const FULL_AIR: u8 = 7;
/// A hero can rise while it has more air than this.
pub const APEX_AIR: u8 = 2;

/// The cost of a column. Every other cost is below `BUCKETS`.
pub const ACROSS: u32 = 8;
const UP: u32 = 1;
/// The extra for a row under water.
const SWIM: u32 = 5;
/// A level whose areas have more cells than this, with their borders, is not charted.
const MOST_CELLS: usize = 9_000_000;
/// Links beyond this many are left out.
const MOST_LINKS: usize = 200_000;
/// Vine blocks are left out beyond this many, and once the layers would have too many cells.
const MOST_VINES: usize = 4;
/// The extra for the last row of a jump, which needs a run-up.
const RUN_UP: u32 = 8;
const HELPED: u32 = 100;
const BUCKETS: usize = 128;
/// The cost of a place from which no way is known.
pub const LOST: u32 = 1 << 26;

/// The best that is known from one place: its cost to the goal, above five bits for the first move.
#[derive(Debug, Clone, Copy)]
pub struct Advice(u32);

impl Advice {
    const fn new(cost: u32, right: isize, down: isize) -> Self {
        Self(cost << 5 | ((right + 1) << 2 | (down + 1)) as u32)
    }

    const LINK: u32 = 1 << 4;

    /// Whether the first move is into a link.
    pub const fn is_link(self) -> bool {
        self.0 & Self::LINK != 0
    }

    pub const fn cost(self) -> u32 {
        self.0 >> 5
    }

    /// In cells to the right and down; no move at the goal.
    pub const fn first_move(self) -> (i32, i32) {
        ((self.0 >> 2 & 3) as i32 - 1, (self.0 & 3) as i32 - 1)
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
    /// The stride of the cell's sheet.
    stride: u16,
    air: u8,
}

/// A way in to a link: from where, at what cost, and by which move.
#[derive(Clone, Copy)]
struct Link {
    from: State,
    cost: u32,
    way: (isize, isize),
}

/// The steps of making a chart. Each that takes long in a large level can be left and taken up again.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// The next column of a sheet gets its rooms.
    Rooms {
        sheet: usize,
        column: i32,
    },
    /// A sheet's airs are measured, from the bottom. This many rows are done.
    Airs {
        sheet: usize,
        rows: usize,
    },
    Spreading,
}

pub struct Chart {
    level: Arc<Level>,
    aim: Aim,
    step: Step,
    cells: usize,
    /// Layer by layer, one for each area.
    sheets: Vec<Sheet>,
    areas: usize,
    /// The block whose vine is grown in each layer after the first.
    vines: Vec<Spot>,
    rooms: Vec<Room>,
    /// For each cell, one more than the most air that a jump from a floor can have there; 0 if it is blocked.
    airs: Vec<u8>,
    advice: Vec<[Advice; FULL_AIR as usize + 1]>,
    /// For each cell and air that a link leads to, the ways in.
    links: HashMap<(u32, u8), Vec<Link>>,
    link_count: usize,
    /// Dijkstra's queue, backward from the goal: a ring of buckets, one for each cost from `settled` on.
    queue: [Vec<State>; BUCKETS],
    queued: usize,
    settled: u32,
}

impl Chart {
    /// A chart that has yet to [`Self::spread`].
    pub fn new(level: Arc<Level>, aim: Aim) -> Self {
        let sheet_cells = |sheet: &Sheet| (sheet.columns as usize + 2) * sheet.stride() as usize;
        let layer: Vec<Sheet> = level
            .areas
            .iter()
            .map(|area| Sheet { first: 0, columns: area.tiles.columns(), rows: area.tiles.rows() })
            .collect();
        let most_layers = MOST_CELLS / layer.iter().map(sheet_cells).sum::<usize>();
        let vine_blocks = holders(&level, |_, prize| prize == Prize::Vine);
        let vines: Vec<Spot> = vine_blocks.take(MOST_VINES.min(most_layers.saturating_sub(1))).collect();
        let (mut sheets, mut cells) = (layer.repeat(1 + vines.len()), 0);
        for sheet in &mut sheets {
            sheet.first = cells;
            cells += sheet_cells(sheet);
        }
        let room = if cells > MOST_CELLS { 0 } else { cells };
        Self {
            areas: level.areas.len(),
            level,
            aim,
            step: Step::Rooms { sheet: 0, column: -1 },
            cells,
            sheets,
            vines,
            rooms: Vec::with_capacity(room),
            airs: Vec::with_capacity(room),
            advice: Vec::with_capacity(room),
            links: HashMap::new(),
            link_count: 0,
            queue: [const { Vec::new() }; _],
            queued: 0,
            settled: 0,
        }
    }

    /// Whether it will never be complete.
    pub const fn is_too_large(&self) -> bool {
        self.cells > MOST_CELLS
    }

    /// The memory that it takes, in bytes.
    pub const fn size(&self) -> usize {
        self.cells * (size_of::<[Advice; FULL_AIR as usize + 1]>() + 2)
    }

    /// Takes the next small step before the spreading, and returns the number of places that it dealt with.
    fn prepare(&mut self) -> usize {
        let level = self.level.clone();
        match self.step {
            Step::Rooms { sheet, column } if sheet < self.sheets.len() => {
                let Sheet { columns, rows, .. } = self.sheets[sheet];
                let area = &level.areas[sheet % self.areas];
                self.rooms.extend((-SKY - 1..=rows).map(|row| survey::room_in(area, Cell::new(column, row))));
                self.advice.resize(self.rooms.len(), [Advice::new(LOST, 1, 0); _]);
                self.airs.resize(self.rooms.len(), 0);
                let (sheet, column) = if column < columns { (sheet, column + 1) } else { (sheet + 1, -1) };
                self.step = Step::Rooms { sheet, column };
                rows as usize
            }
            Step::Rooms { .. } => {
                (0..=self.vines.len()).for_each(|layer| self.survey(&level, layer));
                self.step = Step::Airs { sheet: 0, rows: 0 };
                1
            }
            Step::Airs { sheet, rows } if sheet < self.sheets.len() => {
                let (own, last) = (self.sheets[sheet], self.sheets[sheet].stride() as usize - 2);
                self.measure_airs(own, last - rows);
                let (sheet, rows) = if rows + 1 < last { (sheet, rows + 1) } else { (sheet + 1, 0) };
                self.step = Step::Airs { sheet, rows };
                own.columns as usize
            }
            Step::Airs { .. } | Step::Spreading => {
                for layer in 0..=self.vines.len() {
                    for (spot, air) in
                        survey::targets(&level, self.aim).flat_map(|it| (0..=FULL_AIR).map(move |air| (it, air)))
                    {
                        if let Some(state) = self.state(layer, spot, air) {
                            self.offer(state, Advice::new(0, 0, 0));
                        }
                    }
                }
                self.step = Step::Spreading;
                1
            }
        }
    }

    fn state(&self, layer: usize, spot: Spot, air: u8) -> Option<State> {
        let sheet = self.sheets[layer * self.areas + spot.area as usize];
        Some(State { cell: sheet.index(spot.cell)? as u32, stride: sheet.stride() as u16, air })
    }

    /// How many cells each layer has.
    pub const fn layer_cells(&self) -> usize {
        self.rooms.len() / (1 + self.vines.len())
    }

    /// A number for a spot that no other has, and the advice for a hero there, in the best layer whose vine
    /// `has_grown`. Far above the area, both are those of the highest row. Below it there are none, unless that is
    /// the way to go.
    pub fn advice(&self, spot: Spot, air: u8, has_grown: impl Fn(Spot) -> bool) -> Option<(usize, Advice)> {
        let in_layer = |layer: usize| {
            let sheet = self.sheets[layer * self.areas + spot.area as usize];
            let index = sheet.index(Cell::new(spot.cell.column, spot.cell.row.clamp(-SKY, sheet.rows - 1)))?;
            let advice = self.advice[index][usize::from(air.min(self.airs[index].max(1) - 1))];
            (spot.cell.row < sheet.rows || advice.is_link()).then_some((index, advice))
        };
        let grown = (1..).zip(&self.vines).filter(|(_, block)| has_grown(**block)).map(|(layer, _)| layer);
        grown.chain([0]).filter_map(in_layer).min_by_key(|(_, advice)| advice.cost())
    }

    /// Works out the advice for up to this many more places. Returns whether the chart is complete.
    pub fn spread(&mut self, mut places: u32) -> bool {
        while self.step != Step::Spreading {
            if places == 0 || self.is_too_large() {
                return false;
            }
            places = places.saturating_sub(self.prepare() as u32);
        }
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

    /// Most cells are out of any jump's reach, and need advice only for a hero with no air.
    fn measure_airs(&mut self, sheet: Sheet, row: usize) {
        let stride = sheet.stride() as usize;
        let cells = (1..=sheet.columns as usize).map(|column| sheet.first + column * stride + row);
        for cell in cells.clone().chain(cells.rev()) {
            let room = self.rooms[cell];
            let least = if room.intersects(Room::FOOTING | Room::LOFT) { FULL_AIR + 1 } else { self.airs[cell].max(1) };
            let sources = [cell - stride, cell + stride, cell + 1 - stride, cell + 1, cell + 1 + stride];
            let most = sources.into_iter().fold(least, |most, source| most.max(self.airs[source].saturating_sub(1)));
            self.airs[cell] = most * u8::from(room.contains(Room::OPEN));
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
        if room.contains(Room::LINK_EXIT) {
            for link in self.links.remove(&(state.cell, state.air)).unwrap_or_default() {
                self.offer(link.from, Advice(Advice::new(cost + link.cost, link.way.0, link.way.1).0 | Advice::LINK));
            }
        }
        if state.air == FULL_AIR {
            // Whatever air a hero arrives with, it can land and have all of it.
            if room.contains(Room::FOOTING) {
                (0..FULL_AIR).for_each(|air| self.offer(State { air, ..state }, advice));
            }
            return;
        }
        let cell = |right: isize, down: isize| (state.cell as isize + right * state.stride as isize + down) as u32;
        let swim = if room.contains(Room::WATER) { SWIM } else { 0 };
        let rising = match state.air {
            ..APEX_AIR => None,
            APEX_AIR => Some(UP + RUN_UP + swim),
            _ => Some(UP + swim),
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
                offer(1, 0..FULL_AIR + 1, u32::from(right == 0) + swim);
            }
            if state.air == 0 && can_cross {
                offer(-1, 0..APEX_AIR + 1, HELPED);
                offer(0, 0..1, HELPED);
            }
        }
    }
}
