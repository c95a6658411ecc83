//! The running game: input, clock, screens and the window that they are in.

mod campaign;
pub mod clock;
#[cfg(feature = "dev")]
mod hot_reload;
pub mod input;
mod journey;
mod launch;
pub mod overlay;
mod race;
mod records;
pub mod saves;
pub mod screens;
mod session;
mod settings;
mod storage;
mod ui;
mod window;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use campaign::{Actor, Campaign, Land, Shot, Stop};
pub use journey::{Journey, Sequel};
pub use launch::{LaunchError, launch};
pub use race::Ghost;
pub use screens::Opening;
pub use session::Session;
pub use settings::Settings;
pub use storage::{Storage, Store};
pub use ui::{Label, Notice};

use crate::sim::SimulationPlugins;
use crate::view::ViewPlugins;
use crate::view::render::RenderPlugin;

/// The game without its pictures and its speaker. It needs only Bevy's time, input and state plugins.
pub struct UnseenGamePlugins;

impl PluginGroup for UnseenGamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add_group(ViewPlugins)
            .add(input::InputPlugin)
            .add(clock::ClockPlugin)
            .add(settings::plugin)
            .add(ui::menu::plugin)
            .add(ui::prompt::plugin)
            .add(ui::notice::plugin)
            .add(screens::ScreensPlugin)
            .add(records::plugin)
            .add(saves::plugin)
            .add(race::plugin)
            .add(overlay::OverlayPlugin)
    }
}

/// The whole game, to add after Bevy's `DefaultPlugins`.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add_group(UnseenGamePlugins)
            .add(RenderPlugin)
            .add(window::plugin)
            .add(ui::plugin)
            .add(overlay::plugin_for_pictures);
        #[cfg(feature = "sound")]
        let group = group.add(crate::view::sound::speaker::plugin);
        #[cfg(feature = "dev")]
        let group = group.add(hot_reload::plugin);
        group
    }
}
