//! Fits the window to the settings.

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow};

use super::Settings;
use super::input::touch::TouchControls;
use super::screens::{Options, Pause, Screen};
use super::ui::menu::Menu;
use crate::view::render::{Canvas, FitCanvas};

pub(super) fn plugin(app: &mut App) {
    let fullscreen = (toggle_fullscreen, platform::go_fullscreen).chain();
    app.add_systems(
        Update,
        (fullscreen, set_vsync.run_if(resource_changed::<Settings>), place_the_canvas.before(FitCanvas)),
    );
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Startup, platform::fit_the_screen);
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

/// On an upright phone a menu takes the whole screen, so that its lines are large enough to tap. The touch controls
/// make way for that, for the map and for the editor.
fn place_the_canvas(
    (settings, menus): (Res<Settings>, Query<(), With<Menu>>),
    (screen, options, pause): (Res<State<Screen>>, Res<State<Options>>, Option<Res<State<Pause>>>),
    (mut canvas, mut controls): (ResMut<Canvas>, ResMut<TouchControls>),
) {
    canvas.is_whole = settings.whole_scaling;
    canvas.is_tall = controls.is_in_use && !menus.is_empty() && canvas.window.y > canvas.window.x;
    let has_no_room = canvas.is_tall || matches!(**screen, Screen::Map | Screen::Editor);
    controls.is_put_away = has_no_room && *options != Options::Touch;
    controls.is_steering = pause.is_some_and(|pause| *pause == Pause::Running);
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use bevy::window::{Monitor, PrimaryMonitor, WindowMode};

    use super::*;

    /// The first window leaves this share of the screen to its title bar and the taskbar.
    const SCREEN_MARGIN: f32 = 0.15;

    /// Makes the first window smaller if the screen has no room for it, as at 1080p with everything at 150%.
    pub fn fit_the_screen(
        monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
        mut window: Single<&mut Window, With<PrimaryWindow>>,
    ) {
        let Some((monitor, _)) = monitors.iter().max_by_key(|(_, is_primary)| *is_primary) else { return };
        let (room, view) = (monitor.physical_size().as_vec2() * (1.0 - SCREEN_MARGIN), crate::view::Framing::VIEW);
        let wanted = window.size() * monitor.scale_factor as f32;
        if wanted.y > room.y || wanted.x > monitor.physical_width as f32 {
            let size = (view * (room / view).min_element().floor().max(1.0)).as_uvec2();
            window.resolution.set_physical_resolution(size.x, size.y);
            window.position.center(MonitorSelection::Current);
        }
    }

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
