//! A small chip synthesiser: pulse, triangle and noise.

use std::f32::consts::TAU;
use std::sync::Arc;

use super::score::{Instrument, Note, Score, Wave};

/// Samples a second.
pub const SAMPLE_RATE: u32 = 44_100;
const SAMPLE: f32 = 1.0 / SAMPLE_RATE as f32;

const VIBRATO_HZ: f32 = 6.0;
const VIBRATO_ONSET: f32 = 0.25;
const ARPEGGIO_HZ: f32 = 30.0;
const NOISE_LEVELS_PER_CYCLE: f32 = 16.0;
/// The shortest attack and release, which keeps a note's ends from clicking.
const SHORTEST_FADE: f32 = 0.002;

/// One playing of a score.
pub(super) struct ScorePlayback {
    pub score: Arc<Score>,
    /// Seconds into the score.
    time: f64,
    voices: Vec<Voice>,
}

#[derive(Clone, Default)]
struct Voice {
    note: usize,
    /// From 0 to 1 in each cycle.
    phase: f32,
    noise: u32,
}

impl ScorePlayback {
    pub fn new(score: Arc<Score>) -> Self {
        Self { voices: vec![Voice::default(); score.voices.len()], time: 0.0, score }
    }

    pub fn is_over(&self) -> bool {
        self.time >= self.score.seconds
    }

    /// The next sample. `tempo` hurries or reverses the notes, and leaves their pitch alone.
    pub fn sample(&mut self, tempo: f64) -> f32 {
        let mut sum = 0.0;
        for (voice, notes) in self.voices.iter_mut().zip(&self.score.voices) {
            if notes.get(voice.note + 1).is_some_and(|next| next.start <= self.time) {
                (voice.note, voice.phase) = (voice.note + 1, 0.0);
            } else if voice.note > 0 && notes[voice.note].start > self.time {
                voice.note -= 1;
            }
            if let Some(note) = notes.get(voice.note) {
                sum += voice.play(note, &self.score.instruments[note.instrument], (self.time - note.start) as f32);
            }
        }
        self.time += tempo / f64::from(SAMPLE_RATE);
        if self.score.loops && self.is_over() {
            self.time -= self.score.seconds;
            self.voices.fill(Voice::default());
        } else if self.score.loops && self.time < 0.0 {
            self.time += self.score.seconds;
            self.voices
                .iter_mut()
                .zip(&self.score.voices)
                .for_each(|(voice, notes)| voice.note = notes.len().saturating_sub(1));
        }
        sum
    }
}

impl Voice {
    fn play(&mut self, note: &Note, instrument: &Instrument, age: f32) -> f32 {
        let level = envelope(instrument, age, note.seconds);
        if level <= 0.0 {
            return 0.0;
        }
        let step = 440.0 * (pitch(note, instrument, age) / 12.0).exp2() * SAMPLE;
        let phase = self.phase;
        level
            * match instrument.wave {
                Wave::Pulse(duty) => {
                    let step = step.min(0.45);
                    self.phase = (phase + step).fract();
                    let square = if phase < duty { 1.0 } else { -1.0 };
                    square + soften(phase, step) - soften((phase + 1.0 - duty).fract(), step) - (2.0 * duty - 1.0)
                }
                Wave::Triangle => {
                    self.phase = (phase + step).fract();
                    1.0 - 4.0 * ((phase + 0.25).fract() - 0.5).abs()
                }
                Wave::Noise => {
                    self.phase += step * NOISE_LEVELS_PER_CYCLE;
                    if self.phase >= 1.0 {
                        self.phase = self.phase.fract();
                        self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                    }
                    self.noise as i32 as f32 / i32::MAX as f32
                }
            }
    }
}

fn envelope(instrument: &Instrument, age: f32, seconds: f32) -> f32 {
    let rise = (age / instrument.attack.max(SHORTEST_FADE)).clamp(0.0, 1.0);
    let fall = ((seconds * instrument.gate - age) / instrument.release.max(SHORTEST_FADE)).clamp(0.0, 1.0);
    let decayed = ((age - instrument.attack) / instrument.decay.max(SHORTEST_FADE)).clamp(0.0, 1.0);
    instrument.volume * rise * fall * (1.0 + (instrument.sustain - 1.0) * decayed)
}

fn pitch(note: &Note, instrument: &Instrument, age: f32) -> f32 {
    let mut pitch = note.pitch.0 + (note.pitch.1 - note.pitch.0) * age / note.seconds + instrument.slide * age;
    if instrument.vibrato != 0.0 {
        pitch += instrument.vibrato * (age / VIBRATO_ONSET).min(1.0) * (age * VIBRATO_HZ * TAU).sin();
    }
    if !instrument.arpeggio.is_empty() {
        pitch += f32::from(instrument.arpeggio[(age * ARPEGGIO_HZ) as usize % instrument.arpeggio.len()]);
    }
    pitch
}

/// Rounds off a rising edge at phase 0 over the two samples beside it (polyBLEP), so that high notes do not alias.
fn soften(phase: f32, step: f32) -> f32 {
    if phase < step {
        -(1.0 - phase / step).powi(2)
    } else if phase > 1.0 - step {
        (1.0 - (1.0 - phase) / step).powi(2)
    } else {
        0.0
    }
}
