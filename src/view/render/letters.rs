//! Glyphs for the letters that the pixel font lacks, so that a name in any script can be read.

use crate::art::Picture;

const HEIGHT: i32 = 16;

/// From GNU Unifont. Narrow ones are made bold, to go with the game's own.
#[cfg(not(target_family = "wasm"))]
pub(super) fn glyph(character: char) -> Option<Picture> {
    let glyph = unifont::get_glyph(character)?;
    let width = glyph.get_width() as i32;
    let is_inked = |x: i32, y: i32| (0..width).contains(&x) && glyph.get_pixel(x as usize, y as usize);
    let is_bold = |x, y| is_inked(x, y) || (!glyph.is_fullwidth() && is_inked(x - 1, y) && !is_inked(x + 1, y));
    Some(Picture::from_fn(width + 1, HEIGHT, |x, y| [255 * u8::from(is_bold(x, y)); 4]))
}

/// From the browser's fonts, which cost nothing to download.
#[cfg(target_family = "wasm")]
pub(super) fn glyph(character: char) -> Option<Picture> {
    #[wasm_bindgen::prelude::wasm_bindgen(module = "/web/letters.mjs")]
    extern "C" {
        fn glyph(character: char, size: i32) -> Vec<u8>;
    }
    let opacities = glyph(character, HEIGHT);
    let is_inked = |x: i32, y: i32| opacities.get((y * HEIGHT + x) as usize).is_some_and(|&opacity| opacity > 96);
    Some(Picture::from_fn(HEIGHT, HEIGHT, |x, y| [255 * u8::from(is_inked(x, y)); 4]))
}
