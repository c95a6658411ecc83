//! Small behaviours that enemies, items and lifts are put together from.

mod alarm;
mod lift;
mod swing;
mod walk;

use bevy::prelude::*;

pub use alarm::{Alarm, Fleeting, Rang};
pub use swing::Swing;
pub use walk::{Hops, Landed, Rebounded, TurnsAtLedges, Walks, hopper, walker};

/// Alarms, walking, hopping and swinging, and the lifts that swinging makes.
pub struct BehavioursPlugin;

impl Plugin for BehavioursPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((alarm::plugin, walk::plugin, swing::plugin, lift::plugin));
    }
}
