use super_plumber::platform::Storage;
use super_plumber::play::{Ghost, Session};
use super_plumber::progress::Settings;
use super_plumber::view::{Figure, InterpolatedPosition};

use super::*;

const DASH: &str = "@.......F.................... #############################";

fn storage(game: &Running) -> &Storage {
    game.0.world().resource()
}

#[test]
fn rewinding_goes_back_through_a_death_and_a_lost_life_to_the_start() {
    let level = level("@oC...........................F ####..........................#");
    let start = Simulation::new(level.clone(), Setup::default()).status();
    let mut game = Running::playing(level, RuleSet::Modern);
    game.hold(KeyCode::ArrowRight, 100).until(Screen::Card).until(Screen::Play).frames(5);
    assert_eq!((game.status().lives, game.status().coins), (2, 1));
    assert_eq!(game.hold(KeyCode::KeyC, 400).status(), start);
    assert_eq!(game.frames(3).status().tick, 3);
}

#[test]
fn rewinding_takes_one_tick_at_a_time_and_the_pictures_follow() {
    let mut game = Running::playing(level(DASH), RuleSet::Modern);
    let before = game.hold(KeyCode::ArrowRight, 30).status();
    assert_eq!(game.hold(KeyCode::ArrowRight, 45).hold(KeyCode::KeyC, 45).status(), before);
    let world = game.0.world_mut();
    let (_, interpolated) = world
        .query::<(&Figure, &InterpolatedPosition)>()
        .iter(world)
        .find(|(figure, _)| figure.sheet == "hero_small")
        .unwrap();
    assert_eq!(f64::from(interpolated.now.x), before.x + 8.0);
}

#[test]
fn every_attempt_is_recorded_and_only_a_quicker_one_without_rewind_becomes_the_best() {
    let mut game = Running::playing(level(DASH), RuleSet::Modern);
    let mut finish = |inputs: &str, rewinds: bool| {
        if rewinds {
            game.frames(1).hold(KeyCode::KeyC, 1);
        }
        game.type_in(script(inputs).iter()).until(Screen::Clear);
        let (last, best) =
            (storage(&game).last_attempt().unwrap(), storage(&game).best_run(&level(DASH), RuleSet::Modern).unwrap());
        assert_eq!((last.result.outcome, last.rewound), (Outcome::Finished, rewinds));
        game.tap(KeyCode::ArrowDown).tap(KeyCode::Enter).until(Screen::Play);
        best == last
    };
    let is_best = [("-*9 R*120", false), ("-*30 R*120", false), ("BR*120", true), ("R*120", false)]
        .map(|(inputs, rewinds)| finish(inputs, rewinds));
    assert_eq!(is_best, [true, false, false, true]);

    game.0.world_mut().resource_mut::<Settings>().ghost = true;
    let world = game.frames(60).0.world_mut();
    let (ghost, interpolated) =
        world.query_filtered::<(&Figure, &InterpolatedPosition), With<Ghost>>().single(world).unwrap();
    assert!(ghost.faint && interpolated.now.x > 60.0, "the ghost runs on while the hero stands");
}

#[test]
fn the_viewer_pauses_steps_speeds_up_seeks_and_hands_over() {
    let mut game = Running::open(Opening::Watch(crate::tools::solution("1-1")));
    let paused = game.frames(100).tap(KeyCode::KeyZ).status().tick;
    assert_eq!(
        game.frames(9).tap(KeyCode::ArrowRight).tap(KeyCode::ArrowRight).tap(KeyCode::ArrowLeft).status().tick,
        paused + 1
    );
    let resumed = game.tap(KeyCode::ArrowUp).tap(KeyCode::KeyZ).status().tick;
    assert_eq!(game.frames(10).status().tick, resumed + 20);
    assert_eq!(game.hold(KeyCode::ArrowLeft, 10).status().tick, resumed - 40);

    let tick = game.tap(KeyCode::KeyX).frames(5).status().tick;
    let session = game.0.world().resource::<Session>();
    assert_eq!((game.screen(), session.timeline.inputs().len(), session.rewound), (Screen::Play, tick as usize, true));
}

#[test]
fn the_title_plays_a_demo_when_left_alone() {
    let mut game = Running::open(Opening::Title);
    assert!(game.until(Screen::Watch).frames(120).status().x > 100.0);
    assert_eq!(game.tap(KeyCode::KeyX).screen(), Screen::Title);
}
