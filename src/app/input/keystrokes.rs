//! Keys as they are typed, for shortcuts and text.

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::InputSet;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keystrokes>().add_systems(PreUpdate, collect.in_set(InputSet::Poll));
}

/// The keys that went down or repeated in this frame, in order.
#[derive(Resource, Debug, Default, Deref)]
pub struct Keystrokes(Vec<Keystroke>);

/// One key, with the modifiers as they were at that moment.
#[derive(Debug, Clone)]
pub struct Keystroke {
    /// Its place on the keyboard.
    pub code: KeyCode,
    /// What is printed on it, in lower case. On a keyboard without Latin letters, what a US one has there.
    pub letter: Option<char>,
    /// What it types.
    pub text: String,
    /// Ctrl, or Cmd on a Mac.
    pub control: bool,
    /// Shift.
    pub shift: bool,
    /// Whether it comes from the key being held.
    pub is_repeat: bool,
}

/// A whole shortcut can come and go within a frame, so the modifiers are followed from key to key.
fn collect(
    (mut inputs, mut focus_lost): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    mut held: Local<ButtonInput<KeyCode>>,
    mut strokes: ResMut<Keystrokes>,
) {
    use KeyCode::*;
    strokes.0.clear();
    for input in inputs.read() {
        let code = input.key_code;
        if !input.state.is_pressed() {
            held.reset(code);
            continue;
        }
        held.press(code);
        let printed = if let Key::Character(typed) = &input.logical_key { typed.chars().next() } else { None };
        let by_place = || format!("{code:?}").strip_prefix("Key")?.chars().next();
        strokes.0.push(Keystroke {
            code,
            letter: printed.filter(char::is_ascii).or_else(by_place).map(|letter| letter.to_ascii_lowercase()),
            text: input.text.as_deref().unwrap_or_default().chars().filter(|typed| !typed.is_control()).collect(),
            // Windows reports AltGr as Ctrl with Alt.
            control: held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) && !held.pressed(AltRight),
            shift: held.any_pressed([ShiftLeft, ShiftRight]),
            is_repeat: input.repeat,
        });
    }
    if focus_lost.read().count() > 0 {
        held.reset_all();
    }
}
