//! Each device is an entity with its own `InputMap`, so that any keys work together and each pad has its own player.

use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::{Action, Binding, Bindings, InputSet, Layout, Party};
use crate::app::Settings;

pub(super) fn plugin(app: &mut App) {
    for device in [Device::Keyboard, Device::RightHalf] {
        app.world_mut().spawn((Name::new(format!("{device:?}")), device, InputMap::<Action>::default()));
    }
    app.init_resource::<Letters>().add_systems(PreUpdate, (adopt_pads, bind).chain().in_set(InputSet::Bind));
    app.add_systems(PreUpdate, (poll, learn_letters).in_set(InputSet::Poll));
}

/// Something that one player can play with.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq)]
#[require(Presses)]
pub enum Device {
    /// The keyboard, or its left half while someone has the right one.
    #[default]
    Keyboard,
    /// The right half of the keyboard.
    RightHalf,
    /// A gamepad.
    Pad(Entity),
    /// The controls on a touch screen.
    Touch,
}

/// What a [`Device`] is doing in this frame.
#[derive(Component, Debug, Default)]
pub struct Presses {
    pub(super) fresh: Vec<Action>,
    pub(super) down: Vec<Action>,
}

/// Makes it as if no device were being pressed.
pub fn swallow_presses(mut devices: Query<&mut Presses>) {
    devices.iter_mut().for_each(|mut presses| *presses = default());
}

fn adopt_pads(pads: Query<Entity, Added<Gamepad>>, mut commands: Commands) {
    for pad in &pads {
        commands.entity(pad).insert((Device::Pad(pad), InputMap::<Action>::default()));
    }
}

/// The layout that a device's `InputMap` was made from.
#[derive(Component, PartialEq)]
struct Bound(Layout);

fn bind(
    mut devices: Query<(Entity, &Device, &mut InputMap<Action>, Option<&Bound>)>,
    settings: Res<Settings>,
    party: Res<Party>,
    mut commands: Commands,
) {
    for (entity, &device, mut map, bound) in &mut devices {
        let layout = party.layout_of(device);
        if bound != Some(&Bound(layout)) || settings.is_changed() || map.iter_buttonlike().next().is_none() {
            *map = input_map(device, layout, &settings);
            commands.entity(entity).insert(Bound(layout));
        }
    }
}

fn input_map(device: Device, layout: Layout, settings: &Settings) -> InputMap<Action> {
    let mut map = InputMap::default();
    for action in Action::ALL {
        for binding in settings.bindings.of(layout, action) {
            match binding {
                Binding::Key(key) => map.insert(action, key),
                Binding::Button(button) => map.insert(action, button),
            };
        }
    }
    match device {
        Device::Pad(pad) => {
            use GamepadControlDirection as Stick;
            let lean = f32::from(settings.dead_zone) / 100.0;
            let sticks =
                [(Action::Left, Stick::LEFT_LEFT), (Action::Right, Stick::LEFT_RIGHT), (Action::Up, Stick::LEFT_UP)];
            map.with_multiple(sticks.map(|(action, stick)| (action, stick.threshold(lean))))
                // Running with the stick a little low must not stop the hero.
                .with(Action::Down, Stick::LEFT_DOWN.threshold(lean.max(0.8)))
                .with_gamepad(pad)
        }
        Device::Keyboard => map.with_multiple(Bindings::FIXED.map(|(key, action)| (action, key))),
        Device::RightHalf | Device::Touch => map,
    }
}

fn poll(
    mut devices: Query<(&Device, &mut Presses, &ActionState<Action>, &InputMap<Action>, Option<&Gamepad>)>,
    keys: Res<ButtonInput<KeyCode>>,
) {
    for (device, mut presses, state, bindings, pad) in &mut devices {
        *presses = default();
        if matches!(device, Device::Pad(_)) && pad.is_none() {
            continue;
        }
        // The action state misses a press that ends in the frame that it began in, so the devices are asked too.
        let was_tapped = |binding: &dyn std::any::Any| {
            binding.downcast_ref().is_some_and(|&key| keys.just_pressed(key))
                || binding.downcast_ref().zip(pad).is_some_and(|(&button, pad)| pad.just_pressed(button))
        };
        presses.down = state.get_pressed();
        for (action, bound) in bindings.iter_buttonlike() {
            // A key that was already down when it was bound has not been pressed.
            let is_leaning = state.just_pressed(action) && pad.is_some_and(|pad| pad.left_stick() != Vec2::ZERO);
            if is_leaning || bound.iter().any(|binding| was_tapped(Reflect::as_any(&**binding))) {
                presses.fresh.push(*action);
            }
        }
    }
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
    settings: Res<'w, Settings>,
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
