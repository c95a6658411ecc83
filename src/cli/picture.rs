//! `super-plumber picture`

use std::io::Write;
use std::path::PathBuf;

use super::{Failure, output};
use crate::level::Level;
use crate::sim::Setup;
use crate::tools::Script;
use crate::view::Poster;

#[derive(clap::Args)]
pub(super) struct Picture {
    /// The level to draw
    level: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "OUT.png")]
    output: PathBuf,
    /// Also draw the path that these inputs take
    #[arg(long, allow_hyphen_values = true)]
    inputs: Option<Script>,
}

impl Picture {
    pub(super) fn execute(self) -> Result<(), Failure> {
        let mut poster = Poster::new(Level::open(&self.level)?.into())?;
        if let Some(inputs) = &self.inputs {
            poster.trace(Setup::default(), inputs.iter());
        }
        let (width, height) = poster.size();
        if u64::from(width) * u64::from(height) > Poster::LIMIT {
            let cause =
                format!("a picture has at most {} pixels, and this would be {width} by {height}", Poster::LIMIT);
            return Err(Failure::Refused(format!("{}: {cause}", self.level.display())));
        }
        output::keep_apart(&self.level, &self.output)?;
        output::write(&self.output, |file| {
            let mut encoder = png::Encoder::new(file, width, height);
            encoder.set_color(png::ColorType::Rgba);
            encoder.set_compression(png::Compression::Fast);
            let mut writer = encoder.write_header()?;
            let mut rows = writer.stream_writer()?;
            poster.bands().try_for_each(|band| rows.write_all(band.pixels.as_flattened()))?;
            rows.finish()?;
            Ok(writer.finish()?)
        })
    }
}
