//! However many things are in one place, a tick does a bounded share of the work.

use super_plumber::sim::enemies::Enemy;
use super_plumber::sim::state::journals_size;

use crate::harness::*;

/// A pen 60 columns from the start, with this in it many times.
fn pile(object: &str, count: usize) -> Game {
    let drawing = format!("@{}X.X{}F {}", ".".repeat(58), ".".repeat(30), "#".repeat(93));
    Game::new(level_with(&drawing, &format!("{object}(at: (60, 0)),").repeat(count)), Setup::default())
}

#[test]
fn a_crowd_wakes_over_several_ticks_and_all_of_it_does() {
    let mut game = pile("Goomba", 3000);
    game.until("BR", |game| game.count::<Enemy>() > 0);
    assert_eq!([game.count::<Enemy>(), game.run("-*6").count::<Enemy>()], [512, 3000]);
}

#[test]
fn a_hero_touches_only_so_many_in_a_tick() {
    let mut game = Game::new(level_with("@..F ####", &"Goomba(at: (0, 0)),".repeat(1000)), Setup::default());
    game.give(Starman { until: 99 });
    assert_eq!([game.run("-").count::<Enemy>(), game.run("-*9").count::<Enemy>()], [1000 - 128, 0]);
}

#[test]
fn going_to_and_fro_past_a_crowd_takes_no_more_memory_each_time() {
    let mut game = pile("Spring", 2000);
    let mut lap = || journals_size(game.run("TBR*330 TBL*400").world());
    let second = (lap(), lap()).1;
    assert_eq!((0..5).map(|_| lap()).last(), Some(second));
}
