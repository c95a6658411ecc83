//! The level as it is now: its terrain, the part of it in view, and which of its objects are awake.

mod following;
mod loading;
mod party;
mod scroll;
mod terrain;
mod waking;

use bevy::prelude::*;

pub use loading::cut_to;
pub(super) use loading::load;
pub use scroll::{Scroll, VIEW_HEIGHT, VIEW_WIDTH};
pub use terrain::{Content, Part, Terrain};
pub use waking::{Placed, Woke, wake_within};

use super::state::RegisterState;
use super::{Tick, TickSet};

/// Keeps the terrain, scrolls the view, and wakes objects as it nears them.
pub struct StagePlugin;

impl Plugin for StagePlugin {
    fn build(&self, app: &mut App) {
        app.register_journaled::<Terrain>("terrain")
            .register_state_resource::<Scroll>("scroll")
            .add_plugins(waking::plugin);
        let follow = following::follow_heroes.pipe::<_, _, (), _>(waking::if_due).pipe(waking::wake_and_put_away);
        app.add_systems(Tick, follow.in_set(TickSet::Scroll));
    }
}
