//! Each device is an entity with its own `InputMap`, so that any keys work together and each pad has its own player.

use bevy::prelude::*;
use leafwing_input_manager::prelude::*;

use super::InputSet;
use super::action::Action;
use super::bindings::{Binding, Bindings, Layout};
use super::device::{Device, Presses};
use super::party::Party;
use super::settings::InputSettings;
use crate::platform::life_cycle::Hidden;

pub(super) fn plugin(app: &mut App) {
    for device in [Device::Keyboard, Device::RightHalf] {
        app.world_mut().spawn((Name::new(format!("{device:?}")), device, InputMap::<Action>::default()));
    }
    app.add_systems(PreUpdate, (set_up_new_pads, bind).chain().in_set(InputSet::Bind));
    app.init_resource::<InputSettings>().add_message::<Hidden>();
    app.add_systems(PreUpdate, release_everything.after(bevy::input::InputSystems).before(InputSet::Bind));
    app.add_systems(PreUpdate, poll.in_set(InputSet::Poll));
}

/// What is let go while the game is hidden is never reported.
fn release_everything(
    mut hidden: MessageReader<Hidden>,
    (mut keys, mut mouse): (ResMut<ButtonInput<KeyCode>>, ResMut<ButtonInput<MouseButton>>),
    mut touches: ResMut<Touches>,
) {
    if hidden.read().count() > 0 {
        keys.reset_all();
        mouse.reset_all();
        touches.reset_all();
    }
}

fn set_up_new_pads(pads: Query<Entity, Added<Gamepad>>, mut commands: Commands) {
    for pad in &pads {
        commands.entity(pad).insert((Device::Pad(pad), InputMap::<Action>::default()));
    }
}

/// The layout that a device's `InputMap` was made from.
#[derive(Component, PartialEq)]
struct Bound(Layout);

fn bind(
    mut devices: Query<(Entity, &Device, &mut InputMap<Action>, Option<&Bound>)>,
    settings: Res<InputSettings>,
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

fn input_map(device: Device, layout: Layout, settings: &InputSettings) -> InputMap<Action> {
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
