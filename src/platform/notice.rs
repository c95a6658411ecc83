//! Something to tell the player.

use bevy::prelude::*;

/// Tells the player something. It replaces any that is showing.
#[derive(Event, Debug, Clone)]
pub struct Notice(pub String);
