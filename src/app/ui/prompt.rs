//! Prompts: the key or button that does something, as it is bound now. Clicking one presses it.

use bevy::prelude::*;

use super::{Hits, Label, row};
use crate::app::input::{Action, Controller, InputSet, Names, touch::TouchControls};

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, press.after(InputSet::Deal))
        .add_systems(PostUpdate, name_keys.before(super::widgets::Paint));
}

/// Clicking the node presses an action.
#[derive(Component, Debug)]
pub struct Presses(pub Action);

/// The label shows what is bound to an action.
#[derive(Component, Debug)]
#[require(Label = Label::new("").coloured("gold2"))]
struct KeyFor(Action);

/// An action's key, and what it does here.
pub fn prompt(action: Action, text: &str) -> impl Bundle {
    (Presses(action), row(2), children![KeyFor(action), Label::new(text)])
}

/// The same for two opposite actions.
pub fn prompt_for_both(first: Action, second: Action, text: &str) -> impl Bundle {
    let key = |action| (Presses(action), Node { min_width: px(10), ..row(0) }, children![KeyFor(action)]);
    (row(2), children![key(first), key(second), Label::new(text)])
}

fn press(prompts: Query<(Entity, &Presses)>, hits: Hits, mut controller: Single<&mut Controller>) {
    if let Some((_, Presses(action))) = prompts.iter().find(|(entity, _)| hits.is_clicked(*entity)) {
        controller.press(*action);
    }
}

fn name_keys(mut keys: Query<(&KeyFor, &mut Label)>, names: Names, touch: Res<TouchControls>) {
    for (&KeyFor(action), mut label) in &mut keys {
        let name = if touch.is_in_use { format!("{action:?}") } else { names.in_use(action) };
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
