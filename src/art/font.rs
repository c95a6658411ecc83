//! Writing in the game's pixel fonts.

use std::borrow::Cow;

use super::{Art, Picture, Rgba};
use crate::assets::AssetError;

const SPACE_WIDTH: i32 = 3;

/// A set of glyphs, written in any colour with a dark outline.
#[derive(Debug, Clone)]
pub struct Font {
    /// Each character with its picture.
    glyphs: Vec<(char, Picture)>,
    fallback: fn(char) -> Option<Picture>,
    outline: Rgba,
}

impl Font {
    /// The font of menus and the HUD, with all of printable ASCII.
    pub fn regular(art: &mut Art) -> Result<Self, AssetError> {
        Self::new(art, "glyphs", ' '..='~')
    }

    /// The font of score pop-ups and signs.
    pub fn tiny(art: &mut Art) -> Result<Self, AssetError> {
        Self::new(art, "tiny", "0123456789UP+-".chars())
    }

    fn new(art: &mut Art, clip: &str, characters: impl Iterator<Item = char>) -> Result<Self, AssetError> {
        Ok(Self {
            glyphs: characters.zip(art.clip("font", clip, "")?.frames.iter().map(trimmed)).collect(),
            fallback: |_| None,
            outline: art.colour("ink")?,
        })
    }

    /// This font, made to ask a function for the glyphs that it lacks. They may be taller.
    pub fn with_fallback(self, fallback: fn(char) -> Option<Picture>) -> Self {
        Self { fallback, ..self }
    }

    /// One line of text. A character that has no glyph shows as a question mark.
    pub fn write(&self, text: &str, colour: Rgba) -> Picture {
        let own = |wanted: char| {
            self.glyphs.iter().find(|(character, _)| *character == wanted).map(|(_, glyph)| Cow::Borrowed(glyph))
        };
        let glyph = |character| {
            own(character)
                .or_else(|| (self.fallback)(character).map(|glyph| Cow::Owned(trimmed(&glyph))))
                .or_else(|| own('?'))
        };
        let glyphs: Vec<_> = text.chars().filter_map(glyph).collect();
        let width = glyphs.iter().map(|glyph| glyph.width + 1).sum::<i32>() - 1;
        let height = glyphs.iter().map(|glyph| glyph.height).fold(self.glyphs[0].1.height, i32::max);
        let mut line = Picture::new(width.max(0), height);
        let mut left = 0;
        for glyph in glyphs {
            // Both kinds go two pixels below the line that they stand on.
            line.draw(&glyph, left, height - glyph.height);
            left += glyph.width + 1;
        }
        line.pixels.iter_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| *pixel = colour);
        line.outlined(self.outline)
    }
}

/// A glyph without the blank columns beside it.
fn trimmed(glyph: &Picture) -> Picture {
    let mut inked = (0..glyph.width).filter(|&x| (0..glyph.height).any(|y| glyph.get(x, y)[3] > 0));
    let Some(first) = inked.next() else { return Picture::new(SPACE_WIDTH, glyph.height) };
    glyph.part(first, 0, inked.next_back().unwrap_or(first) + 1 - first, glyph.height)
}
