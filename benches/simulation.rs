//! The cost of a tick, a snapshot and a seek. `docs/performance.md` has the figures.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::Criterion;
use super_plumber::assets;
use super_plumber::level::built_in_ids;
use super_plumber::prelude::*;
use super_plumber::sim::Inputs;
use super_plumber::tools::Timeline;

/// Times single ticks of a run that is played over and over.
fn ticks(criterion: &mut Criterion, name: &str, mut game: Simulation, inputs: &Script) {
    let (start, inputs): (_, Vec<Buttons>) = (game.snapshot(), inputs.iter().collect());
    criterion.bench_function(name, |bencher| {
        bencher.iter_custom(|wanted| {
            let runs = wanted.div_ceil(inputs.len() as u64);
            let mut taken = Duration::ZERO;
            for _ in 0..runs {
                game.restore(&start);
                let began = Instant::now();
                inputs.iter().for_each(|&buttons| game.step(buttons));
                taken += began.elapsed();
            }
            taken.mul_f64(wanted as f64 / (runs * inputs.len() as u64) as f64)
        });
    });
}

/// A road with a pen of enemies under every twenty columns.
fn road(columns: usize) -> Level {
    let rows = ["-----o-o------------", "XXXXXXXXXXXXXXXXXXXX", "X--g---k----g-------", "XXXXXXXXXXXXXXXXXXXX"];
    let mut rows = rows.map(|row| row.repeat(columns / 20));
    rows[0].replace_range(..1, "M");
    rows[0].replace_range(columns - 1.., "F");
    Level::from_text(&rows.join("\n"), "road").expect("the road is a level")
}

/// Twenty enemies in view, and a hero who is safe from them.
fn crowd() -> Simulation {
    let text = "MX-g-k-g-k-y-g-r-k-g-g--XF\nXXXXXXXXXXXXXXXXXXXXXXXXXX\nX-g-k-G-k-y-g-r-K-g-g----X\nXXXXXXXXXXXXXXXXXXXXXXXXXX";
    Simulation::new(
        Level { time: 9999, ..Level::from_text(text, "crowd").expect("the crowd is a level") },
        Setup::default(),
    )
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    for id in built_in_ids() {
        let text = assets::text(&format!("replays/{id}.replay")).expect("every level has a solution");
        let Replay { level, setup, inputs, .. } = Replay::from_ron(&text).expect("the solution reads");
        ticks(&mut criterion, &format!("tick/{id}"), Simulation::new(level, setup), &inputs);
    }
    for columns in [200, 10_000] {
        let inputs = std::iter::repeat_n(Buttons::RIGHT | Buttons::RUN, columns * 63 / 10).collect();
        ticks(
            &mut criterion,
            &format!("tick/{columns} columns"),
            Simulation::new(road(columns), Setup::default()),
            &inputs,
        );
    }

    let mut game = crowd();
    let mut earlier = game.snapshot();
    game.play([Buttons::empty(); 30]);
    criterion.bench_function("snapshot and restore/20 enemies", |bencher| {
        bencher.iter(|| {
            let later = game.snapshot();
            game.restore(&earlier);
            earlier = black_box(later);
        });
    });

    let mut game = crowd();
    let mut timeline = Timeline::new(&mut game, vec![Inputs::default(); 36_000]);
    println!("ten minutes of history with 20 enemies: {} bytes", timeline.size());
    let mut second = 0;
    criterion.bench_function("seek/furthest from a keyframe", |bencher| {
        bencher.iter(|| {
            second = (second + 217) % 600;
            timeline.seek(&mut game, second * 60 + 59);
        });
    });
    criterion.final_summary();
}
