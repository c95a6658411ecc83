//! The parts that screens are built from, laid out by `bevy_ui` in the game's own pixels.

mod curtain;
mod hud;
pub mod menu;
pub mod notice;
mod widgets;

use bevy::prelude::*;

pub use notice::Notice;
pub use widgets::{Fill, Icon, Label, Panel, column, page, placed, row, standing};

/// Draws the widgets, the HUD and the curtain. Screens work without it, unseen.
pub fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, hud::plugin, curtain::plugin));
}

/// The order of the interface's layers, from the back.
#[derive(Debug, Clone, Copy)]
pub enum Tier {
    Hud,
    Curtain,
    Page,
    Notice,
}

impl Tier {
    pub const fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
