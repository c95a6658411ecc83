//! Joining, leaving and losing a pad, through the real devices.

use bevy::input::gamepad::*;
use super_plumber::input::{Action, Binding, Layout, Party};
use super_plumber::platform::Storage;
use super_plumber::play::Session;
use super_plumber::progress::Settings;
use super_plumber::view::Figure;

use super::input::plain;
use super::*;

impl Running {
    pub fn plug(&mut self, pad: Option<Entity>, is_in: bool) -> Entity {
        let pad = pad.unwrap_or_else(|| self.0.world_mut().spawn_empty().id());
        let connected = GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
        let connection = if is_in { connected } else { GamepadConnection::Disconnected };
        self.0.world_mut().write_message(GamepadConnectionEvent::new(pad, connection));
        self.frames(3);
        pad
    }

    pub fn button(&mut self, pad: Entity, button: GamepadButton, is_down: bool) -> &mut Self {
        let change = RawGamepadButtonChangedEvent::new(pad, button, f32::from(u8::from(is_down)));
        self.0.world_mut().write_message(RawGamepadEvent::Button(change));
        self
    }

    pub fn push(&mut self, pad: Entity, buttons: &[GamepadButton]) -> &mut Self {
        buttons
            .iter()
            .fold(self, |game, &button| game.button(pad, button, true).frames(1).button(pad, button, false).frames(2))
    }

    /// What each player held in the last tick.
    pub fn held(&self) -> String {
        let last = *self.0.world().resource::<Session>().timeline.inputs().last().unwrap();
        Script::apart([last]).iter().map(Script::to_string).collect::<Vec<_>>().join(",")
    }

    fn players(&mut self) -> (Vec<u8>, usize) {
        let world = self.0.world_mut();
        (world.resource::<Party>().players().collect(), world.query::<&Hero>().iter(world).count())
    }

    pub fn is_paused(&self) -> bool {
        *self.0.world().resource::<State<Pause>>() == Pause::Paused
    }
}

#[test]
fn the_right_half_of_the_keyboard_joins_and_then_each_half_has_a_hero_with_a_marker() {
    let mut game = plain();
    assert_eq!(game.hold(KeyCode::ArrowRight, 2).held(), "R");
    game.tap(KeyCode::KeyL).shows("Player 2: arrows, L jumps, K runs").frames(200);
    assert_eq!(
        game.key(KeyCode::KeyA, true).key(KeyCode::ArrowRight, true).key(KeyCode::KeyK, true).frames(1).held(),
        "L,BR"
    );
    let world = game.0.world_mut();
    let figures: Vec<_> = world.query::<&Figure>().iter(world).map(|it| format!("{}{}", it.clip, it.palette)).collect();
    assert!(
        ["marker1", "marker2", "walkplayer2"].iter().all(|name| figures.contains(&name.to_string())),
        "{figures:?}"
    );
}

#[test]
fn the_key_that_joins_does_so_whatever_else_is_pressed_unless_the_first_player_has_it() {
    for other in [KeyCode::KeyD, KeyCode::KeyZ, KeyCode::ArrowRight] {
        assert_eq!(plain().key(other, true).tap(KeyCode::KeyL).frames(2).players(), (vec![0, 1], 2), "{other:?}");
    }
    let mut game = plain();
    let bindings = &mut game.0.world_mut().resource_mut::<Settings>().into_inner().bindings;
    bindings.toggle(Layout::Keyboard, Action::Run, 0, Binding::Key(KeyCode::KeyL));
    assert_eq!(game.frames(1).tap(KeyCode::KeyL).frames(2).players(), (vec![0], 1));
    assert_eq!(game.tap(KeyCode::Numpad0).frames(2).players(), (vec![0, 1], 2));
}

#[test]
fn pads_join_with_start_and_a_player_who_leaves_frees_a_place_and_the_others_keep_theirs() {
    let mut game = plain();
    let pads = [(); 4].map(|()| game.plug(None, true));
    game.tap(KeyCode::KeyD);
    pads.iter().for_each(|&pad| drop(game.push(pad, &[GamepadButton::Start]).held()));
    assert_eq!((game.players(), game.is_paused()), ((vec![0, 1, 2, 3], 4), true), "a fifth only pauses");
    game.tap(KeyCode::Escape).frames(200).tap(KeyCode::Escape).choose("Player 2 leaves").choose("Resume");
    assert_eq!(game.frames(2).players(), (vec![0, 2, 3], 3));

    game.tap(KeyCode::Escape).choose("Restart level").until(Screen::Play);
    assert_eq!(game.button(pads[2], GamepadButton::South, true).frames(1).held(), "-,-,-,A");
    assert_eq!(game.0.world().resource::<Storage>().last_attempt().unwrap().others.len(), 3);
}

#[test]
fn losing_a_pad_pauses_and_it_or_another_takes_its_place_again() {
    let mut game = plain();
    let pad = game.plug(None, true);
    game.tap(KeyCode::KeyD).push(pad, &[GamepadButton::Start]).button(pad, GamepadButton::DPadLeft, true).frames(9);
    game.plug(Some(pad), false);
    assert!(game.shows("Player 2's pad is gone").is_paused());
    assert_eq!(game.tap(KeyCode::Escape).frames(1).held(), "-", "nothing stays held");
    for again in [Some(pad), None] {
        let pad = game.plug(again, true);
        game.push(pad, &[GamepadButton::South]);
        if game.is_paused() {
            game.tap(KeyCode::Escape);
        }
        assert_eq!(game.button(pad, GamepadButton::DPadRight, true).frames(1).held(), "-,R");
        game.plug(Some(pad), false);
    }
}

#[test]
fn a_player_alone_changes_from_keys_to_a_pad_and_the_prompts_follow() {
    let mut game = Running::new_game();
    let pad = game.plug(None, true);
    game.shows("Z play").push(pad, &[GamepadButton::DPadLeft]).shows("A play").shows("Select title");
    assert_eq!(game.push(pad, &[GamepadButton::Start]).until(Screen::Play).players(), (vec![0], 1));
}

#[test]
fn rewinding_to_before_a_player_joined_and_playing_on_brings_them_in_again() {
    let mut game = plain();
    assert_eq!(game.frames(30).tap(KeyCode::KeyL).frames(30).hold(KeyCode::Backspace, 50).players().1, 1);
    assert_eq!(game.frames(2).players().1, 2);
}
