//! Makes the [`Mixer`] heard. With no device, nothing ever asks it for samples, and that is all.
//!
//! Bevy's audio plugin opens one device for good, with 50 ms buffers, so the game opens its own.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod platform;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;

use super::{Effect, Mixer, Music, ScoreCache, music};
use crate::view::Volumes;

/// Makes the [`Music`] and each [`Effect`] heard.
pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_systems(Startup, |speaker: Res<Speaker>| platform::switch_on(speaker.clone()));
    app.add_systems(
        PostUpdate,
        (play_music.after(music::choose_the_tune), play_effects, set_volumes.run_if(resource_changed::<Volumes>)),
    );
}

#[derive(Resource, Clone, Default)]
struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn play_music(music: Single<&Music, Changed<Music>>, speaker: Res<Speaker>, mut scores: ResMut<ScoreCache>) -> Result {
    let score = (!music.tune.is_empty()).then(|| scores.get("music", &music.tune)).transpose()?;
    speaker.mixer().play_music(score, music.tempo);
    Ok(())
}

fn set_volumes(volumes: Res<Volumes>, speaker: Res<Speaker>) {
    speaker.mixer().volumes = *volumes;
}

fn play_effects(effects: Query<&Effect, Added<Effect>>, speaker: Res<Speaker>) {
    for effect in &effects {
        speaker.mixer().play_effect(effect.score.clone());
    }
}
