//! Gravity, movement against the terrain, and overlaps between things.

mod motion;
mod overlap;
mod sweep;

use bevy::prelude::*;

/// Moves everything that has a [`Velocity`](super::Velocity), and reports every [`Touch`](super::Touch).
pub struct PhysicsPlugin;

impl Plugin for PhysicsPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((motion::plugin, overlap::plugin));
    }
}
