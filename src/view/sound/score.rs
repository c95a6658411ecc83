//! Reads the note data that `docs/sound.md` describes.

use std::collections::HashMap;

use serde::Deserialize;

use crate::assets::{self, AssetError};

/// A tune or an effect, ready to play.
#[derive(Debug)]
pub struct Score {
    /// Its length, or that of one time round.
    pub seconds: f64,
    /// Whether it goes round for ever.
    pub loops: bool,
    pub(super) instruments: Vec<Instrument>,
    pub(super) voices: Vec<Vec<Note>>,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Note {
    pub instrument: usize,
    /// Seconds from the start of the score.
    pub start: f64,
    pub seconds: f32,
    /// Semitones above A4, at its start and at its end.
    pub pitch: (f32, f32),
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub(super) enum Wave {
    Pulse(f32),
    Triangle,
    Noise,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Instrument {
    pub wave: Wave,
    pub volume: f32,
    pub attack: f32,
    pub decay: f32,
    pub sustain: f32,
    pub gate: f32,
    pub release: f32,
    pub slide: f32,
    pub vibrato: f32,
    pub arpeggio: Vec<i8>,
}

impl Default for Instrument {
    fn default() -> Self {
        Self {
            wave: Wave::Pulse(0.5),
            volume: 0.5,
            attack: 0.003,
            decay: 0.1,
            sustain: 1.0,
            gate: 0.95,
            release: 0.02,
            slide: 0.0,
            vibrato: 0.0,
            arpeggio: Vec::new(),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ScoreFile {
    tempo: u32,
    #[serde(default = "default_steps")]
    steps_per_beat: u32,
    #[serde(default)]
    loops: bool,
    instruments: HashMap<String, Instrument>,
    patterns: HashMap<String, String>,
    voices: Vec<Vec<String>>,
}

const fn default_steps() -> u32 {
    4
}

impl Score {
    /// Reads an asset such as `music/title` or `effects/jump`.
    pub fn load(name: &str) -> Result<Self, AssetError> {
        assets::load::<ScoreFile>(name)?.compile().map_err(|cause| AssetError::new(name, cause))
    }
}

impl ScoreFile {
    fn compile(&self) -> Result<Score, String> {
        let step = 60.0 / f64::from(self.tempo * self.steps_per_beat);
        let (names, instruments): (Vec<_>, Vec<_>) =
            self.instruments.iter().map(|(name, it)| (name.as_str(), it.clone())).unzip();
        let (mut voices, mut lengths) = (Vec::new(), Vec::new());
        for patterns in &self.voices {
            let (mut notes, mut steps) = (Vec::new(), 0);
            for name in patterns {
                let pattern = self.patterns.get(name).ok_or_else(|| format!("there is no pattern {name:?}"))?;
                read_pattern(pattern, &names, step, &mut steps, &mut notes)
                    .map_err(|word| format!("{word:?} in pattern {name:?}"))?;
            }
            voices.push(notes);
            lengths.push(steps);
        }
        let longest = lengths.iter().copied().max().unwrap_or(0);
        if longest == 0 || !step.is_finite() || (self.loops && lengths.iter().any(|&steps| steps != longest)) {
            return Err(format!("the voices are {lengths:?} steps long, at a tempo of {}", self.tempo));
        }
        Ok(Score { seconds: f64::from(longest) * step, loops: self.loops, instruments, voices })
    }
}

/// Adds a pattern's notes to a voice that is `steps` long so far. An error is the word that cannot be read.
fn read_pattern<'a>(
    pattern: &'a str,
    instruments: &[&str],
    step: f64,
    steps: &mut u32,
    notes: &mut Vec<Note>,
) -> Result<(), &'a str> {
    let (mut instrument, mut length) = (None, 1);
    for word in pattern.split_whitespace().filter(|word| *word != "|") {
        if let Some(name) = word.strip_prefix('@') {
            instrument = Some(instruments.iter().position(|known| *known == name).ok_or(word)?);
            continue;
        }
        let (sound, new_length) = word.split_once(':').map_or((word, None), |(sound, length)| (sound, Some(length)));
        length = new_length.map_or(Ok(length), str::parse).map_err(|_| word)?;
        if sound != "r" {
            let (from, to) = sound.split_once('>').unwrap_or((sound, sound));
            let pitch = pitch_of(from).zip(pitch_of(to)).ok_or(word)?;
            let (start, seconds) = (f64::from(*steps) * step, (f64::from(length) * step) as f32);
            notes.push(Note { instrument: instrument.ok_or(word)?, start, seconds, pitch });
        }
        *steps += length;
    }
    Ok(())
}

fn pitch_of(note: &str) -> Option<f32> {
    let (letter, rest) = note.split_at_checked(1)?;
    let natural = "C.D.EF.G.A.B".find(letter).filter(|_| letter != ".")? as i32;
    let (accidental, octave) = match rest.split_at_checked(1)? {
        ("#", octave) => (1, octave),
        ("b", octave) => (-1, octave),
        _ => (0, rest),
    };
    Some((natural + accidental - 9 + 12 * (i32::from(octave.parse::<u8>().ok()?) - 4)) as f32)
}
