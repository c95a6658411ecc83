//! Levels and scripts, as people really write them.

use super_plumber::level::{Half, built_in_ids};

use crate::harness::*;

const SAMPLE: &str = include_str!("../samples/level-v1.ron");
const SAMPLE_2: &str = include_str!("../samples/level-v2.ron");
const TEXT: &str = "----------\n--?S-*--o-\n-TTt-*-gR-\n-TTt-b----\n-XXX%XXXX-\n";

#[test]
fn the_stored_sample_of_version_1_opens_whole() {
    assert_eq!(Level::from_ron(SAMPLE).unwrap().to_ron(), SAMPLE.replacen("version: 1", "version: 2", 1));
}

#[test]
fn the_stored_sample_of_version_2_opens_whole() {
    assert_eq!(Level::from_ron(SAMPLE_2).unwrap().to_ron(), SAMPLE_2);
}

#[test]
fn numbers_out_of_range_are_refused_with_the_cause() {
    for (from, to, cause) in [
        ("water: 6", "water: -2147483648", "water"),
        ("until: 20", "until: 2147483647", "until"),
        ("top: 0", "top: -2147483648", "pulleys"),
        ("count: 2", "count: 0", "count"),
        ("height: 4", "height: 255", "height"),
        ("[Flame,", "[Egg, Egg, Egg, Egg, Flame,", "attacks"),
        ("Beetle", "Token", "3 tokens"),
    ] {
        let error = Level::from_ron(&SAMPLE_2.replacen(from, to, 1)).unwrap_err();
        assert!(error.cause.contains(cause), "{to}: {error}");
    }
}

#[test]
fn built_in_levels_come_back_equal() {
    for level in built_in_ids().into_iter().map(|id| Level::open(id).unwrap()) {
        assert_eq!(Level::from_ron(&level.to_ron()).unwrap(), level);
    }
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    let ways = |text: &str| {
        [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \t\n"),
            text.replace('\n', "\n\n"),
            format!("\n\n{}", text.trim_end()),
        ]
    };
    for text in
        ways(SAMPLE).into_iter().chain([SAMPLE.replace("meadow", "Meadow"), SAMPLE.replace("XU..........", "XU")])
    {
        assert_eq!(Level::from_ron(&text).unwrap(), Level::from_ron(SAMPLE).unwrap());
    }
    for text in ways(TEXT).into_iter().chain([TEXT.replace("b----", "b")]) {
        assert_eq!(Level::from_text(&text, "a").unwrap(), Level::from_text(TEXT, "a").unwrap());
    }
}

#[test]
fn a_title_above_a_text_level_becomes_its_name() {
    for title in ["My first level", "# My first level", "--- My first level ---"] {
        let level = Level::from_text(&format!("{title}\n{TEXT}"), "a").unwrap();
        assert_eq!((level.name.as_str(), level.areas), ("My first level", Level::from_text(TEXT, "a").unwrap().areas));
    }
    assert!(Level::from_text(&format!("1-1\n{TEXT}"), "a").unwrap_err().cause.contains("title"));
}

#[test]
fn the_text_format_pairs_pipes_and_finds_its_own_ends() {
    let level = Level::from_text(TEXT, "a").unwrap();
    let tile = |column, row| level.areas[0].tiles.get(Cell::new(column, row));
    assert_eq!([tile(1, 2), tile(2, 2), tile(3, 2)], [Half::Left, Half::Right, Half::Narrow].map(Tile::Mouth));
    assert_eq!([tile(1, 3), tile(5, 1), tile(5, 2)], [Tile::Pipe(Half::Left), Tile::Cannon, Tile::CannonBase]);
    let objects = "[Start(at: (1, 1)), Plant(at: (1, 2)), Goomba(at: (7, 2)), RedKoopa(at: (8, 2), wings: true), Flagpole(at: (8, 3))]";
    assert_eq!(level.areas[0].objects, ron::from_str::<Vec<Object>>(objects).unwrap());
}

#[test]
fn a_mistake_is_reported_with_its_line_column_and_cause() {
    for (from, to, place, cause) in [
        ("....o.===", "....&.===", (15, 22), "'&'"),
        ("\"meadow\"", "\"moon\"", (10, 13), "no theme \"moon\""),
        ("Start(at: (0, 4))", "Start(at: (0, 5))", (21, 17), "solid"),
        ("Start(at: (0, 4))", "Start(at: (-1, 2147483647))", (21, 17), "outside"),
        ("Start(at: (0, 4)),", "", (2, 1), "no Start"),
        ("Checkpoint", "Start", (22, 17), "second Start"),
        ("area: \"bonus\"", "area: \"attic\"", (23, 17), "\"attic\""),
        ("to: (1, 1)", "to: (0, 1)", (23, 17), "where it leads"),
        ("width: 2", "width: 0", (24, 17), "width"),
        ("Goomba", "Gumba", (25, 17), "Gumba"),
        ("Plant(at: (14, 3))", "Plant(at: (15, 3))", (29, 17), "mouth"),
        ("time: 300", "time: 0", (6, 5), "time"),
        ("version: 1", "version: 9, novelty: 1", (3, 5), "version 9"),
    ] {
        let error = Level::from_ron(&SAMPLE.replacen(from, to, 1)).unwrap_err();
        assert!(error.place == Some(place) && error.cause.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_level_past_the_limits_is_refused() {
    assert!(Level::from_text(&"-".repeat(20_001), "a").unwrap_err().cause.contains("limit"));
    assert!(Level::from_text(&"X\n".repeat(9_000), "a").unwrap_err().cause.contains("limit"));
    assert!(Level::from_ron(&SAMPLE.replace("time: 300", &format!("time: {}", "(".repeat(100_000)))).is_err());
}

#[test]
fn a_script_names_the_run_that_it_cannot_read() {
    assert_eq!(script(" rb*2\r\nBR a -*0 -*3 ").to_string(), "BR*3 A -*3");
    for bad in ["R X*2", "R R*", "R *2", "R R*-1", "R R*99999999999"] {
        assert_eq!(bad.parse::<Script>().unwrap_err().number, 2, "{bad}");
    }
}

#[test]
fn more_things_than_can_be_awake_at_once_are_refused() {
    let with =
        |count| SAMPLE.replacen("Goomba", &format!("{} Goomba", "FireBar(at: (1, 1), length: 30),".repeat(count)), 1);
    assert!(Level::from_ron(&with(420)).is_ok());
    assert!(Level::from_ron(&with(440)).unwrap_err().cause.contains("within 64 columns"));
}
