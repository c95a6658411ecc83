//! A level's history, and the changes that follow from others.

use proptest::prelude::*;
use super_plumber::level::Spot;
use super_plumber::tools::edit::{Brush, Document, Region};

use crate::harness::*;

const SAMPLE: &str = include_str!("../../samples/level-v2.ron");

fn at(area: u32, column: i32, row: i32) -> Spot {
    Spot { area, cell: Cell::new(column, row) }
}

/// One of every kind of change, with its numbers made to fit the level as it is.
fn change(document: &mut Document, (kind, choice, a, b): (u8, usize, (i32, i32), (i32, i32))) {
    let (area, other) =
        ((choice % document.level().areas.len()) as u32, (choice / 7 % document.level().areas.len()) as u32);
    let (spot, region) = (at(area, a.0, a.1), Region::between(a.into(), b.into()));
    let tiles: Vec<Tile> = ('!'..='~').filter_map(Tile::from_symbol).collect();
    let objects: Vec<Object> = Level::from_ron(SAMPLE).unwrap().objects().map(|(_, object)| object.clone()).collect();
    let (tile, count) = (tiles[choice % tiles.len()], document.area(area).objects.len());
    match kind {
        0 => document.paint(spot, &Brush::Tile(tile)),
        1 | 2 => document.paint(spot, &Brush::Object(objects[choice % objects.len()].clone())),
        3 => document.lay_pipe(spot, b.into(), choice % 2 == 0),
        4 => document.erase(spot),
        5 => document.fill(spot, tile),
        6 => document.clear(area, region),
        7 => document.paste(at(other, b.0, b.1), &document.copy(area, region)),
        8 => _ = document.shift(area, region, (a.1 - 5, b.1 - 5)),
        9 => _ = document.resize(area, a.0.unsigned_abs() as usize, b.1.unsigned_abs() as usize),
        10 => _ = document.add_area(),
        11 => _ = document.remove_area(area),
        12 => _ = document.rename_area(area, ["main", "Attic", "\"é\"\n"][choice % 3]),
        13 if count > 0 => document.link(area, choice % count, at(other, b.0, b.1)),
        14 => document.set_facts(|level| level.description = format!("{choice} \r\n\n  // more \n")),
        15 => document.set_area_facts(area, |area| area.water = Some(b.1)),
        _ => _ = document.undo(),
    }
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_edits_undone_give_the_original_redone_give_the_edited_level_and_that_is_saved_whole_and_plays(
        strokes in prop::collection::vec(prop::collection::vec((0u8..17, 0usize..999, (-2..30, -2..12), (-2..30, -2..12)), 1..4), 1..25),
    ) {
        let original = Level::from_ron(SAMPLE).unwrap();
        let mut document = Document::new(original.clone());
        for stroke in strokes {
            stroke.into_iter().for_each(|edit| change(&mut document, edit));
            document.end_stroke();
        }
        let edited = document.level().clone();
        let undone = (0..).take_while(|_| document.undo()).count();
        prop_assert_eq!(document.level(), &original);
        prop_assert!((0..undone).all(|_| document.redo()));
        prop_assert_eq!(document.level(), &edited);
        prop_assert_eq!(&Level::from_draft(&edited.to_ron()).unwrap(), &edited);
        let mut game = Game::new(edited.playable_part(&edited.mistakes()), Setup::default());
        prop_assert_eq!(game.run("BR*20 ABR*20").status().tick, 40);
    }
}

#[test]
fn a_second_start_moves_the_one_start() {
    let mut document = Document::default();
    let room = document.add_area().unwrap();
    for spot in [at(0, 9, 12), at(room, 2, 12)] {
        document.place(spot, &Object::Start { at: Cell::default() });
        assert_eq!((document.level().start(), document.level().mistakes()), (spot, vec![]));
    }
}

#[test]
fn a_link_follows_its_end_through_renaming_resizing_and_moving_and_goes_with_its_area() {
    let mut document = Document::default();
    let room = document.add_area().unwrap();
    [0, room].into_iter().for_each(|area| document.paint(at(area, 8, 11), &Brush::Pipe { narrow: false }));
    let pipe = Object::Pipe { at: Cell::default(), area: String::new(), to: Cell::default() };
    let index = document.place(at(0, 9, 11), &pipe).unwrap();
    document.link(0, index, at(room, 9, 10));
    document.rename_area(room, "Attic").and_then(|()| document.resize(room, 30, 20)).unwrap();
    document.shift(room, Region::between(Cell::new(8, 16), Cell::new(9, 17)), (4, 0));
    assert_eq!(document.area(0).objects[index].link(), Some(("Attic", Cell::new(12, 16))));
    assert_eq!(document.level().mistakes(), []);
    document.remove_area(room).unwrap();
    assert_eq!((document.area(0).objects.len(), document.level().mistakes()), (2, vec![]));
}

#[test]
fn a_stroke_over_a_whole_large_area_is_undone_and_redone_and_the_history_is_bounded() {
    let mut document = Document::default();
    document.resize(0, 20_000, 400).unwrap();
    document.end_stroke();
    let corner = super_plumber::level::Spot::default();
    for tile in [Tile::Coin, Tile::Ice].repeat(10) {
        (0..5000).for_each(|column| {
            document.set_tile(super_plumber::level::Spot { cell: Cell::new(column, 0), ..corner }, tile)
        });
        document.end_stroke();
    }
    let last = document.level().clone();
    assert!(document.undo() && document.area(0).tiles.cells_with(Tile::Coin).count() == 5000);
    assert!(document.redo() && *document.level() == last);
    assert!((10..20).contains(&(0..).take_while(|_| document.undo()).count()));
}
