//! The screens, and the way from each to the next. [`Screen`] says which is shown.

mod card;
mod checking;
mod display;
mod endings;
mod hud;
mod idle;
mod map;
mod my_levels;
mod navigation;
mod open_requests;
mod opening;
mod options;
mod pause;
mod play;
mod players;
mod reload;
mod sharing;
mod slots;
mod states;
mod story;
mod title;
mod watch;
mod wipe;

use bevy::prelude::*;

pub use opening::Opening;
#[cfg(feature = "editor")]
pub(crate) use sharing::share;
pub use states::{Options, Pause, Screen};
pub use story::Story;
pub use watch::ReplayViewer;

/// Starts where the [`Opening`] resource says, or at the title screen if there is none.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((navigation::plugin, checking::plugin, open_requests::plugin, reload::plugin));
        app.add_plugins((title::plugin, card::plugin, play::plugin, pause::plugin, endings::plugin, watch::plugin));
        app.add_plugins((
            slots::plugin,
            story::plugin,
            map::plugin,
            options::plugin,
            players::plugin,
            my_levels::plugin,
        ));
    }
}

/// The parts of the screens that need a real window: the HUD, the wipe, and the window's options and frame rate.
pub(crate) fn plugin_for_the_window(app: &mut App) {
    app.add_plugins((hud::plugin, wipe::plugin, display::plugin, idle::plugin));
}
