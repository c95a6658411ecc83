//! Fits the window to the settings.

use bevy::prelude::*;
use bevy::window::{PresentMode, PrimaryWindow};

use super::states::{Options, Pause, Screen};
use crate::input::touch::TouchControls;
use crate::platform::window;
use crate::progress::Settings;
use crate::ui::menu::Menu;
use crate::view::render::{Canvas, FitCanvas};

pub(super) fn plugin(app: &mut App) {
    let fullscreen = (toggle_fullscreen, sync_fullscreen).chain();
    app.add_systems(
        Update,
        (fullscreen, set_vsync.run_if(resource_changed::<Settings>), place_the_canvas.before(FitCanvas)),
    );
}

fn toggle_fullscreen(keys: Res<ButtonInput<KeyCode>>, mut settings: ResMut<Settings>) {
    // A browser has its own use for the key.
    if keys.just_pressed(KeyCode::F11) && cfg!(not(target_family = "wasm")) {
        settings.fullscreen ^= true;
    }
}

fn sync_fullscreen(mut settings: ResMut<Settings>, mut primary: Single<&mut Window, With<PrimaryWindow>>) {
    if settings.is_changed() {
        window::set_fullscreen(&mut primary, settings.fullscreen);
    } else if settings.fullscreen && window::was_fullscreen_left() {
        settings.fullscreen = false;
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
