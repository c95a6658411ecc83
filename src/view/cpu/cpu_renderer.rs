//! Paints a rectangle of an area.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;
use std::rc::Rc;

use bevy::prelude::*;

use crate::art::{Art, Picture, Theme};
use crate::assets::AssetError;
use crate::level::{Area, Cell, Grid};
use crate::sim::Depth;
use crate::sim::stage::VIEW_HEIGHT;
use crate::view::Figure;
use crate::view::scene::{Scenery, TILE_DEPTHS, TileLook, Tileset};

/// The pictures made so far.
pub(super) struct CpuRenderer {
    pub art: Art,
    themes: HashMap<String, Rc<PaintedTheme>>,
    /// The ticks of a frame and the frames, by sheet, clip, palette and the two flips.
    clips: HashMap<(Cow<'static, str>, Cow<'static, str>, &'static str, bool, bool), (u32, Vec<Rc<Picture>>)>,
}

/// A theme, painted.
pub(super) struct PaintedTheme {
    theme: Theme,
    tileset: Tileset,
    pub sky: Picture,
    pub layers: Vec<Picture>,
}

/// A picture, and where in the area it goes.
#[derive(Clone)]
pub(super) struct PlacedPicture {
    pub depth: Depth,
    pub corner: IVec2,
    pub picture: Rc<Picture>,
}

impl PlacedPicture {
    pub fn standing(picture: Rc<Picture>, feet: IVec2, depth: Depth) -> Self {
        Self { depth, corner: feet - IVec2::new(picture.width / 2, picture.height), picture }
    }
}

impl CpuRenderer {
    pub fn new() -> Result<Self, AssetError> {
        Ok(Self { art: Art::new()?, themes: HashMap::new(), clips: HashMap::new() })
    }

    pub fn painted_theme(&mut self, area: &Area) -> Result<Rc<PaintedTheme>, AssetError> {
        if !self.themes.contains_key(&area.theme) {
            let (theme, art) = (Theme::load(&area.theme)?, &mut self.art);
            let sky = theme.paint_sky(VIEW_HEIGHT, art)?;
            let layers =
                theme.layers.iter().map(|layer| theme.paint_layer(layer, &sky, art)).collect::<Result<_, _>>()?;
            self.themes.insert(
                area.theme.clone(),
                PaintedTheme { tileset: Tileset::new(&theme, art)?, theme, sky, layers }.into(),
            );
        }
        Ok(self.themes[&area.theme].clone())
    }

    /// What a figure shows with its feet at a place; nothing once a clip that plays once is over.
    pub fn stamp(
        &mut self,
        figure: &Figure,
        feet: IVec2,
        painted_theme: &PaintedTheme,
    ) -> Result<Option<PlacedPicture>, AssetError> {
        let sheet = match &*figure.sheet {
            "tiles" => Tileset::sheet_with(&figure.clip, &painted_theme.theme, &mut self.art)?.into(),
            _ => figure.sheet.clone(),
        };
        let (ticks, frames) =
            match self.clips.entry((sheet, figure.clip.clone(), figure.palette, figure.mirrored, figure.inverted)) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let clip = self.art.clip(&new.key().0, &figure.clip, figure.palette)?;
                    new.insert((
                        clip.ticks,
                        clip.frames
                            .iter()
                            .map(|frame| frame.flipped(figure.mirrored, figure.inverted).into())
                            .collect(),
                    ))
                }
            };
        Ok(figure.frame(*ticks, frames).map(|frame| PlacedPicture::standing(frame.clone(), feet, figure.depth)))
    }

    pub fn scenery(
        &mut self,
        area: &Area,
        plots: Range<i32>,
        painted_theme: &PaintedTheme,
    ) -> Result<Vec<PlacedPicture>, AssetError> {
        let mut stamps = Vec::new();
        for (figure, position) in Scenery::new(&painted_theme.theme, &mut self.art)?.scatter(area, plots) {
            stamps.extend(self.stamp(&figure, IVec2::new(position.x.whole(), position.y.whole()), painted_theme)?);
        }
        Ok(stamps)
    }
}

impl PaintedTheme {
    /// The sky and the layers, for a picture whose top is `top` pixels down the view, with the camera at `left`.
    pub fn paint_backdrop(&self, size: IVec2, left: i32, top: i32) -> Picture {
        let mut canvas = Picture::from_fn(size.x, size.y, |_, y| self.sky.get(0, (top + y).max(0)));
        for (layer, picture) in self.theme.layers.iter().zip(&self.layers) {
            let first = -(left * layer.scroll / 100).rem_euclid(picture.width);
            for x in (first..size.x).step_by(picture.width as usize) {
                canvas.draw(picture, x, VIEW_HEIGHT - layer.bottom - picture.height - top);
            }
        }
        canvas
    }

    /// Tiles and stamps, on a picture whose top left is at `corner` in the area. The stamps are in order of depth.
    pub fn paint_level<'a>(
        &self,
        canvas: &mut Picture,
        corner: IVec2,
        (tiles, original): (&Grid, &Area),
        stamps: impl IntoIterator<Item = &'a PlacedPicture>,
        age: u32,
        is_hidden: impl Fn(Cell) -> bool,
    ) {
        let (first, last): (IVec2, IVec2) = (corner >> 4, (corner + IVec2::new(canvas.width, canvas.height) - 1) >> 4);
        let mut stamps = stamps.into_iter().peekable();
        let mut stamp_behind = |canvas: &mut Picture, depth: Option<Depth>| {
            while let Some(stamp) = stamps.next_if(|stamp| depth.is_none_or(|depth| stamp.depth < depth)) {
                canvas.draw(&stamp.picture, stamp.corner.x - corner.x, stamp.corner.y - corner.y);
            }
        };
        for depth in TILE_DEPTHS {
            stamp_behind(canvas, Some(depth));
            for cell in (first.y..=last.y).flat_map(|row| (first.x..=last.x).map(move |column| Cell::new(column, row)))
            {
                if let Some(look) = TileLook::of(tiles, original, cell, depth).filter(|_| !is_hidden(cell)) {
                    let picture = &self.tileset.pictures[self.tileset.index(look, age) as usize];
                    canvas.draw(picture, cell.column * 16 - corner.x, cell.row * 16 - corner.y);
                }
            }
        }
        stamp_behind(canvas, None);
    }
}
