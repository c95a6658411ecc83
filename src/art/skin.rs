//! Skins: the art as PNG files, to paint over and use in its place.
//!
//! A file is `SHEET.png`, or `SHEET.PALETTE.png` for a sheet's other colours. Its clips are one below the other in the
//! order of their names, each with its frames side by side.

use std::collections::HashMap;
use std::sync::OnceLock;

use super::{Clip, Picture, Sheet};

static ACTIVE: OnceLock<Skin> = OnceLock::new();

/// Pictures that take the place of some sheets.
#[derive(Debug, Default)]
pub struct Skin {
    /// By the file's name without its extension.
    pub(super) sheets: HashMap<String, Picture>,
}

pub(super) fn stem(sheet: &str, palette: &str) -> String {
    if palette.is_empty() { sheet.to_owned() } else { format!("{sheet}.{palette}") }
}

impl Skin {
    /// Has all art be drawn from it, for as long as the program runs. Only the first call counts.
    pub fn activate(self) {
        ACTIVE.get_or_init(|| self);
    }

    pub(super) fn active() -> Option<&'static Self> {
        ACTIVE.get()
    }

    /// Its version of a built-in clip, if it has one.
    pub(super) fn clip(&self, (name, sheet): (&str, &Sheet), clip: &str, palette: &str, own: &Clip) -> Option<Clip> {
        let picture = self.sheets.get(&stem(name, sheet.palettes().find(|known| *known == palette).unwrap_or("")))?;
        let top = sheet.sizes().take_while(|(other, ..)| *other != clip).map(|(_, (_, height), _)| height).sum();
        let cut = |(index, frame): (i32, &Picture)| picture.part(index * frame.width, top, frame.width, frame.height);
        Some(Clip { ticks: own.ticks, frames: (0..).zip(&own.frames).map(cut).collect() })
    }
}
