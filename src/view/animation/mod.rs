//! Everything that moves on the screen without mattering to the rules.

mod heroes;
mod particles;

use bevy::prelude::*;

use super::{AfterTick, Comfort, Figure, Playhead, Portrays, ViewSet};
use crate::sim::Clock;

/// Plays clips, poses heroes and throws particles. All of it follows from the simulation's clock.
pub struct AnimationPlugin;

impl Plugin for AnimationPlugin {
    fn build(&self, app: &mut App) {
        let particles = (particles::spawn_for_cues, particles::trail_heroes, particles::fly).chain();
        app.add_systems(AfterTick, (play_clips, heroes::pose, particles).chain().in_set(ViewSet::Animate));
    }
}

fn play_clips(
    mut figures: Query<(&mut Figure, &Portrays)>,
    clock: Res<Clock>,
    comfort: Res<Comfort>,
    mut playhead: ResMut<Playhead>,
) {
    playhead.set_if_neq(Playhead(clock.tick));
    for (mut figure, portrays) in &mut figures {
        // Each starts at a frame of its own, so that a crowd does not march in step.
        figure.age = clock.now + (portrays.id.0 % 16) as u32 * 5;
        if figure.palette == "hurt" && !comfort.flashing {
            figure.palette = "";
        }
    }
}
