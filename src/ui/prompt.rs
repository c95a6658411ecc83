//! Prompts: the key or button that does something, as it is bound now. Clicking one presses it.

use bevy::prelude::*;

use super::hits::HitTest;
use super::widgets::{Label, row};
use crate::input::touch::TouchControls;
use crate::input::{Action, Controller, InputSet, Names};
use crate::view::render::Canvas;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, press.after(InputSet::Route))
        .add_systems(PostUpdate, (name_keys, hide_controls_from_fingers).before(super::widgets::Paint));
}

/// Clicking the node presses an action.
#[derive(Component, Debug)]
pub struct Presses(pub Action);

/// The label shows what is bound to an action.
#[derive(Component, Debug)]
#[require(Label = Label::new("").coloured("gold2"))]
struct KeyFor(Action);

#[derive(Component)]
struct Controls;

/// A finger presses the nearest prompt within this many of the window's pixels.
const FINGER_REACH: f32 = 22.0;

/// An action's key, and what it does here.
pub fn prompt(action: Action, text: &str) -> impl Bundle {
    (Presses(action), row(2), children![KeyFor(action), Label::new(text)])
}

/// The keys of play and what they do, to read and not to click. Fingers have the touch controls to look at.
pub fn controls() -> impl Bundle {
    let entry = |action, text| (row(2), children![KeyFor(action), Label::new(text)]);
    let moving = (row(2), children![KeyFor(Action::Left), KeyFor(Action::Right), Label::new("move")]);
    let (jump, run) = (entry(Action::Jump, "jump"), entry(Action::Run, "run, fire"));
    (Controls, row(10), children![moving, entry(Action::Down, "duck"), jump, run, entry(Action::Rewind, "rewind")])
}

/// A prompt that names the keys of two opposite actions, and what they do.
pub fn prompt_for_both(first: Action, second: Action, text: &str) -> impl Bundle {
    let key = |action| (Presses(action), Node { min_width: px(10), ..row(0) }, children![KeyFor(action)]);
    (row(2), children![key(first), key(second), Label::new(text)])
}

fn press(
    prompts: Query<(Entity, &Presses)>,
    (hits, canvas): (HitTest, Res<Canvas>),
    mut controller: Single<&mut Controller>,
    mut pressed: Local<Option<Entity>>,
) {
    let reach = if hits.pointer.is_finger { FINGER_REACH / canvas.scale() } else { 2.0 };
    let distance = |prompt, pixel: Vec2| {
        hits.rect_of(prompt).map(|rect| pixel.clamp(rect.min, rect.max).distance(pixel)).filter(|gap| *gap <= reach)
    };
    if hits.pointer.pressed {
        let near = prompts.iter().filter_map(|(prompt, _)| Some((prompt, distance(prompt, hits.pointer.pressed_at)?)));
        *pressed = near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(prompt, _)| prompt);
    }
    let clicked = pressed.filter(|&prompt| hits.pointer.released && distance(prompt, hits.pointer.at).is_some());
    if let Some((_, Presses(action))) = clicked.and_then(|prompt| prompts.get(prompt).ok()) {
        controller.press(*action);
    }
}

fn hide_controls_from_fingers(mut lines: Query<&mut Node, With<Controls>>, touch: Res<TouchControls>) {
    for line in &mut lines {
        line.map_unchanged(|node| &mut node.display).set_if_neq(if touch.is_in_use {
            Display::None
        } else {
            Display::Flex
        });
    }
}

fn name_keys(mut keys: Query<(&KeyFor, &mut Label)>, names: Names, touch: Res<TouchControls>) {
    for (&KeyFor(action), mut label) in &mut keys {
        let name = if touch.is_in_use { action.name().into() } else { names.in_use(action) };
        let text = match &*name {
            "Left" => "<".into(),
            "Right" => ">".into(),
            "Up" => "^".into(),
            "Down" => "v".into(),
            _ if touch.is_in_use => String::new(),
            _ => name,
        };
        Label::reword(&mut label, text);
    }
}
