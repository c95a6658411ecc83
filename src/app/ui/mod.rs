//! The parts that screens are built from, laid out by `bevy_ui` in the game's own pixels.

mod curtain;
mod hits;
mod hud;
pub mod menu;
pub mod notice;
pub mod prompt;
mod touch;
mod widgets;

use bevy::prelude::*;

pub use hits::Hits;
pub use notice::Notice;
#[cfg(feature = "editor")]
pub use widgets::Painting;
pub use widgets::{Fill, Icon, Label, Panel, column, page, placed, row, shortened, standing};

/// Draws the widgets, the HUD, the curtain and the touch controls. Screens work without it, unseen.
pub fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, hud::plugin, curtain::plugin, touch::plugin));
}

/// The order of the interface's layers, from the back.
#[derive(Debug, Clone, Copy)]
pub enum Tier {
    Hud,
    Curtain,
    Page,
    #[cfg(feature = "editor")]
    Dialog,
    Notice,
}

impl Tier {
    pub const fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
