//! What real keyboards, windows and fingers do beside pressing a button.

use KeyCode::*;
use bevy::input::touch::TouchPhase;
use bevy::math::Vec2;
use bevy::window::{WindowFocused, WindowOccluded};
use super_plumber::input::touch::TouchControls;
use super_plumber::input::{Action, Binding, Layout, Party};
use super_plumber::platform::Storage;
use super_plumber::progress::Settings;
use super_plumber::view::render::Canvas;

use super::input::plain;
use super::*;

#[test]
fn a_window_that_was_left_and_is_back_within_a_frame_is_paused_with_no_key_held_and_the_attempt_stored() {
    let window = Entity::PLACEHOLDER;
    for is_covered in [false, true] {
        let mut game = plain();
        game.key(ArrowRight, true).frames(9);
        for is_back in [false, true] {
            match is_covered {
                true => _ = game.0.world_mut().write_message(WindowOccluded { window, occluded: !is_back }),
                false => _ = game.0.world_mut().write_message(WindowFocused { window, focused: is_back }),
            }
        }
        assert!(game.frames(2).is_paused() && game.0.world().resource::<Storage>().last_attempt().is_some());
        assert_eq!(game.tap(Escape).frames(2).held(), "-");
    }
}

#[test]
fn a_shortcut_presses_nothing_and_no_key_stays_down_after_cmd() {
    for (modifier, key) in [(SuperLeft, KeyC), (SuperRight, KeyS), (SuperLeft, KeyA), (ControlLeft, KeyC)] {
        let mut game = plain();
        let before = game.frames(9).status().tick;
        // A Mac never says that the letter came up.
        assert_eq!(game.key(modifier, true).key(key, true).frames(3).key(modifier, false).frames(3).held(), "-");
        assert_eq!(game.status().tick, before + 6, "{key:?}");
    }
    assert_eq!(
        plain().key(KeyD, true).frames(1).key(SuperLeft, true).frames(1).key(SuperLeft, false).frames(1).held(),
        "-"
    );
}

#[test]
fn letters_still_work_with_ctrl_down_for_a_player_who_has_bound_it() {
    let mut game = plain();
    game.0.world_mut().resource_mut::<Settings>().bindings.toggle(
        Layout::Keyboard,
        Action::Run,
        0,
        Binding::Key(ControlLeft),
    );
    assert_eq!(game.frames(1).key(ControlLeft, true).key(KeyD, true).frames(1).held(), "BR");
}

#[test]
fn a_key_that_is_bound_to_jump_and_to_a_direction_only_moves_in_a_menu() {
    let mut game = plain();
    game.0.world_mut().resource_mut::<Settings>().bindings.toggle(
        Layout::Keyboard,
        Action::Jump,
        0,
        Binding::Key(ArrowUp),
    );
    assert!(game.tap(Escape).tap(ArrowUp).is_paused());
    assert_eq!(game.tap(Enter).screen(), Screen::Title);
}

#[test]
fn the_player_who_stays_keeps_their_half_of_the_keyboard_and_the_other_half_joins_again() {
    let mut game = plain();
    game.tap(KeyZ)
        .tap(KeyL)
        .frames(200)
        .tap(Escape)
        .choose("Player 1 leaves")
        .frames(1)
        .shows("L jump")
        .shows("or press Space")
        .choose("Resume");
    let players = |game: &Running| game.0.world().resource::<Party>().players().collect::<Vec<_>>();
    assert_eq!((game.frames(5).hold(KeyL, 2).held(), players(&game)), ("-,A".into(), vec![1]));
    assert_eq!(players(game.tap(Space)), [0, 1]);
}

#[test]
fn the_cross_takes_a_finger_from_beside_its_arrows_only_while_it_steers() {
    let mut game = plain();
    game.0.world_mut().resource_mut::<Canvas>().fit(Vec2::new(844.0, 390.0), 1.0);
    for (id, is_steering) in [(1, true), (2, false)] {
        let mut controls = game.frames(1).0.world_mut().resource_mut::<TouchControls>();
        (controls.is_in_use, controls.is_steering) = (true, is_steering);
        let beside =
            controls.places.iter().find(|(it, _)| *it == Action::Right).unwrap().1 + Vec2::X * 18.0 * controls.scale;
        assert_eq!(game.finger(id, TouchPhase::Started, beside).frames(1).held() == "R", is_steering);
        game.finger(id, TouchPhase::Ended, beside);
    }
}
