//! Keys as they are typed, for shortcuts and text.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::InputSet;
use super::action::Action;
use super::bindings::{Binding, Layout};
use super::settings::InputSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keystrokes>()
        .add_message::<WindowFocused>()
        .add_systems(PreUpdate, (collect, keep_shortcuts_from_play).chain().in_set(InputSet::Bind));
}

/// The keys that type A to Z on a US keyboard.
const LETTER_KEYS: [KeyCode; 26] = {
    use KeyCode::*;
    [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO, KeyP, KeyQ, KeyR,
        KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ]
};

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
    /// Whether that is Cmd, or the Windows key.
    pub command: bool,
    /// Shift.
    pub shift: bool,
    /// Whether it comes from the key being held.
    pub is_repeat: bool,
}

/// A whole shortcut can come and go within a frame, so the modifiers are followed from key to key.
fn collect(
    mut inputs: MessageReader<KeyboardInput>,
    (mut focus, mut held): (MessageReader<WindowFocused>, Local<ButtonInput<KeyCode>>),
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
        let by_place = || LETTER_KEYS.into_iter().zip('a'..).find(|(key, _)| *key == code).map(|(_, letter)| letter);
        strokes.0.push(Keystroke {
            code,
            letter: printed.filter(char::is_ascii).or_else(by_place).map(|letter| letter.to_ascii_lowercase()),
            text: input.text.as_deref().unwrap_or_default().chars().filter(|typed| !typed.is_control()).collect(),
            // Windows reports AltGr as Ctrl with Alt.
            control: held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) && !held.pressed(AltRight),
            command: held.any_pressed([SuperLeft, SuperRight]),
            shift: held.any_pressed([ShiftLeft, ShiftRight]),
            is_repeat: input.repeat,
        });
    }
    if focus.read().filter(|change| !change.focused).count() > 0 {
        held.reset_all();
    }
}

/// The letter of a shortcut such as Ctrl+C is not a press of what it is bound to, unless Ctrl is bound too. A Mac
/// reports no key coming up while Cmd is down, so every key is taken to be up when that is.
fn keep_shortcuts_from_play(
    strokes: Res<Keystrokes>,
    settings: Res<InputSettings>,
    mut keys: ResMut<ButtonInput<KeyCode>>,
) {
    use KeyCode::*;
    let is_control_bound = || {
        let mut bound =
            Layout::ALL.into_iter().flat_map(|layout| Action::ALL.map(|it| settings.bindings.of(layout, it))).flatten();
        bound.any(|binding| matches!(binding, Binding::Key(ControlLeft | ControlRight)))
    };
    for stroke in strokes.iter().filter(|stroke| !matches!(stroke.code, SuperLeft | SuperRight)) {
        if stroke.command || (stroke.control && stroke.letter.is_some() && !is_control_bound()) {
            keys.reset(stroke.code);
        }
    }
    if keys.any_just_released([SuperLeft, SuperRight]) {
        keys.release_all();
    }
}
