//! The level as it is now: its terrain, the part of it in view, and which of its objects are awake.

mod party;
mod scroll;
mod terrain;
mod waking;

use bevy::prelude::*;

pub use scroll::{Scroll, VIEW_HEIGHT, VIEW_WIDTH};
pub use terrain::{Content, Part, Terrain};
pub use waking::{Placed, Woke, wake_within};

use super::state::RegisterState;
use super::{Attempt, Position, Tick, TickSet};
use crate::level::{Level, Spot};

/// Keeps the terrain, scrolls the view, and wakes objects as it nears them.
pub struct StagePlugin;

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        app.register_journaled::<Terrain>().register_state_resource::<Scroll>().add_plugins(waking::plugin);
        let follow = scroll::follow_heroes.pipe::<_, _, (), _>(waking::if_due).pipe(waking::wake_and_put_away);
        app.add_systems(Tick, follow.in_set(TickSet::Scroll));
    }
}

pub(super) fn load(world: &mut World, level: &Level) {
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
