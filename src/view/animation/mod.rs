//! Everything that moves on the screen without mattering to the rules.

mod heroes;
mod particles;

use bevy::prelude::*;

use super::{AfterTick, AnimationTime, Comfort, Figure, SpriteOf, ViewSet};
use crate::sim::Clock;

/// Plays clips, poses heroes and throws particles. All of it follows from the simulation's clock.
pub struct AnimationPlugin;

impl Plugin for AnimationPlugin {
    fn build(&self, app: &mut App) {
        let particles = (particles::spawn_for_cues, particles::track_heroes, particles::fly).chain();
        app.add_systems(AfterTick, (play_clips, heroes::pose, particles).chain().in_set(ViewSet::Animate));
    }
}

fn play_clips(
    mut figures: Query<(&mut Figure, &SpriteOf)>,
    clock: Res<Clock>,
    comfort: Res<Comfort>,
    mut animation_time: ResMut<AnimationTime>,
) {
    animation_time.set_if_neq(AnimationTime(clock.tick));
    for (mut figure, sprite_of) in &mut figures {
        // Each starts at a frame of its own, so that a crowd does not march in step.
        figure.age = clock.now + (sprite_of.id.0 % 16) as u32 * 5;
        if figure.palette == "hurt" && !comfort.flashing {
            figure.palette = "";
        }
    }
}
