//! The lines that dialogs are made of.

use bevy::prelude::*;

use super::{close, typing};
use crate::ui::menu::Chosen;
use crate::ui::shortened;

/// One line of a dialog.
pub(super) enum Line {
    Words(String, &'static str),
    /// A choice: its text, its hint and what it does.
    Choice(String, String, LineAction),
    /// A choice that throws something away for good.
    Destructive(String, LineAction),
    /// A name, a value, a hint, and what turning it by -1, 1, or choosing it with 0, does.
    Dial(String, String, String, LineAction),
    /// Columns of pairs of a key and what it does.
    Table(Vec<Vec<(String, &'static str)>>),
}

pub(super) type LineAction = std::sync::Arc<dyn Fn(&mut World, i32) + Send + Sync>;

impl Line {
    pub fn choice(text: impl Into<String>, hint: &str, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::Choice(text.into(), hint.into(), std::sync::Arc::new(move |world, _| action(world)))
    }

    pub fn destructive(text: &str, action: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::Destructive(text.into(), std::sync::Arc::new(move |world, _| action(world)))
    }

    pub fn dial(
        name: &str,
        value: impl ToString,
        hint: &str,
        action: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        Self::Dial(
            name.into(),
            shortened(&value.to_string().replace('\n', " "), 22),
            hint.into(),
            std::sync::Arc::new(action),
        )
    }

    /// A value that is typed, in at most this many characters.
    pub fn text(
        (name, most): (&'static str, usize),
        value: &str,
        hint: &str,
        set: impl Fn(&mut World, &str) -> Result<(), String> + Send + Sync + Clone + 'static,
    ) -> Self {
        let text = value.to_owned();
        Self::dial(name, value, hint, move |world, _| typing::ask(world, name, &text, most, set.clone()))
    }

    pub fn done() -> Self {
        Self::choice("Done", "", close)
    }
}

/// The one after or before an item of a list, round and round.
pub(super) fn turned<T: Clone + PartialEq>(all: &[T], now: &T, step: i32) -> T {
    Chosen { entity: Entity::PLACEHOLDER, step }.among(all, now)
}

pub(super) const fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "Yes" } else { "No" }
}
