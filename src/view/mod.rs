//! Shows the simulation, and never writes to it.
//!
//! After each tick, the [`AfterTick`] schedule turns the state and its cues into [`Figure`]s, a [`Framing`] and
//! sounds. All that is plain data; only `render` and the speaker need a GPU or a device.

#[cfg(feature = "animation")]
pub mod animation;
#[cfg(feature = "camera")]
pub mod camera;
pub mod cpu;
mod figure;
mod framing;

#[cfg(feature = "window")]
pub mod render;
pub mod scene;
#[cfg(feature = "sound")]
pub mod sound;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use figure::{Figure, InterpolatedPosition, SpriteOf, hero_palette};
pub use framing::Framing;

use crate::level::Cell;

/// Run this after each [`Tick`](crate::sim::Tick), and after anything else that changes the simulation.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct AfterTick;

/// The steps of [`AfterTick`], in order.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ViewSet {
    /// Things get still figures, and the view takes in the whole area.
    Mirror,
    /// The view closes in on the heroes.
    Camera,
    /// Figures move, and particles fly.
    Animate,
    /// Cues become sounds, and the state chooses a tune.
    Sound,
}

/// Ticks into the animation of tiles, scenery and backdrops. It stays 0 without the `animation` feature.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct AnimationTime(pub u32);

/// The figure is drawn in place of the tile in this cell.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct ReplacesTile(pub Cell);

/// A few digits to draw at the entity's [`InterpolatedPosition`].
#[derive(Component, Debug, Clone, PartialEq, Eq)]
pub struct Caption(pub String);

/// Asks for a sound that no [`Cue`](crate::sim::Cue) stands for. Without the `sound` feature nobody listens.
#[derive(Event, Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayEffect(pub &'static str);

/// The files in `assets` have changed, so whatever was made from them is stale.
#[derive(Event, Debug, Clone, Copy)]
pub struct AssetsChanged;

/// What the player would rather not see.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Comfort {
    /// Whether the view may shake.
    pub shake: bool,
    /// Whether anything may flash or flicker.
    pub flashing: bool,
    /// Whether all that is behind the action is dimmed.
    pub high_contrast: bool,
}

/// What the music and the effects are multiplied by.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Volumes {
    /// The gain of the music, from 0 to 1.
    pub music: f32,
    /// The gain of the effects, from 0 to 1.
    pub effects: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { music: 1.0, effects: 1.0 }
    }
}

/// Where the music comes from.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Soundtrack {
    /// The level and what is happening in it.
    #[default]
    Level,
    /// The level's tune, held where it is.
    Paused,
    /// The level's tune, played backward.
    Rewinding,
    /// This file of `assets/music`.
    Tune(&'static str),
    /// Nowhere.
    Silence,
}

/// The plugins of the view that need no window.
pub struct ViewPlugins;

impl PluginGroup for ViewPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>().add(order).add(figure::plugin).add(framing::plugin);
        #[cfg(feature = "camera")]
        let group = group.add(camera::CameraPlugin);
        #[cfg(feature = "animation")]
        let group = group.add(animation::AnimationPlugin);
        #[cfg(feature = "sound")]
        let group = group.add(sound::SoundPlugin);
        group
    }
}

fn order(app: &mut App) {
    app.configure_sets(AfterTick, (ViewSet::Mirror, ViewSet::Camera, ViewSet::Animate, ViewSet::Sound).chain());
    app.init_resource::<AnimationTime>().init_resource::<Soundtrack>().init_resource::<Volumes>();
    app.insert_resource(Comfort { shake: true, flashing: true, high_contrast: false });
}
