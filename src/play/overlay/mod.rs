//! The F3 overlay: what the simulation is doing, and switches for each domain.

mod readout;
mod state;
mod switches;

use bevy::prelude::*;

pub use state::{Domains, Overlay};

/// The overlay's keys and switches. [`plugin_for_pictures`] draws it.
pub struct OverlayPlugin;

impl Plugin for OverlayPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((state::plugin, switches::plugin));
    }
}

/// Draws the overlay's text and hit boxes.
pub fn plugin_for_pictures(app: &mut App) {
    app.add_plugins(readout::plugin);
}
