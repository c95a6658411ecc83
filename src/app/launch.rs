//! Opens the window.

use std::panic::{self, AssertUnwindSafe};

use bevy::asset::AssetMetaCheck;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::window::WindowResolution;

use super::{GamePlugins, Opening, Storage};
use crate::sim::stage::{VIEW_HEIGHT, VIEW_WIDTH};

const FIRST_SCALE: u32 = 3;

/// Why the game could not be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// No window can be opened.
    #[error("Super Plumber needs a display to play on, and could not open one.")]
    NoDisplay,
    /// Nothing can draw in it.
    #[error("Super Plumber needs a graphics driver (Vulkan, Metal or DirectX 12), and found none that works.")]
    NoGpu,
    /// Drawing failed later.
    #[error("Super Plumber stopped because of a graphics error.")]
    Stopped,
}

impl LaunchError {
    /// Bevy reports the first two only by panicking.
    fn behind(panic: &(dyn std::any::Any + Send)) -> Option<Self> {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied())?;
        let causes =
            [("build event loop", Self::NoDisplay), ("find a GPU", Self::NoGpu), ("create wgpu surface", Self::NoGpu)];
        causes.into_iter().find(|(words, _)| message.contains(words)).map(|(_, cause)| cause)
    }
}

/// Runs the game until its window is closed.
pub fn launch(opening: Opening) -> Result<(), LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if LaunchError::behind(panic.payload()).is_none() {
            usual_hook(panic);
        }
    }));
    let run = || {
        let mut app = App::new();
        // A mistake in an asset is logged, and play goes on without it.
        app.set_error_handler(bevy::ecs::error::error);
        app.insert_resource(opening).insert_resource(Storage::lasting());
        app.add_plugins((engine(), GamePlugins)).run()
    };
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(LaunchError::Stopped),
        Err(panic) => Err(LaunchError::behind(&*panic).unwrap_or_else(|| panic::resume_unwind(panic))),
    }
}

fn engine() -> impl PluginGroup {
    let window = Window {
        title: "Super Plumber".into(),
        name: Some("super-plumber".into()),
        resolution: WindowResolution::new(VIEW_WIDTH as u32 * FIRST_SCALE, VIEW_HEIGHT as u32 * FIRST_SCALE),
        desired_maximum_frame_latency: Some(std::num::NonZeroU32::MIN),
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The page stops the game's own keys from scrolling it, and leaves the browser its shortcuts.
        prevent_default_event_handling: false,
        ..default()
    };
    // A browser's console is out of the way, so it also gets what `RUST_LOG=super_plumber=info` shows in a terminal.
    let filter = if cfg!(target_family = "wasm") { "super_plumber=info" } else { "" };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: filter.into(), ..default() })
        .set(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
        .set(ImagePlugin::default_nearest())
}
