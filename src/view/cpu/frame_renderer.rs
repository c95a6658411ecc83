//! What the window would show of an attempt, a frame at a time.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use bevy::prelude::*;

use super::cpu_renderer::{CpuRenderer, PlacedPicture};
use crate::art::{Font, Picture, Rgba};
use crate::assets::AssetError;
use crate::level::{Cell, Level};
use crate::sim::course::{Countdown, Tally};
use crate::sim::stage::{Scroll, Terrain, VIEW_HEIGHT, VIEW_WIDTH};
use crate::sim::{Attempt, Depth, Inputs, Setup, Simulation};
use crate::view::scene::Scenery;
use crate::view::{AfterTick, AnimationTime, Caption, Figure, InterpolatedPosition, ReplacesTile, figure};

/// A simulation with figures, and a way to paint them.
pub struct FrameRenderer {
    game: Simulation,
    renderer: CpuRenderer,
    fonts: (Font, Font),
    /// That of the plots of an area that are in view.
    scenery: ((u32, Range<i32>), Vec<PlacedPicture>),
}

impl FrameRenderer {
    /// Ready for the first tick.
    pub fn new(level: Arc<Level>, setup: Setup) -> Result<Self, AssetError> {
        let figures = |app: &mut App| {
            app.add_plugins((crate::view::order, figure::plugin));
            #[cfg(feature = "animation")]
            app.add_plugins(crate::view::animation::AnimationPlugin);
        };
        let mut game = Simulation::with_plugins(level, setup, figures);
        game.world_mut().run_schedule(AfterTick);
        let mut renderer = CpuRenderer::new()?;
        Ok(Self {
            game,
            fonts: (Font::regular(&mut renderer.art)?, Font::tiny(&mut renderer.art)?),
            renderer,
            scenery: default(),
        })
    }

    /// Runs one tick.
    pub fn step(&mut self, inputs: impl Into<Inputs>) {
        self.game.step(inputs);
        self.game.world_mut().run_schedule(AfterTick);
    }

    /// The master palette, and then the colours of the level's backdrops from the commonest down.
    pub fn colours(&mut self) -> Result<Vec<Rgba>, AssetError> {
        let mut counts: HashMap<Rgba, u32> = self.renderer.art.colours().map(|colour| (colour, u32::MAX)).collect();
        for area in &self.game.world().resource::<Attempt>().level.areas {
            for pixel in
                self.renderer.painted_theme(area)?.paint_backdrop(IVec2::new(VIEW_WIDTH, VIEW_HEIGHT), 0, 0).pixels
            {
                // Close colours are counted as one, or a smooth sky would use up a GIF's palette.
                let count = counts.entry(pixel.map(|channel| channel & !7 | 4)).or_default();
                *count = count.saturating_add(1);
            }
        }
        let mut colours: Vec<_> = counts.into_iter().collect();
        colours.sort_unstable_by_key(|&(colour, count)| (std::cmp::Reverse(count), colour));
        Ok(colours.into_iter().map(|(colour, _)| colour).collect())
    }

    /// The view as it is now.
    pub fn frame(&mut self) -> Result<Picture, AssetError> {
        let world = self.game.world_mut();
        let (level, index) = (world.resource::<Attempt>().level.clone(), world.resource::<Terrain>().area());
        let area = &level.areas[index as usize];
        let painted_theme = self.renderer.painted_theme(area)?;
        let plots = Scenery::plots_in_view(world.resource::<Scroll>().left.whole(), VIEW_WIDTH);
        if self.scenery.0 != (index, plots.clone()) {
            self.scenery = ((index, plots.clone()), self.renderer.scenery(area, plots, &painted_theme)?);
        }

        let mut stamps = Vec::new();
        for (figure, interpolated) in world.query::<(&Figure, &InterpolatedPosition)>().iter(world) {
            stamps.extend(
                self.renderer
                    .stamp(figure, interpolated.blend(1.0).as_ivec2(), &painted_theme)?
                    .filter(|_| !figure.faint),
            );
        }
        for (caption, interpolated) in world.query::<(&Caption, &InterpolatedPosition)>().iter(world) {
            stamps.push(PlacedPicture::standing(
                Rc::new(self.fonts.1.write(&caption.0, [255; 4])),
                interpolated.blend(1.0).as_ivec2(),
                Depth::Effects,
            ));
        }
        stamps.sort_by_key(|stamp| stamp.depth);
        let replaced: Vec<Cell> = world.query::<&ReplacesTile>().iter(world).map(|stand_in| stand_in.0).collect();

        let (scroll, age) = (world.resource::<Scroll>(), world.resource::<AnimationTime>().0);
        let corner = IVec2::new(scroll.left.whole(), scroll.top.whole());
        let mut canvas = painted_theme.paint_backdrop(IVec2::new(VIEW_WIDTH, VIEW_HEIGHT), corner.x, 0);
        let (tiles, stamps) = ((world.resource::<Terrain>().grid(), area), self.scenery.1.iter().chain(&stamps));
        painted_theme.paint_level(&mut canvas, corner, tiles, stamps, age, |cell| replaced.contains(&cell));

        let gauges = format!("{:07}   {:03}", world.resource::<Tally>().score, world.resource::<Countdown>().units);
        let gauges = self.fonts.0.write(&gauges, [255; 4]);
        canvas.draw(&gauges, VIEW_WIDTH - 10 - gauges.width, 5);
        Ok(canvas)
    }
}
