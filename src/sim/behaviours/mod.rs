//! Small behaviours that enemies, items and lifts are put together from.

mod alarm;
mod lifts;
mod swing;
mod walk;

use super::prelude::*;

pub use alarm::{Alarm, Fleeting, Rang};
pub use lifts::Balanced;
pub use swing::Swing;
pub use walk::{Hops, Landed, Rebounded, TurnsAtLedges, Walks, hopper, walker};

/// Alarms, walking, hopping and swinging, and every kind of lift.
pub struct BehavioursPlugin;

impl Plugin for BehavioursPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((alarm::plugin, walk::plugin, swing::plugin, lifts::plugin));
        app.add_systems(Tick, swing::swing.pipe(lifts::drive).in_set(TickSet::Swing));
    }
}
