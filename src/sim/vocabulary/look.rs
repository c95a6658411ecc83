//! What a thing says about its own appearance.

use std::hash::{Hash, Hasher};

use bevy::prelude::*;

/// Names a picture in `assets/art`. No rule reads it.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    /// The sheet.
    pub sheet: &'static str,
    /// A clip of that sheet.
    pub pose: &'static str,
    /// One of the sheet's palettes, or empty for its own colours.
    pub palette: &'static str,
    /// What it is in front of.
    pub depth: Depth,
    /// Whether it is drawn upside down.
    pub inverted: bool,
}

/// Snapshots keep looks, but hashes leave them out, so that new art never makes a replay differ.
impl Hash for Look {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Look {
    /// A clip in its own colours, among the enemies and items.
    pub const fn new(sheet: &'static str, pose: &'static str) -> Self {
        Self { sheet, pose, palette: "", depth: Depth::Actors, inverted: false }
    }

    /// This look in another of its sheet's palettes.
    pub const fn palette(self, palette: &'static str) -> Self {
        Self { palette, ..self }
    }

    /// This look at another depth.
    pub const fn depth(self, depth: Depth) -> Self {
        Self { depth, ..self }
    }
}

/// The order of drawing, from the back.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    /// The theme's gradient.
    Sky,
    /// The theme's parallax layers.
    Backdrop,
    /// Bushes, houses and the supports of platforms.
    Scenery,
    /// The body of water, which tints only what is behind the action.
    Water,
    /// Poles and checkpoints.
    Props,
    /// Things inside a pipe or a block.
    Tucked,
    /// The terrain.
    Tiles,
    /// Enemies, items and lifts.
    Actors,
    /// Heroes.
    Heroes,
    /// Lava, which covers what sinks into it, and the ripples on water.
    Liquid,
    /// Particles, and things that have been knocked out of the level.
    Effects,
}
