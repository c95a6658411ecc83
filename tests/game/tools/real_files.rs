//! Files and links as editors, shells, mail and chat leave them.

use std::path::Path;

use super_plumber::level::{Campaign, built_in_ids};
use super_plumber::tools::Link;

use super::cli::run;
use crate::harness::*;

const FAULTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/faults");
const LEVEL: &str = include_str!("../../samples/level-v1.ron");

#[test]
fn check_says_in_a_players_words_what_is_wrong_and_what_to_do() {
    for (file, words) in [
        ("cp1252.ron", "cp1252.ron:3:12: this letter is in an older encoding; save the file as UTF-8"),
        ("row-taken-as-title.txt", ":1:30: 'Z' is not a symbol"),
        ("pack-bad-warp", "the Warp at (5, 1) leads to \"sehd\""),
        ("../samples/replays/replay-v3.ron", "this is a replay, not a level: watch it with"),
        ("../samples/save-v1.ron", "this is a save, not a level"),
    ] {
        let (status, _, error) = run(FAULTS.as_ref(), &["check", file]);
        assert!(status == 2 && error.contains(words), "{error}");
    }
    for (text, words) in [
        (LEVEL.replace("\"meadow\"", "“meadow”"), "curly quotes"),
        (LEVEL.replacen("Goomba(at: (", "Goomba((", 1), "as in Goomba(at: (20, 12))"),
        (LEVEL.replacen("Start(at: (0, 4))", "Start(0, 4)", 1), "as in Goomba(at: (20, 12))"),
        (LEVEL.replacen("Start(at: (0, 4))", "Start(at: 0, 4)", 1), "as in Goomba(at: (20, 12))"),
        (LEVEL.replacen("Goomba", "goomba", 1), "write it as Goomba"),
        (LEVEL.replacen("time: 300,", "time: 300", 1), "comma"),
        ("<!doctype html>".into(), "this is not a level"),
    ] {
        let error = Level::from_ron(&text).unwrap_err();
        assert!(error.cause.contains(words), "{words}: {error}");
    }
    for length in (LEVEL.find("name").unwrap()..LEVEL.len() - 2).step_by(7) {
        let error = Level::from_ron(&LEVEL[..length]).unwrap_err();
        assert!(error.cause.contains("cut short"), "{length}: {error}");
    }
}

#[test]
fn utf_16_and_other_capitals_in_a_packs_file_names_open() {
    assert!(Level::open(Path::new(FAULTS).join("utf16.ron")).is_ok());
    assert_eq!(Campaign::open(&Path::new(FAULTS).join("pack-upper-ext")).unwrap().ids().count(), 2);
    assert!(Campaign::open(&Path::new(FAULTS).join("pack-bad-warp")).is_ok(), "a stray warp does not stop play");
}

#[test]
fn a_guessed_start_and_goal_are_neither_in_a_pocket_nor_on_a_roof() {
    let ends = |level: Level| level.objects().map(|(spot, _)| (spot.cell.column, spot.cell.row)).collect::<Vec<_>>();
    assert_eq!(ends(Level::open(Path::new(FAULTS).join("start-walled-in.txt")).unwrap()), [(4, 10), (29, 10)]);
    let indoors = format!("--------\nXXXXXXXX\n{}XXXXXXXX\n", "X------X\n".repeat(4));
    assert_eq!(ends(Level::from_text(&indoors, "a").unwrap()), [(1, 5), (6, 5)]);
}

#[test]
fn what_is_unlikely_to_be_meant_gets_a_warning_and_no_built_in_level_has_one() {
    let objects = "Goomba(at: (5, 2)), Pipe(at: (2, 1), to: (0, 1)), Podoboo(at: (6, 1)), Podoboo(at: (7, 2))";
    let level = level_with("..##..... @.<>....F #######~#", objects);
    let warnings: Vec<String> = level.warnings().into_iter().map(|it| it.cause).collect();
    assert!(
        warnings.len() == 3
            && warnings
                .iter()
                .zip(["inside a solid", "covers the mouth", "no lava"])
                .all(|(it, words)| it.contains(words))
    );
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.ron"), level.to_ron()).unwrap();
    let (status, line, errors) = run(folder.path(), &["check", "a.ron"]);
    assert_eq!((status, &*line, errors.matches("a.ron: warning: ").count()), (0, "a.ron: ok, with 3 warnings\n", 3));
    assert!(built_in_ids().into_iter().all(|id| Level::built_in(id).unwrap().warnings().is_empty()));
}

#[test]
fn a_link_opens_however_mail_or_chat_has_dressed_it() {
    let link = Link::Level(Level::built_in("1-1").unwrap().into());
    let url = link.to_url("https://example.org/play/").unwrap();
    let broken = |width: usize, with: &str| {
        url.as_bytes().chunks(width).map(|it| str::from_utf8(it).unwrap()).collect::<Vec<_>>().join(with)
    };
    let encoded = url.replace('#', "%23").replace('-', "%2D").replace('_', "%5F");
    for text in [
        format!("> > {}", broken(70, "\r\n> > ")),
        broken(29, "\n"),
        broken(75, "=\r\n"),
        broken(40, "\u{200b}"),
        format!("https://safe.example/?url={}&data=1", encoded.replace('%', "%25")),
        encoded,
        format!("[{}...]({url})", &url[..60]),
        format!("<{}>", url.replace('_', "\\_").replace('-', "\\-")),
        format!("Try \"{url}\". It is #level-headed"),
    ] {
        assert!(Link::is_in(&text) && Link::read(&text).as_ref() == Ok(&link), "{text:.90}");
    }
}
