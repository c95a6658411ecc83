//! A skin is worn for as long as a program runs, so these go through the command line.

use std::fs::{self, File};
use std::path::Path;

use png::{BitDepth, ColorType};
use super_plumber::art::Skin;

use super::cli::{folder, run};

/// Every pixel has these bytes. With a palette, they fill a whole byte.
fn write_flat(path: &Path, (width, height): (u32, u32), colour: ColorType, depth: BitDepth, pixel: &[u8]) {
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(vec![9, 9, 9, 85, 85, 85]);
    }
    let pixels_a_row = (width as usize).div_ceil(8 / (depth as usize).min(8));
    encoder.write_header().unwrap().write_image_data(&pixel.repeat(pixels_a_row * height as usize)).unwrap();
}

fn size_of(name: &str) -> (u32, u32) {
    let (_, picture) = Skin::built_in().unwrap().into_iter().find(|(file, _)| file == name).unwrap();
    (picture.width as u32, picture.height as u32)
}

fn picture(folder: &Path, skin: &[&str]) -> Vec<u8> {
    assert_eq!(run(folder, &[&["picture", "a.txt", "-o", "a.png"], skin].concat()), (0, String::new(), String::new()));
    fs::read(folder.join("a.png")).unwrap()
}

#[test]
fn the_sheets_as_they_are_written_change_nothing_and_an_edited_one_is_never_written_over() {
    let folder = folder();
    let (folder, sheet) = (folder.path(), folder.path().join("skin/hero_small.png"));
    assert_eq!(run(folder, &["skin", "skin"]).0, 0);
    assert_eq!(picture(folder, &["--skin", "skin"]), picture(folder, &[]));
    fs::write(&sheet, "mine").unwrap();
    assert!(run(folder, &["skin", "skin"]).1.contains(": 0 sheets written"));
    assert_eq!(fs::read(sheet).unwrap(), b"mine");
}

#[test]
fn a_sheet_replaces_the_art_alike_in_any_bit_depth_or_palette() {
    use {BitDepth::*, ColorType::*};
    let (folder, size) = (folder(), size_of("hero_small.png"));
    let ways: [(_, _, &[u8]); _] = [
        (Rgba, Eight, &[85, 85, 85, 255]),
        (Rgb, Eight, &[85; 3]),
        (Rgb, Sixteen, &[85; 6]),
        (Grayscale, Two, &[0b0101_0101]),
        (GrayscaleAlpha, Sixteen, &[85, 85, 255, 255]),
        (Indexed, One, &[255]),
        (Indexed, Eight, &[1]),
    ];
    let skin = tempfile::tempdir().unwrap();
    let pictures = ways.map(|(colour, depth, pixel)| {
        write_flat(&skin.path().join("Hero_Small.PNG"), size, colour, depth, pixel);
        picture(folder.path(), &["--skin", skin.path().to_str().unwrap()])
    });
    assert!(pictures.iter().all(|it| *it == pictures[0]) && pictures[0] != picture(folder.path(), &[]));
}

#[test]
fn a_sheet_that_cannot_be_used_is_named_with_the_cause() {
    let (folder, (width, height)) = (folder(), size_of("goomba.png"));
    write_flat(&folder.path().join("goomba.png"), (3, 2), ColorType::Rgb, BitDepth::Eight, &[0; 3]);
    write_flat(&folder.path().join("unicorn.png"), (3, 2), ColorType::Rgb, BitDepth::Eight, &[0; 3]);
    fs::write(folder.path().join("koopa.png"), "not a picture").unwrap();
    let (status, _, errors) = run(folder.path(), &["levels", "--skin", "."]);
    let wrong_size = format!("goomba.png: it is 3 by 2 pixels, and must be {width} by {height}");
    assert!(
        status == 2
            && [&wrong_size, "koopa.png: ", "unicorn.png: the game has no"].iter().all(|it| errors.contains(it)),
        "{errors}"
    );
}
