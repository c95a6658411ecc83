//! The game as a whole: its plugin groups, and launching it in a window.
//!
//! It also has, from the folders below it, what a program needs to start the game or to add to it.

mod engine;
mod launch;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use engine::EnginePlugins;
pub use launch::{LaunchError, launch, launch_with};

#[cfg(feature = "editor")]
pub use crate::editor;
pub use crate::input;
pub use crate::platform::{Storage, Store};
pub use crate::play::clock;
pub use crate::progress::{Journey, Settings};
pub use crate::screens::Opening;

use crate::sim::SimulationPlugins;
use crate::view::ViewPlugins;
use crate::view::render::RenderPlugin;
use crate::{platform, play, progress, screens, ui};

/// The game without its pictures and its speaker. It needs only Bevy's time, input and state plugins.
pub struct WindowlessGamePlugins;

impl PluginGroup for WindowlessGamePlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add_group(ViewPlugins)
            .add(input::InputPlugin)
            .add(platform::life_cycle::plugin)
            .add(platform::exchange::plugin)
            .add(clock::ClockPlugin)
            .add(ui::menu::plugin)
            .add(ui::prompt::plugin)
            .add(ui::notice::plugin)
            .add(progress::ProgressPlugin)
            .add(play::PlayPlugin)
            .add(play::overlay::OverlayPlugin)
            .add(screens::ScreensPlugin);
        #[cfg(feature = "editor")]
        let group = group.add(editor::EditorPlugin);
        group
    }
}

/// The whole game, to add after [`EnginePlugins`] or Bevy's `DefaultPlugins`.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add_group(WindowlessGamePlugins)
            .add(RenderPlugin)
            .add(platform::window::plugin)
            .add(platform::life_cycle::plugin_for_the_page)
            .add(input::plugin_for_the_window)
            .add(ui::plugin)
            .add(play::overlay::plugin_for_pictures)
            .add(screens::plugin_for_the_window);
        #[cfg(feature = "editor")]
        let group = group.add(editor::plugin_for_pictures);
        #[cfg(feature = "sound")]
        let group = group.add(crate::view::sound::speaker::plugin);
        #[cfg(feature = "dev")]
        let group = group.add(platform::hot_reload::plugin);
        group
    }
}
