//! Adds the music and the effects together.

use std::sync::Arc;

use super::Score;
use super::synth::ScorePlayback;
use crate::view::Volumes;

const MUSIC_GAIN: f32 = 0.16;
const EFFECT_GAIN: f32 = 0.32;

/// The limiter leaves the signal alone up to here.
const KNEE: f32 = 0.6;
/// How much of each new sample gets through the filter that takes the edge off the pulses, at about 9 kHz.
const BRIGHTNESS: f32 = 0.72;

/// An endless source of mono samples at [`SAMPLE_RATE`](super::SAMPLE_RATE), which never reach full scale.
#[derive(Default)]
pub struct Mixer {
    /// How loud each part is.
    pub volumes: Volumes,
    tempo: f64,
    music: Option<ScorePlayback>,
    effects: Vec<ScorePlayback>,
    filtered: f32,
}

impl Mixer {
    /// Sets the tempo, and changes the tune unless it is the one playing.
    pub fn play_music(&mut self, score: Option<Arc<Score>>, tempo: f64) {
        self.tempo = tempo;
        if self.music.as_ref().map(|music| Arc::as_ptr(&music.score)) != score.as_ref().map(Arc::as_ptr) {
            self.music = score.map(ScorePlayback::new);
        }
    }

    /// Starts an effect, or starts it again.
    pub fn play_effect(&mut self, score: Arc<Score>) {
        self.effects.retain(|effect| !effect.is_over() && !Arc::ptr_eq(&effect.score, &score));
        self.effects.push(ScorePlayback::new(score));
    }

    /// Writes the next samples.
    pub fn fill(&mut self, samples: &mut [f32]) {
        self.effects.retain(|effect| !effect.is_over());
        let tempo = self.tempo;
        let gains = (MUSIC_GAIN * self.volumes.music, EFFECT_GAIN * self.volumes.effects);
        for sample in samples {
            let music = self.music.as_mut().filter(|_| tempo != 0.0).map_or(0.0, |music| music.sample(tempo));
            let effects: f32 = self.effects.iter_mut().map(|effect| effect.sample(1.0)).sum();
            self.filtered += (music * gains.0 + effects * gains.1 - self.filtered) * BRIGHTNESS;
            let excess = (self.filtered.abs() - KNEE).max(0.0);
            *sample = (self.filtered.abs().min(KNEE) + excess / (1.0 + excess / (1.0 - KNEE))).copysign(self.filtered);
        }
    }
}
