//! Keeps the screen on while a pad is in use, since systems do not count a pad's buttons as activity.

use std::time::Duration;

use bevy::prelude::*;

use super::controller::Controller;
use super::device::Device;
use super::party::Party;
use crate::platform::KeepAwake;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, follow_the_pads);
}

/// The screen may sleep again once no pad has been pressed for this long.
const GRACE: Duration = Duration::from_secs(60);

fn follow_the_pads(
    (controller, party, time): (Single<&Controller>, Res<Party>, Res<Time<Real>>),
    mut request: Local<Option<(Duration, KeepAwake)>>,
) {
    if controller.any_just_pressed() && matches!(party.last_used(), Device::Pad(_)) {
        request.get_or_insert_with(|| (Duration::ZERO, KeepAwake::new())).0 = time.elapsed();
    }
    request.take_if(|(pressed_at, _)| time.elapsed() > *pressed_at + GRACE);
}
