//! Every tile picture of a theme.

use bevy::platform::collections::HashMap;

use super::TileLook;
use super::tiling::{PLATFORMS, Quarter, SUPPORTS, VARIATIONS, quarters};
use crate::art::{Art, Clip, Picture, Rgba, Theme};
use crate::assets::AssetError;
use crate::level::Tile;

/// The tint that water lays over the backdrop, from this far down its top row.
const WATER: Rgba = [24, 96, 208, 132];
const RIPPLE_HEIGHT: i32 = 2;

/// A theme's 16x16 pictures, in a list short enough for one array texture on WebGL2.
#[derive(Debug, Default)]
pub struct Tileset {
    /// At most 256.
    pub pictures: Vec<Picture>,
    /// The index of each look's first frame, how many it has, and the ticks that each lasts.
    looks: HashMap<TileLook, (u32, u32, u32)>,
}

impl Tileset {
    /// Paints them all.
    pub fn new(theme: &Theme, art: &mut Art) -> Result<Self, AssetError> {
        let mut set = Self::default();
        let mut clip = |name: &str| Self::clip(name, theme, art);
        let plain = (' '..='~').filter_map(Tile::from_symbol).filter_map(TileLook::clip_of);
        for name in plain.chain(PLATFORMS).chain(SUPPORTS).chain(["lava", "lava_top", "vine_top", "water_top"]) {
            let Clip { ticks, frames } = clip(name)?;
            let mut turned =
                |look, turn: &dyn Fn(&Picture) -> Picture| set.add(look, ticks, frames.iter().map(turn).collect());
            if name.starts_with("mouth") {
                turned(TileLook::Inverted(name), &|frame| frame.flipped(false, true));
                turned(TileLook::Lying(name, true), &|frame| frame.transposed().flipped(true, false));
            }
            if name.starts_with("mouth") || name.starts_with("pipe") {
                turned(TileLook::Lying(name, false), &Picture::transposed);
            } else if name == "belt" {
                turned(TileLook::Mirrored(name), &|frame| frame.flipped(true, false));
            }
            set.add(TileLook::Clip(name), ticks, frames);
        }
        for is_surface in [false, true] {
            let tint = Picture::from_fn(16, 16, |_, y| if is_surface && y < RIPPLE_HEIGHT { [0; 4] } else { WATER });
            set.add(TileLook::Water(is_surface), 1, vec![tint]);
        }
        for name in ["ground_fill", "ground_top"] {
            for (number, frame) in (0..VARIATIONS).zip(clip(name)?.frames.into_iter().cycle()) {
                set.add(TileLook::Variation(name, number), 1, vec![frame]);
            }
        }
        let (island, notches) = (clip("ground")?.frames.swap_remove(0), clip("ground_inner")?.frames.swap_remove(0));
        for neighbours in 0..1 << 9 {
            let quarters = quarters(|right, down| neighbours >> (4 + right + 3 * down) & 1 == 1);
            if !set.looks.contains_key(&TileLook::Ground(quarters)) {
                set.add(TileLook::Ground(quarters), 1, vec![piece_together(quarters, &island, &notches)]);
            }
        }
        Ok(set)
    }

    /// The sheet that has a theme's picture of a tile: its own if it can, or else the common one.
    pub fn sheet_with(clip: &str, theme: &Theme, art: &mut Art) -> Result<String, AssetError> {
        let own = theme.sheet("tiles");
        Ok(if art.sheet(&own)?.clips().any(|name| name == clip) { own } else { "tiles".to_owned() })
    }

    /// Which of the pictures shows a look, this many ticks into its animation.
    pub fn index(&self, look: TileLook, age: u32) -> u32 {
        let (first, frames, ticks) = self.looks[&look];
        first + age / ticks % frames
    }

    /// Whether a look has more than one frame.
    pub fn is_animated(&self, look: TileLook) -> bool {
        self.looks[&look].1 > 1
    }

    fn clip(name: &str, theme: &Theme, art: &mut Art) -> Result<Clip, AssetError> {
        let sheet = Self::sheet_with(name, theme, art)?;
        art.clip(&sheet, name, "")
    }

    fn add(&mut self, look: TileLook, ticks: u32, frames: Vec<Picture>) {
        self.looks.entry(look).or_insert_with(|| {
            let first = self.pictures.len() as u32;
            self.pictures.extend(frames.iter().map(|frame| Picture::from_fn(16, 16, |x, y| frame.get(x, y))));
            (first, frames.len() as u32, ticks)
        });
    }
}

/// Each quarter keeps its place within a tile, and comes from the tile of the island that has the same open sides.
fn piece_together(quarters: [Quarter; 4], island: &Picture, notches: &Picture) -> Picture {
    Picture::from_fn(16, 16, |x, y| {
        let (outer_x, outer_y) = (x + x / 8 * 32, y + y / 8 * 32);
        match quarters[(x / 8 + y / 8 * 2) as usize] {
            Quarter::Buried => island.get(x + 16, y + 16),
            Quarter::Notch => notches.get(x, y),
            Quarter::Flat => island.get(x + 16, outer_y),
            Quarter::Wall => island.get(outer_x, y + 16),
            Quarter::Corner => island.get(outer_x, outer_y),
        }
    })
}
