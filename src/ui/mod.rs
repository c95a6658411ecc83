//! The parts that screens are built from, laid out by `bevy_ui` in the game's own pixels.

mod hits;
pub(crate) mod menu;
pub(crate) mod notice;
pub(crate) mod prompt;
mod touch;
mod widgets;

use bevy::prelude::*;

#[cfg(feature = "editor")]
pub(crate) use hits::HitTest;
pub use widgets::Label;

#[cfg(feature = "editor")]
pub(crate) use widgets::Painting;
pub(crate) use widgets::{Fill, Icon, Panel, column, page, placed, row, shortened, standing};

/// Draws the widgets and the touch controls. Screens work without it, unseen.
pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((widgets::plugin, touch::plugin));
}

/// The order of the interface's layers, from the back.
#[derive(Debug, Clone, Copy)]
pub(crate) enum UiLayer {
    Hud,
    Wipe,
    Page,
    #[cfg(feature = "editor")]
    Dialog,
    Notice,
}

impl UiLayer {
    pub const fn z(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}
