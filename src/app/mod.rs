//! The running game: input, clock, screens and the window that they are in.

mod arrivals;
pub mod clock;
#[cfg(feature = "editor")]
pub mod editor;
mod engine;
pub mod exchange;
#[cfg(feature = "dev")]
mod hot_reload;
pub mod input;
mod journey;
mod keep_awake;
mod launch;
mod life_cycle;
pub mod overlay;
mod race;
mod reload;
mod rest;
pub mod saves;
pub mod screens;
mod session;
mod settings;
mod shelf;
mod stop;
mod storage;
mod ui;
mod window;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use engine::EnginePlugins;
pub use journey::{Journey, Sequel};
pub use launch::{LaunchError, launch, launch_with};
pub use race::Ghost;
pub use screens::Opening;
pub use session::Session;
pub use settings::Settings;
pub use shelf::Home;
pub use stop::Stop;
pub use storage::{Storage, Store};
pub use ui::{Label, Notice};

use crate::sim::SimulationPlugins;
use crate::view::ViewPlugins;
use crate::view::render::RenderPlugin;

/// The game without its pictures and its speaker. It needs only Bevy's time, input and state plugins.
pub struct UnseenGamePlugins;

impl PluginGroup for UnseenGamePlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add_group(SimulationPlugins)
            .add_group(ViewPlugins)
            .add(input::InputPlugin)
            .add(life_cycle::plugin)
            .add(clock::ClockPlugin)
            .add(session::plugin)
            .add(settings::plugin)
            .add(ui::menu::plugin)
            .add(ui::prompt::plugin)
            .add(ui::notice::plugin)
            .add(screens::ScreensPlugin)
            .add(saves::plugin)
            .add(race::plugin)
            .add(exchange::plugin)
            .add(arrivals::plugin)
            .add(reload::plugin)
            .add(overlay::OverlayPlugin);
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
            .add_group(UnseenGamePlugins)
            .add(RenderPlugin)
            .add(window::plugin)
            .add(rest::plugin)
            .add(keep_awake::plugin)
            .add(life_cycle::plugin_for_the_page)
            .add(ui::plugin)
            .add(overlay::plugin_for_pictures);
        #[cfg(feature = "editor")]
        let group = group.add(editor::plugin_for_pictures);
        #[cfg(feature = "sound")]
        let group = group.add(crate::view::sound::speaker::plugin);
        #[cfg(feature = "dev")]
        let group = group.add(hot_reload::plugin);
        group
    }
}
