//! How far jumps go. The arcs come from the rules themselves, played on an empty field.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::editor::play_test::first_hero_position;
use crate::level::{Cell, Object, Spot, Tile};
use crate::sim::{Buttons, Setup, Simulation};
use crate::tools::edit::{Document, Region};

const RUN_UP_TICKS: usize = 90;
const FLIGHT_TICKS: usize = 90;

/// The feet's way from where they leave the ground, and a colour: from a stand, a walk and a run.
pub(super) static ARCS: LazyLock<[(Vec<Vec2>, &str); 3]> = LazyLock::new(|| {
    let (walk, run) = (Buttons::RIGHT, Buttons::RIGHT | Buttons::RUN);
    [(arc(Buttons::empty(), walk), "white"), (arc(walk, walk), "gold2"), (arc(run, run), "red4")]
});

fn arc(run_up: Buttons, flight: Buttons) -> Vec<Vec2> {
    let mut field = Document::default();
    _ = field.resize(0, 80, 30);
    field.clear(0, Region::all_of(&field.area(0).tiles));
    let floor = (0..40).map(|column| Cell::new(column, 10));
    floor.clone().for_each(|cell| field.set_tile(Spot { area: 0, cell }, Tile::Ground));
    field.place(Spot { area: 0, cell: Cell::new(1, 9) }, &Object::Start { at: Cell::default() });
    let mut game = Simulation::new(field.level().clone(), Setup::default());
    game.play([run_up; RUN_UP_TICKS]);
    let feet = |game: &mut Simulation| first_hero_position(game.world_mut()).unwrap_or_default().1;
    let (start, mut arc) = (feet(&mut game), Vec::new());
    for _ in 0..FLIGHT_TICKS {
        game.step(flight | Buttons::JUMP);
        // With the floor gone, the arc goes on below where it began.
        floor
            .clone()
            .for_each(|cell| game.world_mut().resource_mut::<crate::sim::stage::Terrain>().set(cell, Tile::Air));
        arc.push(feet(&mut game) - start);
    }
    arc
}
