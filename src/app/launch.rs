//! Opens the window.

use std::panic::{self, AssertUnwindSafe};

use bevy::app::Plugins;

use bevy::prelude::*;

use super::GamePlugins;
use super::engine::EnginePlugins;
use crate::platform::Storage;
use crate::screens::Opening;

/// Why the game could not be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum LaunchError {
    /// No window can be opened.
    #[error("Super Plumber needs a display to play on, and could not open one.")]
    NoDisplay,
    /// No graphics driver can draw in the window.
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
    launch_with(opening, ())
}

/// Runs the game with plugins of your own, until its window is closed.
pub fn launch_with<M>(opening: Opening, plugins: impl Plugins<M>) -> Result<(), LaunchError> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        #[cfg(target_family = "wasm")]
        crate::platform::life_cycle::report_failure(&format!("it {panic}"));
        if LaunchError::behind(panic.payload()).is_none() {
            usual_hook(panic);
        }
    }));
    let run = || {
        let mut app = App::new();
        // A mistake in an asset is logged, and play goes on without it.
        app.set_error_handler(bevy::ecs::error::error);
        let storage = Storage::lasting();
        #[cfg(not(target_family = "wasm"))]
        activate_the_usual_skin(&mut app, &storage);
        app.insert_resource(opening).insert_resource(storage);
        app.add_plugins((EnginePlugins, GamePlugins)).add_plugins(plugins).run()
    };
    match panic::catch_unwind(AssertUnwindSafe(run)) {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err(LaunchError::Stopped),
        Err(panic) => Err(LaunchError::behind(&*panic).unwrap_or_else(|| panic::resume_unwind(panic))),
    }
}

/// The folder `skin` beside the saves, if there is one and no other skin is active.
#[cfg(not(target_family = "wasm"))]
fn activate_the_usual_skin(app: &mut App, storage: &Storage) {
    let Some(folder) = storage.path_of("skin").filter(|folder| folder.is_dir()) else { return };
    let (skin, faults) = crate::art::Skin::open(&folder);
    skin.activate();
    let in_folder = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
    if let Some(fault) =
        faults.first().map(|fault| format!("A sheet of the skin is left out: {}", fault.replace(&in_folder, "")))
    {
        app.add_systems(Startup, move |mut commands: Commands| {
            commands.trigger(crate::platform::Notice(fault.clone()))
        });
    }
}
