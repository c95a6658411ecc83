//! Something to tell the player.

use bevy::prelude::*;

/// Tells the player something. It replaces any that is showing.
#[derive(Event, Debug, Clone)]
pub struct Notice(pub String);

impl Notice {
    /// Says why a file, a link or a replay was refused.
    pub(crate) fn cannot_open(cause: impl std::fmt::Display) -> Self {
        Self(format!("That cannot be opened: {cause}."))
    }
}
