use super_plumber::play::overlay::Overlay;

use super::*;

const PIT: &str = "@.C...........................F ####..........................#";

fn level_name(game: &Running) -> &str {
    &game.0.world().resource::<Attempt>().level.name
}

#[test]
fn the_title_leads_to_the_first_level_which_runs_with_no_key_pressed() {
    let mut game = Running::new_game();
    let before = game.enter_level().status().tick;
    assert_eq!(game.frames(50).status().tick, before + 50);
    assert_eq!(level_name(&game), Level::open("1-1").unwrap().name);
}

#[test]
fn pausing_stops_everything_and_its_menu_resumes_restarts_and_quits() {
    let mut game = Running::playing(level(PIT), RuleSet::Modern);
    game.0.world_mut().resource_mut::<super_plumber::progress::Settings>().timer = true;
    let paused = game.hold(KeyCode::ArrowRight, 20).tap(KeyCode::Escape).status();
    assert_eq!(game.frames(99).shows("0:00.36").status(), paused);
    assert_eq!(game.tap(KeyCode::Enter).frames(5).status().tick, paused.tick + 6);
    let restarted = game.tap(KeyCode::Escape).tap(KeyCode::ArrowDown).tap(KeyCode::Enter).until(Screen::Play).status();
    assert_eq!((restarted.x, restarted.lives), (0.0, 3));
    assert_eq!(game.tap(KeyCode::Escape).tap(KeyCode::ArrowUp).tap(KeyCode::Enter).screen(), Screen::Title);
}

#[test]
fn a_death_leads_to_the_checkpoint_and_the_last_to_game_over() {
    let mut game = Running::playing(level(PIT), RuleSet::Modern);
    let status = game.hold(KeyCode::ArrowRight, 100).until(Screen::Card).status();
    assert_eq!((status.x, status.lives), (32.0, 2));
    let status = game.key(KeyCode::ArrowRight, true).until(Screen::GameOver).frames(60).tap(KeyCode::Enter).status();
    assert_eq!((game.screen(), status.x, status.lives), (Screen::Card, 0.0, 3));
}

#[test]
fn going_back_to_the_map_while_dying_costs_the_life_and_leads_to_the_map() {
    let mut game = Running::new_game();
    game.enter_level().0.world_mut().resource_mut::<Countdown>().units = 0;
    assert_eq!(game.frames(30).status().outcome, Outcome::Died);
    game.tap(KeyCode::Escape).choose("Back to map");
    assert_eq!((game.screen(), game.journey().setup.tally.lives), (Screen::Map, 2));
}

#[test]
fn a_lost_game_continues_at_its_level_or_under_classic_rules_at_the_worlds_first() {
    for (rules, expected) in [(RuleSet::Modern, "1-3"), (RuleSet::Classic, "1-1")] {
        let mut journey = Journey::through("1-3", Level::open("1-3").unwrap().into(), setup(rules, Power::Fire));
        journey.try_again();
        assert_eq!((journey.id(), journey.setup), (Some(expected), setup(rules, Power::Small)));
    }
}

#[test]
fn a_finished_level_leads_to_the_next_with_the_score_and_a_stronghold_to_its_scene() {
    let mut game = finishing("1-3");
    game.until(Screen::Card);
    assert_eq!(level_name(&game), Level::open("1-4").unwrap().name);
    assert!(game.status().score > 5000);

    let mut game = finishing("1-4");
    game.until(Screen::Story).frames(300).shows("The brook is running");
    assert_eq!(game.tap(KeyCode::Enter).until(Screen::Card).journey().id(), Some("2-1"));
}

#[test]
fn the_overlay_holds_steps_and_switches_domains() {
    let mut game =
        Running::playing(level("@.g.........................F #############################"), RuleSet::Modern);
    let held = game.tap(KeyCode::F3).tap(KeyCode::Comma).status().tick;
    assert_eq!(game.frames(9).tap(KeyCode::Period).frames(9).status().tick, held + 1);

    let status = game.tap(KeyCode::Digit3).tap(KeyCode::Comma).hold(KeyCode::ArrowRight, 80).status();
    assert!(status.x > 60.0 && status.outcome == Outcome::Playing, "enemies are off");
    let x = game.tap(KeyCode::Digit1).status().x;
    assert_eq!(game.hold(KeyCode::ArrowRight, 30).status().x, x, "physics is off");
    assert!(game.tap(KeyCode::F3).0.world().resource::<Overlay>().off.is_empty());
}

/// A game with no save, at the goal of a level.
fn finishing(id: &str) -> Running {
    let mut game =
        Running::open(Opening::Play(Journey::through(id, Level::open(id).unwrap().into(), Setup::default())));
    game.key(KeyCode::Enter, true).key(KeyCode::Enter, false);
    (0..3).for_each(|_| game.frame_of(0.0));
    game.play_proof("modern");
    game
}

#[test]
fn a_replay_that_is_taken_over_is_practice_which_ends_with_its_level() {
    let mut game = Running::open(Opening::Watch(crate::tools::solution("1-3")));
    game.hold(KeyCode::ArrowRight, 900).tap(KeyCode::KeyX).shows("Practice").until(Screen::Clear);
}

#[test]
fn game_over_waits_for_the_buttons_to_rest_and_says_what_going_on_costs() {
    let mut game = Running::playing(level(PIT), RuleSet::Modern);
    game.key(KeyCode::ArrowRight, true).until(Screen::GameOver);
    for _ in 0..20 {
        assert_eq!(game.tap(KeyCode::KeyZ).frames(8).screen(), Screen::GameOver);
    }
    assert_eq!(game.frames(30).shows("with 3 lives and no score").tap(KeyCode::KeyZ).screen(), Screen::Card);
}

#[test]
fn the_timer_says_that_a_run_from_a_checkpoint_is_no_record_and_gives_the_best_as_a_time() {
    let mut game = Running::playing(level(PIT), RuleSet::Modern);
    game.0.world_mut().resource_mut::<super_plumber::progress::Settings>().timer = true;
    game.frames(2)
        .lacks("no record")
        .hold(KeyCode::ArrowRight, 100)
        .until(Screen::Card)
        .until(Screen::Play)
        .frames(2)
        .shows("no record");
}

#[test]
fn a_race_ends_with_the_time_and_the_winner() {
    let rival = Replay::record(
        "",
        level("@.......F.......... ###################").into(),
        Setup::default(),
        &script("-*60 R*200"),
    );
    for (wait, verdict) in [(0, "You win by 0:0"), (200, "The ghost wins by 0:02")] {
        let mut game = Running::open(Opening::Play(Journey::against(rival.clone())));
        game.until(Screen::Play).frames(1).shows("best 0:02.").frames(wait);
        game.hold(KeyCode::ArrowRight, 200).until(Screen::Clear).shows("Time 0:0").shows(verdict);
    }
}

#[test]
fn the_pause_menu_lists_the_controls() {
    Running::playing(level(PIT), RuleSet::Modern).tap(KeyCode::Escape).shows("Z jump X run, fire C rewind");
}
