use bevy::input::gamepad::*;
use bevy::window::WindowFocused;
use super_plumber::play::Session;

use super::*;

pub fn plain() -> Running {
    Running::playing(level("..............@..............F ##############################"), RuleSet::Modern)
}

fn last_inputs(game: &Running, count: usize) -> String {
    let inputs = game.0.world().resource::<Session>().timeline.inputs();
    inputs[inputs.len() - count..].iter().map(|inputs| inputs.0[0]).collect::<Script>().to_string()
}

#[test]
fn any_keys_work_together_in_the_frame_that_they_are_pressed() {
    for keys in
        [[KeyCode::ArrowRight, KeyCode::KeyZ, KeyCode::KeyX], [KeyCode::KeyD, KeyCode::Space, KeyCode::ShiftLeft]]
    {
        let mut game = plain();
        keys.into_iter().fold(&mut game, |game, key| game.key(key, true)).frames(1);
        assert_eq!(last_inputs(&game, 1), "ABR");
    }
}

#[test]
fn a_key_pressed_before_a_frame_changes_that_frames_picture() {
    let mut game = plain();
    let hero = |game: &mut Running| {
        let world = game.0.world_mut();
        let blend = world.resource::<super_plumber::view::render::Blend>().0;
        let mut figures = world.query::<(&super_plumber::view::Figure, &super_plumber::view::InterpolatedPosition)>();
        figures.iter(world).find(|(figure, _)| figure.sheet == "hero_small").unwrap().1.blend(blend)
    };
    let standing = hero(game.frames(30));
    game.key(KeyCode::KeyZ, true);
    assert_eq!((1..9).find(|_| hero(game.frames(1)) != standing), Some(1));
}

#[test]
fn a_tap_between_two_ticks_is_not_lost() {
    let mut game = plain();
    game.frame_of(0.001);
    game.key(KeyCode::KeyZ, true).key(KeyCode::KeyZ, false).frame_of(0.001);
    game.frame_of(0.001);
    assert_eq!(last_inputs(game.frames(2), 2), "A -");
}

#[test]
fn a_release_and_a_press_between_two_ticks_are_both_seen() {
    let mut game = plain();
    game.hold(KeyCode::KeyX, 2).key(KeyCode::KeyX, true).frames(2);
    assert_eq!(last_inputs(&game, 4), "B*2 - B");
}

#[test]
fn with_left_and_right_both_down_the_later_one_wins() {
    let mut game = plain();
    game.key(KeyCode::ArrowLeft, true).frames(2).hold(KeyCode::ArrowRight, 2).frames(2);
    assert_eq!(last_inputs(&game, 6), "L*2 R*2 L*2");
}

#[test]
fn a_gamepad_steers_with_its_stick_and_jumps() {
    let mut game = plain();
    let pad = game.0.world_mut().spawn_empty().id();
    let connection = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
    game.0.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
    for (lean, push, expected) in [(0.2, 0.0, "-"), (0.9, 1.0, "AR")] {
        game.frames(1).0.world_mut().write_message_batch([
            RawGamepadEvent::Axis(RawGamepadAxisChangedEvent::new(pad, GamepadAxis::LeftStickX, lean)),
            RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, GamepadButton::South, push)),
        ]);
        assert_eq!(last_inputs(game.frames(1), 1), expected);
    }
}

#[test]
fn jump_held_from_the_card_is_ignored() {
    let mut game = Running::new_game();
    game.tap(KeyCode::Enter).key(KeyCode::KeyZ, true).until(Screen::Play).frames(9);
    assert_eq!(last_inputs(&game, 9), "-*9");
}

#[test]
fn losing_focus_releases_the_keys_and_pauses() {
    let mut game = plain();
    game.key(KeyCode::ArrowRight, true).frames(2).0.world_mut().write_message(bevy::input::keyboard::KeyboardFocusLost);
    game.0.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused: false });
    assert_eq!(*game.frames(2).0.world().resource::<State<Pause>>().get(), Pause::Paused);
    assert_eq!(game.tap(KeyCode::Escape).frames(1).held(), "-");
}
