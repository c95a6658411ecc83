//! Plays through Web Audio, by way of `web/speaker.mjs`.

use wasm_bindgen::prelude::*;

use super::Speaker;
use crate::view::sound::SAMPLE_RATE;

#[wasm_bindgen(module = "/web/speaker.mjs")]
extern "C" {
    fn play(sample_rate: u32, mix: &Closure<dyn Fn(usize) -> Vec<f32>>);
}

pub(super) fn switch_on(speaker: Speaker) {
    let mix = Closure::new(move |count| {
        let mut samples = vec![0.0; count];
        speaker.mixer().fill(&mut samples);
        samples
    });
    play(SAMPLE_RATE, &mix);
    // The page calls it for as long as it is open.
    mix.forget();
}
