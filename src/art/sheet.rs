//! Sheets of frames, drawn as characters.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::{Picture, Rgba};
use crate::assets::{self, AssetError};

type Colours = HashMap<char, String>;

/// One file of `assets/art`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sheet {
    colours: Colours,
    #[serde(default)]
    palettes: BTreeMap<String, Colours>,
    clips: BTreeMap<String, Drawing>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Drawing {
    #[serde(default = "default_ticks")]
    ticks: u32,
    frames: Vec<Vec<String>>,
}

const fn default_ticks() -> u32 {
    8
}

/// An animation, or a still picture.
#[derive(Debug, Clone)]
pub struct Clip {
    /// How long each frame shows; at least 1.
    pub ticks: u32,
    /// At least one, and all of one size.
    pub frames: Vec<Picture>,
}

impl Sheet {
    pub(super) fn load(name: &str) -> Result<Self, AssetError> {
        assets::load(&format!("art/{name}"))
    }

    /// The names of its clips.
    pub fn clips(&self) -> impl Iterator<Item = &str> {
        self.clips.keys().map(String::as_str)
    }

    /// The names of its palettes.
    pub fn palettes(&self) -> impl Iterator<Item = &str> {
        self.palettes.keys().map(String::as_str)
    }

    /// Each clip's name, the size of its frames, and how many it has.
    pub fn sizes(&self) -> impl Iterator<Item = (&str, (i32, i32), i32)> {
        self.clips.iter().map(|(name, Drawing { frames, .. })| {
            let rows = frames.first().map_or(&[][..], Vec::as_slice);
            (name.as_str(), (rows.first().map_or(0, String::len) as i32, rows.len() as i32), frames.len() as i32)
        })
    }

    pub(super) fn paint(
        &self,
        clip: &str,
        palette: &str,
        colour_of: impl Fn(&str) -> Result<Rgba, AssetError>,
    ) -> Result<Clip, String> {
        let drawing = self.clips.get(clip).ok_or_else(|| format!("there is no clip {clip:?}"))?;
        let mut inks = [None; 256];
        inks[usize::from(b'.')] = Some([0; 4]);
        for (&symbol, colour) in self.colours.iter().chain(self.palettes.get(palette).into_iter().flatten()) {
            let ink = inks.get_mut(symbol as usize).filter(|_| symbol.is_ascii()).ok_or("symbols are ASCII")?;
            *ink = Some(colour_of(colour).map_err(|error| error.cause)?);
        }

        let first =
            drawing.frames.first().filter(|rows| !rows.is_empty()).ok_or_else(|| format!("{clip:?} is empty"))?;
        let (width, height) = (first[0].len(), first.len());
        let paint_frame = |rows: &Vec<String>| {
            if rows.len() != height || rows.iter().any(|row| row.len() != width) {
                return Err(format!("not every frame of {clip:?} is {width} by {height}"));
            }
            let ink =
                |symbol: u8| inks[usize::from(symbol)].ok_or_else(|| format!("{:?} has no colour", char::from(symbol)));
            let pixels = rows.iter().flat_map(|row| row.bytes()).map(ink).collect::<Result<_, _>>()?;
            Ok(Picture { width: width as i32, height: height as i32, pixels })
        };
        Ok(Clip {
            ticks: drawing.ticks.max(1),
            frames: drawing.frames.iter().map(paint_frame).collect::<Result<_, _>>()?,
        })
    }
}
