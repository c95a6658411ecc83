//! Draws few frames while the game is paused or in the background.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::states::{Pause, Screen};
use super::watch::ReplayViewer;
use crate::input::Controller;
use crate::play::Session;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, choose_the_update_mode);
}

/// The game idles once nothing has been touched for this long.
const IDLE_AFTER: Duration = Duration::from_secs(1);
/// The time between frames while it idles. Keys, the mouse and fingers wake it at once.
const IDLE_FRAME: Duration = Duration::from_secs(1);
/// A pad is only polled, and a browser forgets a press that ends between two polls. No finger taps as briefly as this.
const IDLE_FRAME_WITH_A_PAD: Duration = Duration::from_millis(30);

fn choose_the_update_mode(
    (window, controller, mut events): (Single<&Window>, Single<&Controller>, MessageReader<WindowEvent>),
    (screen, pause, viewer): (Res<State<Screen>>, Option<Res<State<Pause>>>, Option<Res<ReplayViewer>>),
    (time, pads, session): (Res<Time<Real>>, Query<(), With<Gamepad>>, Option<Res<Session>>),
    mut busy_at: Local<Duration>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_watched = *screen == Screen::Watch && viewer.is_some_and(|viewer| !viewer.is_demo);
    let is_running = pause
        .map_or(window.focused || is_watched || matches!(**screen, Screen::Card | Screen::Checking), |pause| {
            *pause == Pause::Running
        });
    let is_seeking = session.is_some_and(|session| session.is_seeking());
    if events.read().count() > 0 || is_running || is_seeking || controller.any_just_pressed() {
        *busy_at = time.elapsed();
    }
    let idle_frame = if pads.is_empty() { IDLE_FRAME } else { IDLE_FRAME_WITH_A_PAD };
    let mode = if time.elapsed() < *busy_at + IDLE_AFTER {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(idle_frame)
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
