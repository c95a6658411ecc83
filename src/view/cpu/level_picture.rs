//! A picture of a whole level.

use std::rc::Rc;
use std::sync::Arc;

use bevy::prelude::*;

use super::cpu_renderer::{CpuRenderer, PaintedTheme, PlacedPicture};
use crate::art::Picture;
use crate::assets::AssetError;
use crate::level::{Area, Level};
use crate::sim::course::Outcome;
use crate::sim::stage::{self, Terrain, VIEW_HEIGHT};
use crate::sim::{Depth, Hero, Inputs, Position, Setup, Simulation};
use crate::view::Figure;
use crate::view::figure::Seen;

/// Pixels between one area and the next below it.
const GAP: i32 = 8;
/// What hides in a pipe is shown peeping this far out of it.
const PEEP: i32 = 20;

/// Every area of a level, one below the other. It is drawn in bands, so that a huge one needs little memory.
pub struct LevelPicture {
    level: Arc<Level>,
    panels: Vec<Panel>,
}

struct Panel {
    painted_theme: Rc<PaintedTheme>,
    /// For each row of tiles, the stamps that reach into it, in order of depth.
    rows: Vec<Vec<PlacedPicture>>,
}

impl Panel {
    fn add(&mut self, stamp: &PlacedPicture) {
        let (top, bottom) = (stamp.corner.y.max(0) / 16, (stamp.corner.y + stamp.picture.height - 1).max(0) / 16);
        self.rows.iter_mut().take(bottom as usize + 1).skip(top as usize).for_each(|row| row.push(stamp.clone()));
    }
}

impl LevelPicture {
    /// The most pixels that a picture may have.
    pub const LIMIT: u64 = 4_000_000_000;

    /// Lays a level out, with every object where it wakes.
    pub fn new(level: Arc<Level>) -> Result<Self, AssetError> {
        let (mut renderer, mut panels) = (CpuRenderer::new()?, Vec::new());
        let mut game = Simulation::new(level.clone(), Setup::default());
        for (index, area) in (0..).zip(&level.areas) {
            let painted_theme = renderer.painted_theme(area)?;
            let mut stamps = renderer.scenery(area, 0..i32::MAX, &painted_theme)?;
            for (figure, position) in figures_in(game.world_mut(), index, level.start().area == index) {
                let peep = if figure.inverted { PEEP } else { -PEEP } * i32::from(figure.depth == Depth::Tucked);
                stamps.extend(renderer.stamp(
                    &figure,
                    IVec2::new(position.x.whole(), position.y.whole() + peep),
                    &painted_theme,
                )?);
            }
            stamps.sort_by_key(|stamp| stamp.depth);
            let mut panel = Panel { painted_theme, rows: vec![Vec::new(); area.tiles.rows() as usize] };
            stamps.iter().for_each(|stamp| panel.add(stamp));
            panels.push(panel);
        }
        Ok(Self { level, panels })
    }

    /// Adds the path that some inputs take the heroes along.
    pub fn trace(&mut self, setup: Setup, inputs: impl Iterator<Item: Into<Inputs>>) {
        let mut game = Simulation::new(self.level.clone(), setup);
        let mut heroes = game.world_mut().query_filtered::<&Position, With<Hero>>();
        let mut path = Vec::new();
        for buttons in inputs {
            game.step(buttons);
            let area = game.world().resource::<Terrain>().area() as usize;
            path.extend(heroes.iter(game.world()).map(|hero| (area, IVec2::new(hero.x.whole(), hero.y.whole() - 8))));
            if game.outcome() != Outcome::Playing {
                break;
            }
        }
        for (size, colour) in [(4, [194, 30, 100, 255]), (2, [255; 4])] {
            let picture = Rc::new(Picture::from_fn(size, size, |_, _| colour));
            for &(area, middle) in &path {
                self.panels[area].add(&PlacedPicture {
                    depth: Depth::Effects,
                    corner: middle - size / 2,
                    picture: picture.clone(),
                });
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
            gap.into_iter().chain((0..area.tiles.rows()).map(move |row| band(area, panel, row, width)))
        })
    }
}

fn band(area: &Area, panel: &Panel, row: i32, width: i32) -> Picture {
    let (tiles, top) = (&area.tiles, row * 16);
    // Above the backdrop of a tall area there is sky, or under a roof the backdrop again.
    let down_the_view = top + VIEW_HEIGHT - tiles.rows() * 16;
    let down_the_view = if tiles.is_roofed(0) { down_the_view.rem_euclid(VIEW_HEIGHT) } else { down_the_view };
    let mut band = panel.painted_theme.paint_backdrop(IVec2::new(tiles.columns() * 16, 16), 0, down_the_view);
    panel
        .painted_theme
        .paint_level(&mut band, IVec2::new(0, top), (tiles, area), &panel.rows[row as usize], 0, |_| false);
    if band.width == width {
        return band;
    }
    let mut padded = Picture::new(width, 16);
    padded.draw(&band, 0, 0);
    padded
}

fn figures_in(world: &mut World, area: u32, with_heroes: bool) -> Vec<(Figure, Position)> {
    stage::wake_within(world, area, IRect::from_center_half_size(IVec2::ZERO, IVec2::splat(i32::MAX / 2)));
    let mut figures = Vec::new();
    for (thing, _) in world.query::<(Seen, Has<Hero>)>().iter(world).filter(|(_, is_hero)| with_heroes || !is_hero) {
        thing.figures(|_, figure, position| figures.push((figure, position)));
    }
    figures
}
