//! Small behaviours that enemies, items and lifts are put together from.

mod alarm;
mod lifts;
mod swing;
mod walk;

use super::prelude::*;
use super::schedule::if_any;

pub(super) use alarm::fire_alarms;
pub use alarm::{Alarm, AlarmFired, DespawnOnAlarm};
pub use lifts::Balanced;
pub use swing::Swing;
pub use walk::{Hops, Landed, Rebounded, TurnsAtLedges, Walks, hopper, walker};

/// Alarms, walking, hopping and swinging, and every kind of lift.
pub struct BehavioursPlugin;

impl Plugin for BehavioursPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((alarm::plugin, walk::plugin, swing::plugin, lifts::plugin));
        let paths = if_any::<Or<(With<Swing>, With<lifts::Drive>)>>.pipe(swing::swing).pipe(lifts::drive);
        app.add_systems(Tick, walk::walk.pipe(paths).in_set(TickSet::Walk));
    }
}
