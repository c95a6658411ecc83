//! Follows the action.

use bevy::prelude::*;

use super::{AfterTick, Comfort, Framing, InterpolatedPosition, ViewSet};
use crate::sim::stage::Scroll;
use crate::sim::{Clock, Cue, Happening, Position};

/// Shows the part of the area that the simulation has scrolled to, and shakes at heavy blows.
pub struct CameraPlugin;

impl Plugin for CameraPlugin {
    fn build(&self, app: &mut App) {
        app.register_required_components::<Framing, Follows>();
        app.add_systems(AfterTick, (start_shaking, follow).chain().in_set(ViewSet::Camera));
    }
}

/// A move longer than this is a cut, and is not blended.
const LONGEST_PAN: f32 = 24.0;
const SHAKING_TICKS: u32 = 12;

#[derive(Component, Default)]
struct Follows {
    shaken_at: Option<u32>,
}

fn start_shaking(mut cues: MessageReader<Cue>, clock: Res<Clock>, mut follows: Single<&mut Follows>) {
    if cues.read().filter(|cue| matches!(cue.0, Happening::BossFall | Happening::Collapse | Happening::Quake)).count()
        > 0
    {
        follows.shaken_at = Some(clock.tick);
    }
}

fn follow(scroll: Res<Scroll>, clock: Res<Clock>, comfort: Res<Comfort>, camera: Single<(&mut Framing, &mut Follows)>) {
    let (mut framing, mut follows) = camera.into_inner();
    follows.shaken_at.take_if(|at| !(*at..*at + SHAKING_TICKS).contains(&clock.tick));
    let shake = i32::from(comfort.shake && follows.shaken_at.is_some() && clock.tick % 4 < 2);
    let corner = InterpolatedPosition::resting(Position { x: scroll.left, y: scroll.top }.offset(0, -shake));
    framing.corner.now = corner.now;
    if !framing.is_directed || framing.corner.before.distance(corner.now) > LONGEST_PAN {
        *framing = Framing { corner, is_directed: true, ..default() };
    }
}
