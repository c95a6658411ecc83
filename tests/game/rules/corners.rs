//! Where two parts of the rules meet, and what earlier revisions made of that.

use std::time::Duration;

use super_plumber::sim::REVISION;
use super_plumber::tools::solver::Solver;

use crate::harness::*;

fn fault(name: &str) -> Level {
    Level::open(format!("{}/tests/faults/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn playing(name: &str) -> Game {
    Game::new(fault(name), Setup::default())
}

#[test]
fn every_run_of_the_released_game_plays_to_the_same_end_and_some_would_not_under_todays_rules() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/released")).unwrap();
    let replays: Vec<Replay> = files.map(|file| Replay::open(file.unwrap().path()).unwrap()).collect();
    assert!(replays.len() > 90 && replays.iter().all(|replay| replay.setup.revision == 3));
    for replay in &replays {
        assert_eq!(replay.verify(), Ok(()), "{}", replay.level.name);
        assert_eq!(&Replay::from_ron(&replay.to_ron()).unwrap(), replay);
    }
    let ends_elsewhere = |replay: &&Replay| {
        let mut game = Simulation::new(replay.level.clone(), Setup { revision: REVISION, ..replay.setup.clone() });
        game.play(replay.ticks());
        replay.compare(game.status()).is_err()
    };
    assert!(replays.iter().filter(ends_elsewhere).count() >= 8);
}

#[test]
fn a_run_on_a_former_layout_can_be_raced_on_todays() {
    let run = Replay::from_ron(include_str!("../../samples/released/5-1-modern.ron")).unwrap();
    let today = Level::built_in("5-1").unwrap();
    assert!(*run.level != today && run.is_rival_in(&today) && !run.is_rival_in(&Level::built_in("5-2").unwrap()));
}

#[test]
fn the_clock_waits_in_a_pipe() {
    let mut game = playing("clock-in-pipe.ron");
    assert_eq!((game.run("R*14 D*86").outcome(), game.get::<Countdown>().units > 0), (Outcome::Playing, true));
    assert_eq!(game.run("-*80").outcome(), Outcome::Died, "and goes on after it");
}

#[test]
fn a_super_hero_gets_across_a_spring_under_a_low_roof() {
    for rules in [RuleSet::Modern, RuleSet::Classic] {
        assert_eq!(
            Game::new(fault("spring-under-roof.ron"), setup(rules, Power::Super)).run("R*600").outcome(),
            Outcome::Finished
        );
    }
}

#[test]
fn a_red_koopa_turns_at_the_ends_of_a_lift() {
    let mut game = playing("red-koopa-on-lift.ron");
    let places: Vec<Position> = (0..900).map(|_| game.run("-").all("koopa", "walk")[0]).collect();
    assert!(places.iter().all(|place| place.y == Px::tiles(2)));
    assert!(places.iter().map(|it| it.x).max().unwrap() - places.iter().map(|it| it.x).min().unwrap() > Px::tiles(4));
}

#[test]
fn lava_ends_a_thrower_and_a_boss() {
    use super_plumber::sim::enemies::Enemy;
    assert_eq!(playing("thrower-in-lava.ron").run("N*200").count::<Enemy>(), 0);
    assert_eq!(small("@.....Z..F ####.....# ####~~~~~# ##########").run("N*200").count::<Enemy>(), 0);
}

#[test]
fn a_thrower_passes_a_thin_floor_and_no_thick_one() {
    let heights = |mut game: Game| {
        let mut throwers =
            game.world_mut().query_filtered::<(&Position, &Contacts), With<super_plumber::sim::enemies::Enemy>>();
        let standing = (0..1500)
            .filter_map(|_| throwers.single(game.run("N").world()).ok().filter(|it| it.1.floor).map(|it| it.0.y));
        standing.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(heights(playing("thrower-through-rock.ron")), 1);
    let thin = level_with("......... ...BBBBB. ......... ......... @.......F #########", "HammerBro(at: (5, 0))");
    assert_eq!(heights(Game::new(thin, Setup::default())), 2);
}

#[test]
fn under_modern_rules_a_runner_never_catches_the_shell_that_he_kicked() {
    const INPUTS: &str = "-*56 A*6 -*16 L*55 -*20 BR*140";
    assert_eq!(playing("shell-at-a-step.ron").run(INPUTS).outcome(), Outcome::Playing);
    assert_eq!(
        Game::new(fault("shell-at-a-step.ron"), Setup { revision: 3, ..Setup::default() }).run(INPUTS).outcome(),
        Outcome::Died
    );
}

#[test]
fn only_modern_rules_give_a_moment_to_react_after_a_passage() {
    for (rules, outcome) in [(RuleSet::Modern, Outcome::Playing), (RuleSet::Classic, Outcome::Died)] {
        let mut game = Game::new(fault("spiny-at-exit.ron"), setup(rules, Power::Small));
        assert_eq!(game.run("R*14 D*20 -*110").outcome(), outcome);
        assert_eq!(game.run("-*60").hero::<Protected>(), None);
    }
}

#[test]
fn a_valve_must_be_reached() {
    assert_eq!(playing("axe-from-below.ron").run("R*300").outcome(), Outcome::Playing);
    assert_eq!(small("@..... ###### ...A.. ######").run("R*100").outcome(), Outcome::Playing, "from above");
    assert_eq!(small("@..A.. ######").run("R*100").outcome(), Outcome::Finished);
}

#[test]
fn the_later_checkpoint_holds_when_a_hero_walks_back_and_in_the_next_life() {
    let level = level(&format!("@..C{}C{}F {}", ".".repeat(60), ".".repeat(40), "#".repeat(106)));
    let later = level.checkpoints().last();
    assert_eq!(Game::new(level.clone(), Setup::default()).run("BR*450 BL*600").get::<Course>().checkpoint, later);
    let mut next_life = Game::new(level, Setup { checkpoint: later, ..Setup::default() });
    assert_eq!(
        (next_life.run("BL*600").get::<Course>().checkpoint, next_life.heard(Happening::Checkpoint)),
        (later, 0)
    );
}

#[test]
fn the_solver_finishes_past_a_lost_boss_a_hidden_step_and_a_slow_lift_and_from_a_guessed_start() {
    for name in ["tyrant-off-belt.ron", "hidden-step.ron", "lift-load.ron", "start-walled-in.txt"] {
        assert!(Solver::new(fault(name), Setup::default()).search_for(Duration::from_secs(5)).is_some(), "{name}");
    }
}

#[test]
fn the_solvers_limit_is_of_work_so_a_stall_changes_nothing() {
    let limit = Duration::from_millis(20);
    let share_after = |stall| {
        let mut solver = Solver::new(fault("lift-load.ron"), Setup::default());
        solver.advance(500);
        std::thread::sleep(stall);
        (solver.search_for(limit), solver.share_used(Duration::from_secs(1)), solver.furthest())
    };
    assert_eq!(share_after(Duration::ZERO), share_after(2 * limit));
}
