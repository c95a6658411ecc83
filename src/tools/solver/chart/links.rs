//! Charts what is not plain tiles: pipes, vines, springs and lifts.

use std::collections::BTreeSet;

use super::survey::Room;
use super::{Chart, FULL_AIR, Link, MOST_LINKS, SKY};
use crate::level::{Cell, Level, Object, Spot};

const PIPE_COST: u32 = 50;
const SPRING_COST: u32 = 10;
const VINE_BLOCK_COST: u32 = 20;
/// A spring is as good as a jump from this many rows above it.
const SPRING_ROWS: i32 = 6;

impl Chart {
    /// Adds a level's objects to a layer, and the layer's vine.
    pub(super) fn survey(&mut self, level: &Level, layer: usize) {
        if let Some(&block) = layer.checked_sub(1).map(|index| &self.vines[index]) {
            for cell in level.areas[block.area as usize].tiles.vine_from(block.cell) {
                self.mark(layer, Spot { cell, ..block }, Room::FOOTING);
            }
            // Hitting the block leads from the first layer to this one.
            let under = Spot { cell: block.cell.offset(0, 1), ..block };
            for air in super::APEX_AIR..=FULL_AIR {
                self.link((0, under, air), (layer, under, 0), VINE_BLOCK_COST, (0, -1));
            }
        }
        let drops = level.objects().filter(|(_, object)| matches!(object, Object::Drop { .. }));
        let drops: BTreeSet<(u32, i32)> = drops.map(|(spot, _)| (spot.area, spot.cell.column)).collect();
        for (spot, object) in level.objects() {
            let rows = level.areas[spot.area as usize].tiles.rows();
            let mut lift = |from: Cell, to: Cell, width: u8| self.add_lift(layer, spot.area, (from, to), width);
            match *object {
                Object::Lift { at, to, width } | Object::Ferry { at, to, width } => lift(at, to, width),
                Object::FallingLift { at, width } => lift(at, at, width),
                Object::EndlessLift { at, width, .. } => {
                    lift(Cell { row: 0, ..at }, Cell { row: rows - 1, ..at }, width)
                }
                Object::BalanceLift { at, to, top, width } => {
                    // Each can be raised by riding the other, though not all the way.
                    [at, to]
                        .into_iter()
                        .for_each(|home| lift(home, Cell { row: (top + home.row + 2) / 2, ..home }, width));
                }
                Object::RedKoopa { at, wings: true } => lift(at, at.offset(0, 6), 1),
                Object::FlyingKoopa { at, to } => lift(at, to, 1),
                Object::Spring { at } => {
                    let tiles = &level.areas[spot.area as usize].tiles;
                    let clear = (1..=SPRING_ROWS).take_while(|up| !tiles.get(at.offset(0, -up)).is_solid()).count();
                    let loft = Spot { cell: Cell { row: (at.row - clear as i32).max(-SKY), ..at }, ..spot };
                    self.mark(layer, loft, Room::LOFT);
                    self.link(
                        (layer, Spot { cell: at.offset(0, -1), ..spot }, 0),
                        (layer, loft, FULL_AIR),
                        SPRING_COST,
                        (0, 1),
                    );
                }
                _ => self.add_passage(level, layer, (spot, object), &drops),
            }
        }
    }

    /// `drops` has the area and column of each drop.
    fn add_passage(
        &mut self,
        level: &Level,
        layer: usize,
        (spot, object): (Spot, &Object),
        drops: &BTreeSet<(u32, i32)>,
    ) {
        let Some(to) = level.destination(object, spot.area).filter(|_| self.link_count < MOST_LINKS) else { return };
        let (tiles, at) = (&level.areas[spot.area as usize].tiles, spot.cell);
        let mouth = level.areas[to.area as usize].tiles.mouth(to.cell);
        let exit = Spot { cell: mouth.and_then(|mouth| mouth.doorstep().next()).unwrap_or(to.cell), ..to };
        let any_air = 0..=FULL_AIR;
        let (cells, airs, way): (Vec<Cell>, _, _) = match (object, tiles.mouth(at)) {
            (Object::Vine { .. }, _) => {
                let is_vine =
                    |cell| self.state(layer, Spot { cell, ..spot }, 0).map(|state| self.rooms[state.cell as usize]);
                if !is_vine(Cell { row: 0, ..at }).is_some_and(|room| room.contains(Room::FOOTING)) {
                    return;
                }
                (vec![Cell { row: 0, ..at }, Cell { row: -1, ..at }], any_air, (0, -1))
            }
            (Object::Drop { .. }, _) => {
                let leads_there = |&column: &i32| column == at.column || !drops.contains(&(spot.area, column));
                let bottom = (at.column..tiles.columns())
                    .take_while(leads_there)
                    .map(|column| Cell::new(column, tiles.rows() - 1));
                (bottom.collect(), any_air, (0, 1))
            }
            (_, Some(mouth)) => {
                let (right, down) = mouth.outward;
                let airs = if down > 0 { super::APEX_AIR..=FULL_AIR } else { FULL_AIR..=FULL_AIR };
                // A super hero's feet are a row further from a hanging mouth.
                let further = mouth.doorstep().filter(|_| down > 0).map(|cell| cell.offset(0, 1));
                (mouth.doorstep().chain(further).collect(), airs, (-right as isize, -down as isize))
            }
            (_, None) => return,
        };
        for (cell, air) in cells.into_iter().flat_map(|cell| airs.clone().map(move |air| (cell, air))) {
            self.link((layer, Spot { cell, ..spot }, air), (layer, exit, 0), PIPE_COST, way);
        }
    }

    /// Each end is a layer, a spot and some air.
    fn link(&mut self, from: (usize, Spot, u8), to: (usize, Spot, u8), cost: u32, way: (isize, isize)) {
        if let (Some(from), Some(exit)) = (self.state(from.0, from.1, from.2), self.state(to.0, to.1, to.2)) {
            self.link_count += 1;
            self.rooms[exit.cell as usize] |= Room::LINK_EXIT;
            self.links.entry((exit.cell, exit.air)).or_default().push(Link { from, cost, way });
        }
    }

    fn mark(&mut self, layer: usize, spot: Spot, room: Room) {
        if let Some(state) = self.state(layer, spot, 0) {
            self.rooms[state.cell as usize] |= room;
        }
    }

    fn add_lift(&mut self, layer: usize, area: u32, (from, to): (Cell, Cell), width: u8) {
        let steps = (to.column - from.column).abs().max((to.row - from.row).abs()).max(1);
        for (step, right) in (0..=steps).flat_map(|step| (0..width.into()).map(move |right| (step, right))) {
            let cell =
                from.offset((to.column - from.column) * step / steps + right, (to.row - from.row) * step / steps - 1);
            self.mark(layer, Spot { area, cell }, Room::FOOTING);
        }
    }
}
