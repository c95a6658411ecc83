//! Writing the files that commands make.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::art::Picture;

/// Refuses to write over the file that is being read.
pub(super) fn keep_apart(input: &Path, output: &Path) -> Result<(), Failure> {
    match (input.canonicalize(), output.canonicalize()) {
        (Ok(a), Ok(b)) if a == b => {
            Err(Failure::Refused(format!("{}: this is the input; name another file", output.display())))
        }
        _ => Ok(()),
    }
}

/// Writes a file whole or not at all, so that a failure leaves what was there.
pub(super) fn write(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Failure> {
    crate::files::write_whole(path, fill)
        .map_err(|error| Failure::Refused(format!("{}: cannot be written: {}", path.display(), error.kind())))
}

/// Writes the text of a level or a replay, unless there is a reason why the game would not open it again.
pub(super) fn write_text(path: &Path, text: Result<String, String>) -> Result<(), Failure> {
    let text = text.map_err(|cause| Failure::Refused(format!("{}: not written, because {cause}", path.display())))?;
    write(path, |file| file.write_all(text.as_bytes()))
}

/// Writes a PNG file of some size, from strips of its full width.
pub(super) fn write_png(
    path: &Path,
    (width, height): (u32, u32),
    bands: impl IntoIterator<Item = Picture>,
) -> Result<(), Failure> {
    write(path, |file| {
        let mut encoder = png::Encoder::new(file, width, height);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        let mut rows = writer.stream_writer()?;
        bands.into_iter().try_for_each(|band| rows.write_all(band.pixels.as_flattened()))?;
        rows.finish()?;
        Ok(writer.finish()?)
    })
}

/// Makes the folders that a file is to be in.
pub(super) fn make_room_for(file: &Path) -> Result<(), Failure> {
    let folder = file.parent().unwrap_or(Path::new("."));
    fs::create_dir_all(folder).map_err(|error| Failure::Refused(format!("{}: {error}", folder.display())))
}
