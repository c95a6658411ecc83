//! `super-plumber gif`

use std::io;
use std::path::PathBuf;

use super::sources::open_verified;
use super::{Failure, output};
use crate::art::Rgba;
use crate::sim::Inputs;
use crate::sim::stage::{VIEW_HEIGHT, VIEW_WIDTH};
use crate::view::cpu::FrameRenderer;

/// Three ticks are five hundredths of a second, which a GIF can say exactly.
const TICKS_PER_FRAME: u32 = 3;
const DELAY: u16 = 5;
/// By default the film goes on for this long after the inputs, to show how the attempt ends.
const CLOSING_TICKS: u32 = 150;

#[derive(clap::Args)]
pub(super) struct Gif {
    /// The replay to film
    replay: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.gif")]
    output: PathBuf,
    /// The first tick to show
    #[arg(long, value_name = "TICK", default_value_t = 0)]
    from: u32,
    /// The last tick to show [default: soon after the end]
    #[arg(long, value_name = "TICK")]
    to: Option<u32>,
}

impl Gif {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let replay = open_verified(&self.replay)?;
        let last = self.to.unwrap_or(u32::MAX).min(replay.result.tick + CLOSING_TICKS);
        if self.from > last {
            return Err(Failure::Refused(format!("--from {} is after the last tick, {last}", self.from)));
        }
        let mut film = FrameRenderer::new(replay.level.clone(), replay.setup.clone())?;
        let mut palette = Palette::new(film.colours()?);
        output::keep_apart(&self.replay, &self.output)?;
        output::write(&self.output, |file| {
            let (width, height) = (VIEW_WIDTH as u16, VIEW_HEIGHT as u16);
            let mut encoder = gif::Encoder::new(file, width, height, &palette.bytes()).map_err(io::Error::other)?;
            encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
            for (tick, buttons) in (0..=last).zip(replay.ticks().chain(std::iter::repeat(Inputs::default()))) {
                if tick >= self.from && (tick - self.from).is_multiple_of(TICKS_PER_FRAME) {
                    let pixels = film.frame().map_err(io::Error::other)?.pixels;
                    let buffer = pixels.into_iter().map(|pixel| palette.nearest(pixel)).collect();
                    encoder
                        .write_frame(&gif::Frame { delay: DELAY, width, height, buffer, ..Default::default() })
                        .map_err(io::Error::other)?;
                }
                film.step(buttons);
            }
            encoder.into_inner().map(drop).map_err(io::Error::other)
        })
    }
}

/// The one palette of all the frames.
struct Palette {
    colours: Vec<Rgba>,
    /// The answers so far, by the top six bits of each channel.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    fn new(mut colours: Vec<Rgba>) -> Self {
        colours.truncate(256);
        Self { colours, nearest: vec![None; 1 << 18] }
    }

    fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect()
    }

    fn nearest(&mut self, colour: Rgba) -> u8 {
        let key = colour[..3].iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        let distance = |other: &Rgba| (0..3).map(|n| u32::from(colour[n].abs_diff(other[n])).pow(2)).sum::<u32>();
        let search =
            || (0..=u8::MAX).zip(&self.colours).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index);
        *self.nearest[key].get_or_insert_with(search)
    }
}
