//! Fits the window to the settings.

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow};

use super::Settings;
use super::input::touch::TouchControls;
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    let fullscreen = (toggle_fullscreen, platform::go_fullscreen).chain();
    app.add_systems(Update, (fullscreen, set_vsync.run_if(resource_changed::<Settings>), place_the_canvas));
}

fn toggle_fullscreen(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    // A browser has its own use for the key.
    if keys.just_pressed(KeyCode::F11) && cfg!(not(target_family = "wasm")) {
        settings.fullscreen ^= true;
    }
}

fn set_vsync(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
    window.present_mode = if settings.vsync { PresentMode::Fifo } else { PresentMode::AutoNoVsync };
}

fn place_the_canvas(settings: Res<Settings>, controls: Res<TouchControls>, mut canvas: ResMut<Canvas>) {
    (canvas.is_whole, canvas.is_raised) = (settings.whole_scaling, controls.is_shown());
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use bevy::window::WindowMode;

    use super::*;

    pub fn go_fullscreen(settings: Res<Settings>, mut window: Single<&mut Window, With<PrimaryWindow>>) {
        if settings.is_changed() {
            let filled = WindowMode::BorderlessFullscreen(MonitorSelection::Current);
            window.mode = if settings.fullscreen { filled } else { WindowMode::Windowed };
        }
    }
}

/// The page does it, since the browser wants a gesture first and lets the player leave by its own means.
#[cfg(target_family = "wasm")]
mod platform {
    use wasm_bindgen::prelude::*;

    use super::*;

    #[wasm_bindgen(module = "/web/fullscreen.mjs")]
    extern "C" {
        #[wasm_bindgen(js_name = wantFullscreen)]
        fn want_fullscreen(wanted: bool);
        #[wasm_bindgen(js_name = isFullscreenWanted)]
        fn is_fullscreen_wanted() -> bool;
    }

    pub fn go_fullscreen(mut settings: ResMut<Settings>) {
        if settings.is_changed() {
            want_fullscreen(settings.fullscreen);
        } else if settings.fullscreen && !is_fullscreen_wanted() {
            settings.fullscreen = false;
        }
    }
}
