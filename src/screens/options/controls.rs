//! Rebinding keys and buttons.

use bevy::prelude::*;

use super::pages::{Setting, add_setting};
use super::{spawn_page, turn_to};
use crate::input::{Action, Binding, Bindings, Clash, InputSet, Layout, Names, Party, Pointer, discard_presses};
use crate::progress::Settings;
use crate::progress::settings::Percentage;
use crate::screens::states::Options;
use crate::ui::menu::{Choice, Chosen, Dial, Hint, Tint, add_choice, choice, dial};
use crate::ui::{Label, row};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Options::Controls), spawn_controls);
    app.add_systems(OnExit(Options::Controls), |mut commands: Commands| commands.remove_resource::<Listening>());
    let listen = (discard_presses, listen).chain().run_if(resource_exists::<Listening>);
    app.add_systems(PreUpdate, listen.in_set(InputSet::Intercept));
    app.add_systems(Update, show_bindings.run_if(in_state(Options::Controls)));
}

/// With only a pad there is no key to cancel with, so listening ends after this long.
const PATIENCE: f32 = 5.0;

/// The dial says which layout is shown.
#[derive(Component)]
struct Shown(Layout);

/// The choice is one of an action's bindings.
#[derive(Component, Clone, Copy, PartialEq)]
struct Slot(Action, usize);

/// The next press goes in a slot.
#[derive(Resource)]
struct Listening {
    slot: Slot,
    seconds_left: f32,
}

fn name_of(layout: Layout) -> String {
    match layout {
        Layout::Keyboard => "Whole keyboard".into(),
        Layout::LeftHalf => "Keyboard, left half".into(),
        Layout::RightHalf => "Keyboard, right half".into(),
        Layout::Pad(player) => format!("Player {player}'s pad"),
    }
}

fn spawn_controls(party: Res<Party>, mut commands: Commands) {
    spawn_page(Options::Controls, "", &mut commands, |menu| {
        let shown = Shown(party.layout_of(party.last_used()));
        let hint = Hint("Two players who share the keyboard have a half each".into());
        menu.spawn((dial("Controls for", 150), shown, hint)).observe(
            |chosen: On<Chosen>, mut shown: Single<&mut Shown>| shown.0 = chosen.among(&Layout::ALL, &shown.0),
        );
        for action in Action::ALL {
            menu.spawn(row(0)).with_children(|line| {
                let name = Label::new(action.name()).coloured("teal4");
                line.spawn((Node { width: px(56), ..default() }, children![name]));
                for slot in 0..Bindings::SLOTS {
                    let cell = (choice(""), Slot(action, slot), Hint::default());
                    line.spawn(cell).insert(Node { width: px(104), ..row(3) }).observe(start_listening);
                }
            });
        }
        add_setting(
            menu,
            "Stick dead zone",
            Setting::Number(Percentage::DEAD_ZONE),
            "How far a stick must lean to count",
        );
        menu.spawn(row(20)).with_children(|line| {
            add_choice(line, "Back", turn_to(Options::Main));
            add_choice(line, "Reset these", |_: On<Chosen>, shown: Single<&Shown>, mut settings: ResMut<Settings>| {
                settings.bindings.reset(shown.0);
            });
        });
    });
}

fn start_listening(chosen: On<Chosen>, slots: Query<&Slot>, mut commands: Commands) -> Result {
    commands.insert_resource(Listening { slot: *slots.get(chosen.entity)?, seconds_left: PATIENCE });
    Ok(())
}

fn listen(
    shown: Single<&Shown>,
    (keys, pads, pointer): (Res<ButtonInput<KeyCode>>, Query<&Gamepad>, Res<Pointer>),
    time: Res<Time<Real>>,
    mut listening: ResMut<Listening>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let buttons = pads.iter().flat_map(Gamepad::get_just_pressed).copied().map(Binding::Button);
    let mut pressed = keys.get_just_pressed().copied().map(Binding::Key).chain(buttons);
    let fitting = pressed.find(|binding| matches!(binding, Binding::Button(_)) == shown.0.is_pad());
    let cancels = keys.any_just_pressed(Bindings::FIXED.map(|(key, _)| key)) || pointer.is_down;
    if let Some(binding) = fitting.filter(|_| !cancels) {
        settings.bindings.toggle(shown.0, listening.slot.0, listening.slot.1, binding);
    }
    listening.seconds_left -= time.delta_secs();
    if fitting.is_some() || cancels || listening.seconds_left <= 0.0 {
        commands.remove_resource::<Listening>();
    }
}

fn show_bindings(
    shown: Single<(&Shown, &mut Dial)>,
    mut slots: Query<(Entity, &Slot, &mut Choice, &mut Hint, Has<Tint>)>,
    (settings, listening, names): (Res<Settings>, Option<Res<Listening>>, Names),
    mut commands: Commands,
) {
    let (&Shown(layout), mut dial) = shown.into_inner();
    dial.0 = name_of(layout);
    for (entity, &slot, mut choice, mut hint, is_tinted) in &mut slots {
        let Slot(action, index) = slot;
        let bound = settings.bindings.of(layout, action).get(index).copied();
        let clash = bound.and_then(|binding| settings.bindings.clash(layout, action, binding));
        choice.0 = bound.map_or("-".into(), |binding| names.of(binding) + if clash.is_some() { " !" } else { "" });
        hint.0 = match (listening.as_ref().filter(|listening| listening.slot == slot), clash) {
            (Some(listening), _) => {
                choice.0 = format!("Press... {}", listening.seconds_left.ceil());
                format!("Press a {}, or the same one to clear it", if layout.is_pad() { "button" } else { "key" })
            }
            (_, Some(Clash(other, action))) if other == layout => format!("Conflict: this is also {}", action.name()),
            (_, Some(Clash(other, action))) => {
                format!("Conflict: also {} on {}", action.name(), name_of(other).to_lowercase())
            }
            _ if layout.is_pad() => "The left stick always moves".into(),
            _ => "Enter always confirms, and Esc always goes back".into(),
        };
        if clash.is_some() != is_tinted {
            commands.entity(entity).remove::<Tint>().insert_if(Tint("red4"), || clash.is_some());
        }
    }
}
