//! The options, through their menus.

use bevy::input::gamepad::GamepadButton::*;
use proptest::prelude::*;
use super_plumber::input::{Action, Binding, Layout};
use super_plumber::platform::Storage;
use super_plumber::play::Session;
use super_plumber::progress::Settings;
use super_plumber::screens::Options;
use super_plumber::view::Volumes;
use super_plumber::view::render::Canvas;

use super::input::plain;
use super::*;

const SAMPLE: &str = include_str!("../../samples/settings-v1.ron");

fn stored(game: &Running) -> Settings {
    Settings::read(&**game.0.world().resource::<Storage>()).unwrap()
}

/// From play to one of the pages.
fn open<'a>(game: &'a mut Running, page: &str) -> &'a mut Running {
    game.tap(KeyCode::Escape).choose("Options").choose(page)
}

fn resume(game: &mut Running) -> &mut Running {
    game.tap(KeyCode::Escape).tap(KeyCode::Escape).tap(KeyCode::Escape)
}

#[test]
fn the_stored_sample_of_version_1_opens_whole_however_it_was_saved() {
    let sample = Settings::from_ron(SAMPLE).unwrap();
    assert_eq!(sample.to_ron(), SAMPLE);
    assert_eq!(sample.bindings.of(Layout::Keyboard, Action::Jump)[0], Binding::Key(KeyCode::KeyV));
    for text in [format!("\u{feff}{SAMPLE}"), SAMPLE.replace('\n', " \r\n"), format!("// Mine\n\n{SAMPLE}")] {
        assert_eq!(Settings::from_ron(&text), Ok(sample.clone()));
    }
    assert_eq!(Settings::from_ron("(version: 1, speed: 0, music: 250)").map(|it| (it.speed, it.music)), Ok((50, 100)));
}

#[test]
fn options_that_cannot_be_read_are_reported_and_kept() {
    for (text, cause) in [("(version: 9, wonder: 1)", "newer game"), ("(music: loud)", "cannot be read")] {
        let mut storage = Storage::default();
        storage.write("settings.ron", text).unwrap();
        let mut game = Running::open_with(Opening::Title, storage);
        game.shows(cause).choose("Options").tap(KeyCode::ArrowLeft);
        assert_eq!(stored(&game).music, 90);
        assert_eq!(game.0.world().resource::<Storage>().read("settings.ron.kept-1").unwrap().unwrap(), text);
    }
}

#[test]
fn a_pad_alone_works_the_options_which_apply_and_are_stored_at_once() {
    let mut game = Running::open(Opening::Title);
    let pad = game.plug(None, true);
    game.select("Options").push(pad, &[South, DPadDown, DPadLeft, DPadLeft, DPadDown, South]);
    assert_eq!((stored(&game).effects, stored(&game).rules), (80, RuleSet::Classic));
    assert!((game.0.world().resource::<Volumes>().effects - 0.64).abs() < 1e-6);
    game.push(pad, &[Select]);
    assert_eq!(*game.0.world().resource::<State<Options>>(), Options::Closed);
}

#[test]
fn a_rebound_key_works_in_play_and_in_menus_and_the_old_one_does_not() {
    let mut game = plain();
    open(&mut game, "Controls").select("Z").tap(KeyCode::Enter).shows("Press a key").tap(KeyCode::KeyV);
    game.select("Back").tap(KeyCode::KeyV).tap(KeyCode::Escape).tap(KeyCode::Escape);
    assert_eq!(game.hold(KeyCode::KeyZ, 2).held(), "-");
    assert_eq!(game.hold(KeyCode::KeyV, 2).held(), "A");
    open(&mut game, "Controls").shows("V").select("Back").tap(KeyCode::ArrowRight).tap(KeyCode::Enter);
    assert_eq!(stored(&game), Settings::default(), "reset");
}

#[test]
fn a_conflict_is_shown_and_esc_and_enter_cannot_be_taken() {
    let mut game = plain();
    open(&mut game, "Controls").select("Z").tap(KeyCode::Enter).tap(KeyCode::KeyX).shows("Conflict: this is also Run");
    let before = stored(&game);
    game.tap(KeyCode::Enter).tap(KeyCode::Escape).tap(KeyCode::Enter).tap(KeyCode::Enter).shows("Controls for");
    assert_eq!(stored(&game), before);
    let defaults = Settings::default().bindings;
    for (layout, action) in Layout::ALL.into_iter().flat_map(|layout| Action::ALL.map(|action| (layout, action))) {
        assert!(defaults.of(layout, action).into_iter().all(|it| defaults.clash(layout, action, it).is_none()));
    }
}

#[test]
fn each_players_pad_has_its_own_bindings_which_outlast_plugging_it_in_again() {
    let mut game = plain();
    let pads = [(); 2].map(|()| game.plug(None, true));
    game.push(pads[0], &[DPadLeft])
        .push(pads[1], &[Start])
        .push(pads[1], &[Start])
        .select("Options")
        .push(pads[1], &[South]);
    game.select("Controls").push(pads[1], &[DPadUp, DPadDown, South]).shows("Player 2's pad");
    game.select("A").push(pads[1], &[South, RightTrigger]);
    game.plug(Some(pads[1]), false);
    game.plug(Some(pads[1]), true);
    resume(game.push(pads[1], &[West])).frames(2);
    if game.is_paused() {
        game.tap(KeyCode::Escape);
    }
    assert_eq!(game.button(pads[0], RightTrigger, true).button(pads[1], RightTrigger, true).frames(1).held(), "-,A");
}

#[test]
fn half_speed_runs_half_the_ticks_and_a_run_with_an_assist_is_marked_and_sets_no_record() {
    let mut game = Running::playing(level("@.......F.... #############"), RuleSet::Modern);
    open(&mut game, "Assists");
    (0..5).fold(&mut game, |game, _| game.tap(KeyCode::ArrowLeft)).shows("50%");
    let before = resume(&mut game).frames(2).status().tick;
    assert!((49..=51).contains(&(game.frames(100).status().tick - before)));
    game.hold(KeyCode::ArrowRight, 300).until(Screen::Clear);
    let storage = game.0.world().resource::<Storage>();
    let last = storage.last_attempt().unwrap();
    assert!(last.is_assisted() && storage.best_run(&last.level, RuleSet::Modern).is_none());
}

#[test]
fn always_run_holds_run_and_a_press_still_throws_fire() {
    let mut game = plain();
    resume(open(&mut game, "Assists").choose("Always run")).frames(2);
    assert_eq!(game.held(), "BH");
    assert_eq!([game.key(KeyCode::KeyX, true).frames(1).held(), game.frames(1).held()], ["H", "BH"]);
}

#[test]
fn changing_the_rules_in_a_level_applies_at_once_and_the_next_attempt_is_a_fair_one_under_them() {
    let mut game = plain();
    open(&mut game, "Rules").tap(KeyCode::Escape).tap(KeyCode::Escape).frames(1);
    assert_eq!(game.held(), "O");
    game.tap(KeyCode::Escape).choose("Restart level").until(Screen::Play).frames(2);
    let world = game.0.world();
    assert!(world.resource::<Attempt>().setup.rules == RuleSet::Classic && world.resource::<Session>().is_fair());
}

#[cfg(feature = "animation")]
#[test]
fn with_flashing_off_a_star_keeps_one_colour() {
    let colours = |flashing| {
        let mut game = plain();
        let world = game.0.world_mut();
        world.resource_mut::<Settings>().flashing = flashing;
        let hero = world.query_filtered::<Entity, With<Hero>>().single(world).unwrap();
        world.entity_mut(hero).insert(Starman { until: 9999 });
        let mut colour = |_| {
            let world = game.frames(2).0.world_mut();
            world
                .query::<&super_plumber::view::Figure>()
                .iter(world)
                .find(|figure| figure.sheet == "hero_small")
                .unwrap()
                .palette
        };
        (0..20).map(&mut colour).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!((colours(true), colours(false)), (3, 1));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn the_canvas_fits_any_window_and_whole_scaling_puts_it_on_whole_pixels(
        width in 426u16..4000, height in 240u16..3000, density in prop::sample::select(vec![1.0, 1.25, 2.0, 3.0]), is_whole: bool,
    ) {
        let (mut canvas, physical) = (Canvas::default(), bevy::math::Vec2::new(width.into(), height.into()));
        canvas.is_whole = is_whole;
        canvas.fit(physical, density);
        let (first, last) = (canvas.pixel_at(bevy::math::Vec2::ZERO), canvas.pixel_at(physical / density));
        prop_assert!(first.max_element() < 0.01 && last.x > 425.4 && last.y > 239.4);
        let scale = physical.x / (last.x - first.x);
        prop_assert!(!is_whole || (scale - scale.round()).abs() < 0.001);
    }
}
