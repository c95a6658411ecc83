//! Prints the slowest tick in levels that are as crowded as `check` allows, for each kind of thing and some pairs.

use cpu_time::ThreadTime;
use super_plumber::level::{Object, limits};
use super_plumber::prelude::*;
use super_plumber::sim::prelude::{Entity, Hero, Starman, With};

/// Each is repeated in one cell until the limit is reached. The hero comes from the left.
const CROWDS: [&str; 20] = [
    "Goomba(at: (60, 12))",
    "Goomba(at: (60, 12), wings: true)",
    "Koopa(at: (60, 12))",
    "RedKoopa(at: (60, 6), wings: true)",
    "Spiny(at: (60, 2))",
    "Spring(at: (60, 12))",
    "Plant(at: (70, 13))",
    "Pipe(at: (70, 13), to: (2, 12))",
    "Podoboo(at: (60, 13))",
    "Blooper(at: (60, 8))",
    "Fish(at: (60, 12), wavy: true)",
    "FireBar(at: (60, 10), length: 32)",
    "HammerBro(at: (60, 12))",
    "Boss(at: (60, 12), attacks: [Hammers, Rocks, Quake])",
    "LeapingFish(at: (50, 12), until: 80)",
    "Lakitu(at: (50, 2), until: 80)",
    "Checkpoint(at: (60, 12))",
    "BalanceLift(at: (60, 12), to: (66, 12), top: 2)",
    "Lift(at: (50, 6), to: (60, 6)), Goomba(at: (60, 12)) * 24",
    "Koopa(at: (60, 12)), Spring(at: (60, 11))",
];

fn level_of(crowd: &str) -> Level {
    let (objects, repeats) =
        crowd.split_once(" * ").map_or((crowd, 1), |(objects, count)| (objects, count.parse().unwrap()));
    let mut group: Vec<Object> = ron::from_str(&format!("[{objects}]")).unwrap();
    group.extend(vec![group[group.len() - 1].clone(); repeats - 1]);
    let count = (limits::CROWD - 100) / group.iter().map(Object::load).sum::<usize>();
    let ground = format!("{}tt{}\n", "X".repeat(70), "X".repeat(88));
    let mut level =
        Level::from_text(&(format!("{}\n", "-".repeat(160)).repeat(13) + &ground.repeat(2)), "Crowd").unwrap();
    level.areas[0].objects.extend(std::iter::repeat_n(group, count).flatten());
    assert_eq!(level.mistakes(), [], "{crowd}");
    level
}

fn main() {
    let inputs: Script = "NBR*330 NR*40 NAR*20 NL*60 NAR*20 NR*60 N*400 NAL*20 NBL*300 NBR*500".parse().unwrap();
    println!("| Crowd | Things | Mean tick, ms | Slowest tick, ms |\n|---|---|---|---|");
    for (crowd, has_a_star) in CROWDS.into_iter().map(|crowd| (crowd, false)).chain([(CROWDS[0], true)]) {
        let level = level_of(crowd);
        let (things, mut game) = (level.objects().count(), Simulation::new(level, Setup::default()));
        if has_a_star {
            let hero = game.world_mut().query_filtered::<Entity, With<Hero>>().single(game.world()).unwrap();
            game.world_mut().entity_mut(hero).insert(Starman { until: u32::MAX });
        }
        let times = inputs.iter().map(|buttons| {
            let began = ThreadTime::now();
            game.step(buttons);
            began.elapsed().as_secs_f64() * 1e3
        });
        let (sum, slowest) = times.fold((0.0, 0.0), |(sum, slowest), time| (sum + time, time.max(slowest)));
        let star = if has_a_star { ", with a star" } else { "" };
        println!("| `{crowd}`{star} | {things} | {:.2} | {slowest:.2} |", sum / f64::from(inputs.ticks()));
    }
}
