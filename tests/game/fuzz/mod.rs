//! Stored samples, damaged at random. `scripts/fuzz` runs much more of this, and a fuzzer that follows coverage.

mod feed;

use std::path::{Path, PathBuf};

use crate::harness::*;

const EXTREMES: [&str; 12] = [
    "0",
    "-1",
    "1",
    "255",
    "256",
    "32767",
    "-32768",
    "20000",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let mut entries: Vec<PathBuf> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    entries.sort();
    entries.into_iter().flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn damage(bytes: &mut Vec<u8>, dice: &mut Dice) {
    let at = dice.roll(bytes.len() + 1);
    let end = bytes.len().min(at + dice.roll(12));
    match dice.roll(6) {
        0 => drop(bytes.drain(at..end)),
        1 => drop(bytes.splice(at..at, bytes[at..end].repeat(dice.roll(4)))),
        2 => bytes.insert(at, dice.roll(256) as u8),
        _ => {
            let start = (at..bytes.len()).find(|&index| bytes[index].is_ascii_digit()).unwrap_or(at);
            let digits = bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
            bytes.splice(start..start + digits, dice.pick(&EXTREMES).bytes());
        }
    }
}

/// Tries damaged copies of some bytes, and says how many were accepted.
fn try_copies(sample: &[u8], share: u64, accepts: impl Fn(&[u8]) -> bool + std::panic::RefUnwindSafe) -> usize {
    let rounds: u64 = std::env::var("FUZZ_ROUNDS").map_or(100, |rounds| rounds.parse().unwrap());
    let is_accepted = |seed: &u64| {
        let (mut bytes, mut dice) = (sample.to_vec(), Dice(*seed));
        (0..=dice.roll(3)).for_each(|_| damage(&mut bytes, &mut dice));
        std::panic::catch_unwind(|| accepts(&bytes)).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&bytes)))
    };
    (0..rounds / share).filter(is_accepted).count()
}

#[test]
fn a_damaged_level_replay_link_or_pack_is_refused_or_plays() {
    let files = files_in(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")));
    let samples = files.iter().map(|file| std::fs::read(file).unwrap()).chain([b"BR*60 ABR*20 J -*5 D*40".to_vec()]);
    let accepted =
        samples.map(|sample| try_copies(&sample, 1, |bytes| feed::feed(&String::from_utf8_lossy(bytes)) > 0));
    assert!(accepted.sum::<usize>() > 100);
}

#[test]
fn a_damaged_sheet_is_refused_or_read() {
    let folder = crate::tools::cli::folder();
    crate::tools::cli::run(folder.path(), &["skin", "all"]);
    let sample = std::fs::read(folder.path().join("all/wings.png")).unwrap();
    let is_read = |bytes: &[u8]| {
        std::fs::write(folder.path().join("wings.png"), bytes).unwrap();
        super_plumber::art::Skin::open(folder.path()).1.is_empty()
    };
    assert!(is_read(&sample));
    try_copies(&sample, 1, is_read);
}

#[cfg(feature = "window")]
#[test]
fn the_game_starts_and_plays_with_any_save_and_options() {
    use super_plumber::app::Opening;
    use super_plumber::platform::Storage;

    use crate::app::{KeyCode::*, Running};

    let samples = [
        ("saves/slot-1.ron", include_str!("../../samples/save-v1.ron")),
        ("settings.ron", include_str!("../../samples/settings-v1.ron")),
    ];
    for (name, sample) in samples {
        let reaches_play = |bytes: &[u8]| {
            let mut storage = Storage::default();
            storage.write(name, &String::from_utf8_lossy(bytes)).unwrap();
            let mut game = Running::open_with(Opening::Title, storage);
            [Enter, Enter, ArrowLeft, Enter, Enter, Enter, Enter]
                .into_iter()
                .fold(&mut game, |game, key| game.tap(key));
            game.hold(ArrowRight, 9).screen() != crate::app::Screen::Slots
        };
        assert!(try_copies(sample.as_bytes(), 10, reaches_play) > 0);
    }
}
