//! Keeps the screen on while a pad is in use, since systems do not count a pad's buttons as activity.

use std::time::Duration;

use bevy::prelude::*;

use super::input::{Controller, Device, Party};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_the_pads);
}

/// The screen may sleep again once no pad has been pressed for this long.
const GRACE: Duration = Duration::from_secs(60);

fn follow_the_pads(
    (controller, party, time): (Single<&Controller>, Res<Party>, Res<Time<Real>>),
    mut request: Local<Option<(Duration, Request)>>,
) {
    if controller.any_just_pressed() && matches!(party.last_used(), Device::Pad(_)) {
        request.get_or_insert_with(|| (Duration::ZERO, Request::new())).0 = time.elapsed();
    }
    request.take_if(|(pressed_at, _)| time.elapsed() > *pressed_at + GRACE);
}

/// The screen stays on until this is dropped.
#[cfg(not(target_family = "wasm"))]
struct Request {
    _until_dropped: std::sync::mpsc::Sender<()>,
}

#[cfg(not(target_family = "wasm"))]
impl Request {
    /// A thread asks, since the desktop may be slow to answer. Where it refuses, the screen sleeps as it would have.
    fn new() -> Self {
        let (sender, receiver) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let _awake =
                keepawake::Builder::default().display(true).app_name("Super Plumber").reason("Playing").create();
            _ = receiver.recv();
        });
        Self { _until_dropped: sender }
    }
}

/// The screen stays on until this is dropped.
#[cfg(target_family = "wasm")]
struct Request;

#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = plumberPage)]
extern "C" {
    #[wasm_bindgen(js_name = keepAwake)]
    fn keep_awake(wanted: bool);
}

#[cfg(target_family = "wasm")]
impl Request {
    fn new() -> Self {
        keep_awake(true);
        Self
    }
}

#[cfg(target_family = "wasm")]
impl Drop for Request {
    fn drop(&mut self) {
        keep_awake(false);
    }
}
