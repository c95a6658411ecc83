//! Pixel grids and palettes as plain data, for the renderer and for `picture` alike. `docs/art.md` has the formats.

mod font;
mod picture;
mod sheet;
mod skin;
#[cfg(not(target_family = "wasm"))]
mod skin_files;
mod theme;

use std::collections::HashMap;
use std::sync::Arc;

pub use font::Font;
pub use picture::{Picture, Rgba};
pub use sheet::{Clip, Sheet};
pub use skin::Skin;
pub use theme::{Layer, Theme};

use crate::assets::{self, AssetError};

/// Reads sheets as they are first asked for.
pub struct Art {
    colours: HashMap<String, Rgba>,
    sheets: HashMap<String, Arc<Sheet>>,
}

impl Art {
    /// Reads the master palette.
    pub fn new() -> Result<Self, AssetError> {
        let parse = |(name, hex): (String, String)| match u32::from_str_radix(hex.trim_start_matches('#'), 16) {
            Ok(rgb) => Ok((name, (rgb << 8 | 255).to_be_bytes())),
            Err(_) => Err(AssetError::new("palette", format!("{hex:?} is not a colour such as \"#1b1229\""))),
        };
        let colours =
            assets::load::<HashMap<String, String>>("palette")?.into_iter().map(parse).collect::<Result<_, _>>()?;
        Ok(Self { colours, sheets: HashMap::new() })
    }

    /// A colour of the master palette.
    pub fn colour(&self, name: &str) -> Result<Rgba, AssetError> {
        self.colours
            .get(name)
            .copied()
            .ok_or_else(|| AssetError::new("palette", format!("there is no colour {name:?}")))
    }

    /// Every colour of the master palette.
    pub fn colours(&self) -> impl Iterator<Item = Rgba> {
        self.colours.values().copied()
    }

    /// The sheet `assets/art/NAME.ron`.
    pub fn sheet(&mut self, name: &str) -> Result<Arc<Sheet>, AssetError> {
        if !self.sheets.contains_key(name) {
            self.sheets.insert(name.to_owned(), Arc::new(Sheet::load(name)?));
        }
        Ok(self.sheets[name].clone())
    }

    /// Frees a sheet's memory. It is read again if it is asked for.
    pub fn forget(&mut self, name: &str) {
        self.sheets.remove(name);
    }

    /// A clip of a sheet, in one of the sheet's palettes, or in its own colours if it has none of that name.
    pub fn clip(&mut self, sheet: &str, clip: &str, palette: &str) -> Result<Clip, AssetError> {
        let own = self.own_clip(sheet, clip, palette)?;
        Ok(Skin::active().and_then(|skin| skin.clip((sheet, &self.sheets[sheet]), clip, palette, &own)).unwrap_or(own))
    }

    /// A clip as it is built in, whatever [`Skin`] is active.
    fn own_clip(&mut self, sheet: &str, clip: &str, palette: &str) -> Result<Clip, AssetError> {
        self.sheet(sheet)?
            .paint(clip, palette, |name| self.colour(name))
            .map_err(|cause| AssetError::new(&format!("art/{sheet}"), cause))
    }
}
