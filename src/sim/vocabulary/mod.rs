//! The words that all domains share, so that no optional plugin needs another.

mod body;
mod buttons;
mod cast;
mod clock;
mod cues;
mod events;
mod id;
mod look;
mod rules;
mod units;

use bevy::prelude::*;

pub use body::*;
pub use buttons::*;
pub use cast::*;
pub use clock::*;
pub use cues::*;
pub use events::*;
pub use id::*;
pub use look::*;
pub use rules::*;
pub use units::*;

use super::state::RegisterState;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inputs>().init_resource::<Messages<Cue>>();
    app.register_state_resource::<Clock>("clock").register_state_as::<Id>("id").register_state_as::<Look>("look");
    app.add_plugins((body::plugin, cast::plugin));
}
