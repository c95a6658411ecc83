//! Levels of any size, which are made only for measuring.

use std::path::Path;

use super_plumber::prelude::*;
use super_plumber::tools::Link;

fn read(rows: &[String]) -> Level {
    Level { time: 9_999, ..Level::from_text(&rows.join("\n"), "Measured").expect("it is a level") }
}

/// A level road, with coins above, pens of enemies below, and shelves of blocks up to the top. It is in the text format.
pub fn road_rows(columns: usize, rows: usize) -> Vec<String> {
    let bottom = [
        "--------------------",
        "---o-o-o------o-----",
        "XXXXXXXXXXXXXXXXXXXX",
        "X--g---k--X-g----r--",
        "XXXXXXXXXXXXXXXXXXXX",
    ];
    let sky = (0..rows - bottom.len()).rev().map(|up| if up % 5 == 2 { "--SQS------%%%%-----" } else { bottom[0] });
    let mut lines: Vec<String> = sky.chain(bottom).map(|row| row.repeat(columns / 20)).collect();
    lines[rows - 4].replace_range(..1, "M");
    lines[rows - 4].replace_range(columns - 1.., "F");
    lines
}

pub fn road(columns: usize, rows: usize) -> Level {
    read(&road_rows(columns, rows))
}

/// Walkers on twelve floors of one view, and a hero who is walled off from them.
pub fn crowd(enemies: i32) -> Level {
    use super_plumber::level::{Cell, Object};

    let mut rows = vec![format!("-#{}#-", "%".repeat(23)); 15];
    (rows[0], rows[13], rows[14]) = ("-".repeat(27), format!("M#{}#F", "%".repeat(23)), "X".repeat(27));
    let mut level = read(&rows);
    level.areas[0].objects.extend((0..enemies).map(|number| {
        let at = Cell::new(2 + number / 12 * 7 % 23, 1 + number % 12);
        if number % 5 == 0 { Object::Koopa { at, wings: false } } else { Object::Goomba { at, wings: false } }
    }));
    level
}

/// Links to a small level, a huge one and a crowded one.
pub fn write_for_the_browser(folder: &Path) {
    for (name, level) in [("small", road(400, 16)), ("huge", road(10_000, 256)), ("crowded", crowd(1_000))] {
        let link = Link::Level(level.into()).to_url("").expect("it fits in a link");
        std::fs::write(folder.join(name), link).expect("the folder can be written to");
    }
}
