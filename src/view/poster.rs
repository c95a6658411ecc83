//! Draws a whole level on the CPU, from the same art as the window.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use bevy::prelude::*;

use super::Figure;
use super::figure::Seen;
use super::scene::{TILE_DEPTHS, TileLook, Tileset, scenery};
use crate::art::{Art, Picture, Theme};
use crate::assets::AssetError;
use crate::level::{Area, Cell, Level};
use crate::sim::stage::{self, Terrain, VIEW_HEIGHT};
use crate::sim::{Buttons, Depth, Hero, Position, Setup, Simulation};

/// Pixels between one area and the next below it.
const GAP: i32 = 8;

/// A picture of every area of a level, one below the other. It is drawn in bands, so that a huge one needs little memory.
pub struct Poster {
    level: Arc<Level>,
    panels: Vec<Panel>,
    themes: HashMap<String, Dressing>,
    stamps: Vec<Picture>,
}

/// What is drawn over one area's tiles.
#[derive(Default)]
struct Panel {
    /// Depth, top left corner and index into the stamps.
    figures: Vec<(Depth, IVec2, usize)>,
    route: Vec<IVec2>,
}

struct Dressing {
    theme: Theme,
    tileset: Tileset,
    sky: Picture,
    layers: Vec<Picture>,
}

impl Dressing {
    fn new(name: &str, art: &mut Art) -> Result<Self, AssetError> {
        let theme = Theme::load(name)?;
        let sky = theme.paint_sky(VIEW_HEIGHT, art)?;
        let layers = theme.layers.iter().map(|layer| theme.paint_layer(layer, &sky, art)).collect::<Result<_, _>>()?;
        Ok(Self { tileset: Tileset::new(&theme, art)?, theme, sky, layers })
    }
}

impl Poster {
    /// The most pixels that a poster may have.
    pub const LIMIT: u64 = 4_000_000_000;

    /// Lays a level out, with every object where it wakes.
    pub fn new(level: Arc<Level>) -> Result<Self, AssetError> {
        let mut poster = Self { level: level.clone(), panels: Vec::new(), themes: HashMap::new(), stamps: Vec::new() };
        let mut art = Art::new()?;
        let mut game = Simulation::new(level.clone(), Setup::default());
        let mut stamped = HashMap::new();
        for (index, area) in (0..).zip(&level.areas) {
            let dressing = match poster.themes.entry(area.theme.clone()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => new.insert(Dressing::new(&area.theme, &mut art)?),
            };
            let mut figures = scenery(area, &dressing.theme, &mut art)?;
            figures.extend(figures_in(game.world_mut(), index, level.start().area == index));

            let mut panel = Panel::default();
            for (Figure { sheet, clip, palette, mirrored, inverted, depth, .. }, position) in figures {
                let stamp = match stamped.entry((sheet.clone(), clip.clone(), palette, mirrored, inverted)) {
                    Entry::Occupied(known) => *known.get(),
                    Entry::Vacant(new) => {
                        poster.stamps.push(art.clip(&sheet, &clip, palette)?.frames[0].flipped(mirrored, inverted));
                        *new.insert(poster.stamps.len() - 1)
                    }
                };
                let Picture { width, height, .. } = poster.stamps[stamp];
                // What hides in a pipe is shown peeping out of it.
                let peep = if depth != Depth::Tucked {
                    0
                } else if inverted {
                    20
                } else {
                    -20
                };
                panel.figures.push((
                    depth,
                    IVec2::new(position.x.whole() - width / 2, position.y.whole() - height + peep),
                    stamp,
                ));
            }
            panel.figures.sort_by_key(|&(depth, ..)| depth);
            poster.panels.push(panel);
        }
        Ok(poster)
    }

    /// Adds the path that some inputs take the hero along.
    pub fn trace(&mut self, setup: Setup, inputs: impl Iterator<Item = Buttons>) {
        let mut game = Simulation::new(self.level.clone(), setup);
        let mut heroes = game.world_mut().query_filtered::<&Position, With<Hero>>();
        for buttons in inputs {
            let outcome = game.play([buttons]);
            let route = &mut self.panels[game.world().resource::<Terrain>().area() as usize].route;
            route.extend(heroes.iter(game.world()).map(|hero| IVec2::new(hero.x.whole(), hero.y.whole() - 8)));
            if outcome != default() {
                break;
            }
        }
    }

    /// Its width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        let areas = self.level.areas.iter();
        let width = areas.clone().map(|area| area.tiles.columns() * 16).max().unwrap_or(0);
        (width as u32, (areas.map(|area| area.tiles.rows() * 16 + GAP).sum::<i32>() - GAP) as u32)
    }

    /// The picture from top to bottom, in strips of its full width.
    pub fn bands(&self) -> impl Iterator<Item = Picture> {
        let width = self.size().0 as i32;
        self.level.areas.iter().zip(&self.panels).enumerate().flat_map(move |(index, (area, panel))| {
            let gap = (index > 0).then(|| Picture::new(width, GAP));
            gap.into_iter().chain((0..area.tiles.rows()).map(move |row| self.band(area, panel, row, width)))
        })
    }

    fn band(&self, area: &Area, panel: &Panel, row: i32, width: i32) -> Picture {
        let Dressing { theme, tileset, sky, layers } = &self.themes[&area.theme];
        let (area_width, top) = (area.tiles.columns() * 16, row * 16);
        let top_in_view = top + VIEW_HEIGHT - area.tiles.rows() * 16;
        let mut band = Picture::from_fn(area_width, 16, |_, y| sky.get(0, (top_in_view + y).max(0)));
        for (layer, picture) in theme.layers.iter().zip(layers) {
            for left in (0..area_width).step_by(picture.width as usize) {
                band.draw(picture, left, VIEW_HEIGHT - layer.bottom - picture.height - top_in_view);
            }
        }

        let mut figures = panel.figures.iter().peekable();
        for tile_depth in TILE_DEPTHS.map(Some).into_iter().chain([None]) {
            while let Some((_, corner, stamp)) =
                figures.next_if(|(depth, ..)| tile_depth.is_none_or(|tiles| *depth < tiles))
            {
                band.draw(&self.stamps[*stamp], corner.x, corner.y - top);
            }
            for (column, depth) in (0..area.tiles.columns()).zip(tile_depth.into_iter().cycle()) {
                if let Some(look) = TileLook::of(&area.tiles, &area.tiles, Cell::new(column, row), depth) {
                    band.draw(&tileset.pictures[tileset.index(look, 0) as usize], column * 16, 0);
                }
            }
        }

        let dot = Picture::from_fn(2, 2, |_, _| [255; 4]);
        for stamp in [Picture::from_fn(4, 4, |_, _| [194, 30, 100, 255]), dot] {
            panel.route.iter().for_each(|at| band.draw(&stamp, at.x - stamp.width / 2, at.y - stamp.height / 2 - top));
        }
        if area_width == width {
            return band;
        }
        let mut padded = Picture::new(width, 16);
        padded.draw(&band, 0, 0);
        padded
    }
}

fn figures_in(world: &mut World, area: u32, with_heroes: bool) -> Vec<(Figure, Position)> {
    stage::wake_whole_area(world, area);
    let mut figures = Vec::new();
    for (thing, _) in world.query::<(Seen, Has<Hero>)>().iter(world).filter(|(_, is_hero)| with_heroes || !is_hero) {
        thing.figures(|_, figure, position| figures.push((figure, position)));
    }
    figures
}
