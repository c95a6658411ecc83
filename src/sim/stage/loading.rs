//! Setting the stage for a level, and for another area of it.

use super::waking;
use crate::level::{Level, Spot};
use crate::sim::prelude::*;

pub(in crate::sim) fn load(world: &mut World, level: &Level) {
    world.insert_resource(Terrain::new(level));
    world.insert_resource(waking::Placements::new(level));
}

/// Moves the view to a spot in any area at once. Everything but the heroes is put away, and what is there wakes.
pub fn cut_to(world: &mut World, spot: Spot) {
    world.resource_mut::<Terrain>().enter(spot.area);
    let (focus, rules) = (Position::standing_in(spot.cell), world.resource::<Attempt>().rules());
    let scroll = world.resource::<Scroll>().cut_to(focus, rules, world.resource::<Terrain>());
    world.insert_resource(scroll);
    world.run_system_cached(waking::wake_and_put_away).expect("the stage's resources are present");
}
