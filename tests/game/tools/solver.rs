use super_plumber::tools::solver::{Progress, SHORTEST_HOLD, Solver};

use crate::harness::*;

/// Searches in small slices, and plays the answer in a new game.
#[track_caller]
fn solve(level: Level) -> Game {
    let mut solver = Solver::new(level.clone(), Setup::default());
    let progress = (0..2000).map(|_| solver.advance(25)).find(|progress| *progress != Progress::Searching);
    let Some(Progress::Solved(inputs)) = progress else { panic!("{progress:?}") };
    assert!(inputs.runs().iter().all(|&(_, ticks)| ticks >= SHORTEST_HOLD), "{inputs}");
    let mut game = Game::new(level, Setup::default());
    assert_eq!(game.run(&inputs.to_string()).outcome(), Outcome::Finished);
    game
}

#[test]
fn it_backs_up_for_a_run_at_a_wide_gap() {
    assert_eq!(solve(level(".......@.......F ########.......#")).status().lives, 3);
}

#[test]
fn it_takes_a_pipe_past_a_wall() {
    let level = level_with(
        &format!("......#..... ......#..... @.<>..#.<>.F {}", "############ ".repeat(12)),
        "Pipe(at: (2, 2), to: (8, 2))",
    );
    assert_eq!(solve(level).heard(Happening::Pipe), 2);
}

#[test]
fn it_waits_for_a_lift_and_rides_it() {
    let gulf = format!("@{}F ###{}###", ".".repeat(28), ".".repeat(24));
    assert!(solve(level_with(&gulf, "Lift(at: (24, 1), to: (3, 1))")).status().tick > 300);
}

#[test]
fn it_bounces_off_an_enemy_to_cross_what_no_jump_can() {
    let level = level_with(
        &format!(". . . @{}F ########{}######", ".".repeat(27), ".".repeat(15)),
        "RedKoopa(at: (15, 0), wings: true)",
    );
    assert_eq!(solve(level).heard(Happening::Stomp), 1);
}

#[test]
fn it_swims_under_a_wall() {
    let mut level =
        level(&format!("{}@...#.....F {}#........## ###########", "....# ".repeat(9), "#...#....## ".repeat(3)));
    level.areas[0].water = Some(10);
    assert!(solve(level).heard(Happening::Stroke) > 0);
}

#[test]
fn it_takes_a_spring_over_a_wall() {
    let level = level_with(&format!("{}@.......#.F ###########", "........# ".repeat(8)), "Spring(at: (5, 8))");
    assert!(solve(level).heard(Happening::Spring) > 0);
}

#[test]
fn it_grows_a_vine_and_climbs_it() {
    let wall = |rows| "......# ".repeat(rows);
    let level = level(&format!(". . {}....W.# {}@.....#.F #########", wall(10), wall(2)));
    assert_eq!(solve(level).heard(Happening::Vine), 1);
}

#[test]
fn it_takes_a_super_hero_up_a_hanging_pipe() {
    let level = level_with(
        &format!("..[]#.... ..<>#.... ....#.... ....#.... @...#..F. {}", "######### ".repeat(10)),
        "Pipe(at: (2, 1), to: (5, 4))",
    );
    let mut solver = Solver::new(level, setup(RuleSet::Modern, Power::Super));
    assert!(matches!(solver.advance(300), Progress::Solved(_)));
}

#[test]
fn it_says_how_far_it_got_when_it_finds_no_way() {
    let mut solver = Solver::new(level(&format!("....#.. @...#.F {}", "####### ".repeat(13))), Setup::default());
    assert!(!matches!(solver.advance(3000), Progress::Solved(_)));
    assert_eq!(solver.furthest().cell, Cell::new(3, 1));
}

#[test]
fn it_gives_up_at_the_memory_that_it_is_given() {
    let end_within = |bytes| {
        let mut solver = Solver::new(Level::open("1-1").unwrap(), Setup::default()).within_bytes(bytes);
        (0..2000).map(|_| solver.advance(25)).find(|progress| *progress != Progress::Searching)
    };
    assert_eq!(end_within(1000), Some(Progress::GaveUp));
    assert!(matches!(end_within(16 << 20), Some(Progress::Solved(_))));
}
