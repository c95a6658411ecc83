//! What keys and buttons are called.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::InputSet;
use super::action::Action;
use super::bindings::{Binding, Bindings, Layout};
use super::party::Party;
use super::settings::InputSettings;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Letters>().add_systems(PreUpdate, learn_letters.in_set(InputSet::Poll));
}

/// The letter that each key has been seen to type, which on many keyboards is not that of its place.
#[derive(Resource, Default)]
struct Letters(HashMap<KeyCode, String>);

fn learn_letters(mut keys: MessageReader<KeyboardInput>, mut letters: ResMut<Letters>) {
    for input in keys.read() {
        if let Key::Character(typed) = &input.logical_key
            && typed.chars().all(|letter| letter.is_ascii_alphabetic())
        {
            letters.0.insert(input.key_code, typed.to_uppercase());
        }
    }
}

/// Says what keys and buttons are called.
#[derive(SystemParam)]
pub struct Names<'w> {
    letters: Res<'w, Letters>,
    settings: Res<'w, InputSettings>,
    party: Res<'w, Party>,
}

impl Names<'_> {
    /// What does an action on the device that was used last.
    pub fn in_use(&self, action: Action) -> String {
        self.first(self.party.layout_of(self.party.last_used()), action)
    }

    /// What does an action in a layout.
    pub fn first(&self, layout: Layout, action: Action) -> String {
        let fixed = Bindings::FIXED.into_iter().filter(|(_, fixed)| *fixed == action && !layout.is_pad());
        let mut bound = fixed.map(|(key, _)| Binding::Key(key)).chain(self.settings.bindings.of(layout, action));
        bound.next().map_or_else(|| "-".into(), |binding| self.of(binding))
    }

    /// A short name for a key or a button.
    pub fn of(&self, binding: Binding) -> String {
        use {Binding::Button, GamepadButton as Pad, KeyCode::*};
        let name = match binding {
            Binding::Key(key) if self.letters.0.contains_key(&key) => &self.letters.0[&key],
            Binding::Key(ArrowLeft) | Button(Pad::DPadLeft) => "Left",
            Binding::Key(ArrowRight) | Button(Pad::DPadRight) => "Right",
            Binding::Key(ArrowUp) | Button(Pad::DPadUp) => "Up",
            Binding::Key(ArrowDown) | Button(Pad::DPadDown) => "Down",
            Binding::Key(Escape) => "Esc",
            Binding::Key(ShiftLeft) => "L Shift",
            Binding::Key(ShiftRight) => "R Shift",
            Binding::Key(ControlLeft) => "L Ctrl",
            Binding::Key(ControlRight) => "R Ctrl",
            Binding::Key(key) => {
                return format!("{key:?}").replace("Key", "").replace("Digit", "").replace("Numpad", "Num ");
            }
            Button(Pad::South) => "A",
            Button(Pad::East) => "B",
            Button(Pad::West) => "X",
            Button(Pad::North) => "Y",
            Button(Pad::LeftTrigger) => "LB",
            Button(Pad::LeftTrigger2) => "LT",
            Button(Pad::RightTrigger) => "RB",
            Button(Pad::RightTrigger2) => "RT",
            Button(button) => return format!("{button:?}"),
        };
        name.to_owned()
    }
}
