//! Reading and writing a skin's PNG sheets.

use std::error::Error;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

use super::skin::stem;
use super::{Art, Picture, Sheet, Skin};
use crate::assets::{self, AssetError};

fn size_of(sheet: &Sheet) -> (i32, i32) {
    let width = sheet.sizes().map(|(_, (width, _), frames)| width * frames).max().unwrap_or(0);
    (width, sheet.sizes().map(|(_, (_, height), _)| height).sum())
}

impl Skin {
    /// The built-in art, as the name and the picture of each file.
    pub fn built_in() -> Result<Vec<(String, Picture)>, AssetError> {
        let (mut art, mut files) = (Art::new()?, Vec::new());
        for name in assets::names("art") {
            let sheet = art.sheet(name)?;
            for palette in [""].into_iter().chain(sheet.palettes()) {
                let ((width, height), mut top) = (size_of(&sheet), 0);
                let mut picture = Picture::new(width, height);
                for (clip, (width, height), _) in sheet.sizes() {
                    let frames = art.own_clip(name, clip, palette)?.frames;
                    (0..).zip(&frames).for_each(|(index, frame)| picture.draw(frame, index * width, top));
                    top += height;
                }
                files.push((format!("{}.png", stem(name, palette)), picture));
            }
        }
        Ok(files)
    }

    /// Reads the PNG files in a folder. Those that cannot be used are left out, and each gets a message.
    pub fn open(folder: &Path) -> (Self, Vec<String>) {
        let (mut skin, mut faults) = (Self::default(), Vec::new());
        let (entries, mut art) = match (fs::read_dir(folder), Art::new()) {
            (Ok(entries), Ok(art)) => (entries, art),
            (Err(error), _) => return (skin, vec![format!("{}: {error}", folder.display())]),
            (_, Err(error)) => return (skin, vec![error.to_string()]),
        };
        for entry in entries.flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            let Some(stem) = name.strip_suffix(".png").filter(|stem| !stem.starts_with('.')) else { continue };
            match read(&entry.path(), stem, &mut art) {
                Ok(picture) => drop(skin.sheets.insert(stem.to_owned(), picture)),
                Err(cause) => faults.push(format!("{}: {cause}", entry.path().display())),
            }
        }
        faults.sort();
        (skin, faults)
    }
}

/// The size is checked before any pixel is decoded, so it is also the limit.
fn read(path: &Path, stem: &str, art: &mut Art) -> Result<Picture, Box<dyn Error>> {
    let (name, palette) = stem.split_once('.').unwrap_or((stem, ""));
    let sheet = art.sheet(name).ok().filter(|sheet| palette.is_empty() || sheet.palettes().any(|it| it == palette));
    let (width, height) = size_of(&*sheet.ok_or("the game has no sheet of this name")?);
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(png::Transformations::normalize_to_color8() | png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let (found_width, found_height) = reader.info().size();
    if (found_width, found_height) != (width as u32, height as u32) {
        return Err(format!("it is {found_width} by {found_height} pixels, and must be {width} by {height}").into());
    }
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut bytes)?.color_type.samples();
    let pixel = |channels: &[u8]| match *channels {
        [grey, opacity] => [grey, grey, grey, opacity],
        _ => std::array::from_fn(|channel| channels.get(channel).copied().unwrap_or(255)),
    };
    Ok(Picture { width, height, pixels: bytes.chunks_exact(channels).map(pixel).collect() })
}
