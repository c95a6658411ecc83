//! Plays the [`Mixer`] through Bevy's audio. With no device, nothing ever asks it for samples, and that is all.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::audio::{AddAudioSource, AudioPlayer, ChannelCount, Decodable, SampleRate, Source};
use bevy::prelude::*;

use super::{Effect, Mixer, Music, SAMPLE_RATE, Songbook, music};
use crate::view::Volumes;

/// Makes the [`Music`] and each [`Effect`] heard.
pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().add_audio_source::<Speaker>().add_systems(Startup, switch_on);
    app.add_systems(
        PostUpdate,
        (play_music.after(music::choose_the_tune), play_effects, set_volumes.run_if(resource_changed::<Volumes>)),
    );
}

/// Samples mixed at a time: 3 ms.
const BLOCK: usize = 128;

#[derive(Resource, Asset, TypePath, Clone, Default)]
struct Speaker(Arc<Mutex<Mixer>>);

impl Speaker {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn switch_on(speaker: Res<Speaker>, mut sources: ResMut<Assets<Speaker>>, mut commands: Commands) {
    commands.spawn((Name::new("Speaker"), AudioPlayer(sources.add(speaker.clone()))));
}

fn play_music(music: Single<&Music, Changed<Music>>, speaker: Res<Speaker>, mut songbook: ResMut<Songbook>) -> Result {
    let score = (!music.tune.is_empty()).then(|| songbook.get("music", &music.tune)).transpose()?;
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

struct Stream {
    speaker: Speaker,
    block: [f32; BLOCK],
    next: usize,
}

impl Decodable for Speaker {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { speaker: self.clone(), block: [0.0; BLOCK], next: 0 }
    }
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.next == 0 {
            self.speaker.mixer().fill(&mut self.block);
        }
        let sample = self.block[self.next];
        self.next = (self.next + 1) % BLOCK;
        Some(sample)
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
