//! Writing in the game's pixel fonts.

use super::{Art, Picture, Rgba};
use crate::assets::AssetError;

const SPACE_WIDTH: i32 = 3;

/// A set of glyphs, written in any colour with a dark outline.
#[derive(Debug, Clone)]
pub struct Font {
    /// Each character with its picture and its width.
    glyphs: Vec<(char, Picture, i32)>,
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
        let measure = |(character, glyph): (char, Picture)| {
            let last_inked = (0..glyph.width).rfind(|&x| (0..glyph.height).any(|y| glyph.get(x, y)[3] > 0));
            (character, glyph, last_inked.map_or(SPACE_WIDTH, |x| x + 1))
        };
        Ok(Self {
            glyphs: characters.zip(art.clip("font", clip, "")?.frames).map(measure).collect(),
            outline: art.colour("ink")?,
        })
    }

    /// One line of text. A character that the font lacks shows as a question mark.
    pub fn write(&self, text: &str, colour: Rgba) -> Picture {
        let find = |wanted: char| self.glyphs.iter().find(|(character, ..)| *character == wanted);
        let glyphs: Vec<_> = text.chars().filter_map(|character| find(character).or_else(|| find('?'))).collect();
        let width = glyphs.iter().map(|(.., width)| width + 1).sum::<i32>() - 1;
        let mut line = Picture::new(width.max(0), self.glyphs[0].1.height);
        let mut left = 0;
        for (_, glyph, width) in glyphs {
            line.draw(glyph, left, 0);
            left += width + 1;
        }
        line.pixels.iter_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| *pixel = colour);
        line.outlined(self.outline)
    }
}
