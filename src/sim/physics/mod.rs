//! Gravity, movement against the terrain, and overlaps between things.

mod motion;
mod overlap;
mod sweep;

use super::prelude::*;

/// Moves everything that has a [`Velocity`], and reports every [`Touch`].
pub struct PhysicsPlugin;

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        app.add_systems(Tick, motion::move_things.pipe(overlap::report_touches).in_set(TickSet::Move));
    }
}
