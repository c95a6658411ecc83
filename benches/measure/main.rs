//! Times the command line, the library and the window, and prints rows of a table. `scripts/measure` runs it.
//!
//! An argument keeps it to the parts whose names contain that.

mod command_line;
mod director;
mod levels;
mod probe;
mod scenes;

use std::time::Instant;

use super_plumber::prelude::*;

fn report(what: &str, figures: &str) {
    println!("| {what} | {figures} |");
}

/// The least of a few runs, in microseconds.
fn time_a_tick(level: Level, buttons: Buttons) -> f64 {
    const TICKS: u32 = 2_000;
    let mut game = Simulation::new(level, Setup::default());
    let start = game.snapshot();
    let run = |_| {
        game.restore(&start);
        let began = Instant::now();
        (0..TICKS).for_each(|_| game.step(buttons));
        began.elapsed().as_secs_f64() * 1e6 / f64::from(TICKS)
    };
    (0..7).map(run).fold(f64::MAX, f64::min)
}

fn library() {
    let ticks =
        [(400, 16), (10_000, 256)].map(|(columns, rows)| time_a_tick(levels::road(columns, rows), Buttons::RIGHT));
    report(
        "Library: a tick in 400 by 16 tiles, and in 10,000 by 256",
        &format!("{:.2} and {:.2} µs", ticks[0], ticks[1]),
    );
    let [few, many] = [100, 1_000].map(|enemies| time_a_tick(levels::crowd(enemies), Buttons::empty()));
    report(
        "Library: a tick with 100 enemies awake, and with 1,000",
        &format!("{few:.1} and {many:.1} µs: {:.1} times", many / few),
    );
}

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    if let Some(scene) = wanted.strip_prefix("scene:") {
        let scene = scene.to_owned();
        return director::launch(move |game| scenes::direct(&scene, game));
    }
    if let Some(folder) = wanted.strip_prefix("levels:") {
        return levels::write_for_the_browser(folder.as_ref());
    }
    for (name, part) in [("library", library as fn()), ("command line", command_line::measure)] {
        if name.contains(&wanted) {
            part();
        }
    }
    scenes::NAMES.into_iter().filter(|name| format!("window {name}").contains(&wanted)).for_each(scenes::start);
}
