//! The parts of Bevy that the game uses.
//!
//! `DefaultPlugins` works too, but it brings a text engine and 3D drawing, which are an eighth of the download and some of
//! every frame. The game writes in a pixel font of its own.

mod layout;
mod pipeline;

use std::num::NonZeroU32;

use bevy::app::PluginGroupBuilder;
use bevy::asset::AssetMetaCheck;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;

use bevy::window::WindowResolution;

use crate::sim::stage::{VIEW_HEIGHT, VIEW_WIDTH};

/// A page sizes the canvas itself, but only after the first surface is made, which must fit any phone's largest texture.
const FIRST_SCALE: u32 = if cfg!(target_family = "wasm") { 1 } else { 3 };

/// What [`GamePlugins`](super::GamePlugins) needs under it.
pub struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        let window = Window {
            title: "Super Plumber".into(),
            name: Some("super-plumber".into()),
            resolution: WindowResolution::new(VIEW_WIDTH as u32 * FIRST_SCALE, VIEW_HEIGHT as u32 * FIRST_SCALE),
            desired_maximum_frame_latency: Some(NonZeroU32::MIN),
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // The page stops the game's own keys from scrolling it, and leaves the browser its shortcuts.
            prevent_default_event_handling: false,
            ..default()
        };
        // A browser's console is out of the way, so it also gets what `RUST_LOG=super_plumber=info` shows in a terminal.
        let filter = if cfg!(target_family = "wasm") { "super_plumber=info" } else { "" };
        let group = PluginGroupBuilder::start::<Self>()
            .add(LogPlugin { level: Level::ERROR, filter: filter.into(), ..default() })
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin { primary_window: Some(window), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(ImagePlugin::default_nearest())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(pipeline::plugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(layout::plugin)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::state::app::StatesPlugin);
        #[cfg(any(unix, windows))]
        let group = group.add(bevy::app::TerminalCtrlCHandlerPlugin);
        group
    }
}
