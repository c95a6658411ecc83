//! Which keys and buttons do what.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::action::Action;

/// A set of bindings that one player uses.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Layout {
    /// The keyboard, while one player has all of it.
    #[default]
    Keyboard,
    /// The keyboard's left half, while two share it.
    LeftHalf,
    /// The keyboard's right half.
    RightHalf,
    /// The pad of the player with this number, from 1.
    Pad(u8),
}

/// A key or a pad's button.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Binding {
    /// A key, by its place on the keyboard.
    Key(KeyCode),
    /// A button.
    Button(GamepadButton),
}

/// Another use of a [`Binding`], which is in force at the same time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Clash(pub Layout, pub Action);

/// Every layout. Only what differs from the defaults is kept.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Layout, BTreeMap<Action, Vec<Binding>>>);

impl Layout {
    /// Every one.
    pub const ALL: [Self; 7] =
        [Self::Keyboard, Self::LeftHalf, Self::RightHalf, Self::Pad(1), Self::Pad(2), Self::Pad(3), Self::Pad(4)];

    /// Whether it is made of buttons, and not of keys.
    pub const fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    fn default_for(self, action: Action) -> Vec<Binding> {
        use {GamepadButton as Pad, KeyCode::*};
        // For the whole keyboard, each half, and a pad.
        let (keys, buttons): ([&[KeyCode]; 3], &[Pad]) = match action {
            Action::Left => ([&[ArrowLeft, KeyA], &[KeyA], &[ArrowLeft]], &[Pad::DPadLeft]),
            Action::Right => ([&[ArrowRight, KeyD], &[KeyD], &[ArrowRight]], &[Pad::DPadRight]),
            Action::Up => ([&[ArrowUp, KeyW], &[KeyW], &[ArrowUp]], &[Pad::DPadUp]),
            Action::Down => ([&[ArrowDown, KeyS], &[KeyS], &[ArrowDown]], &[Pad::DPadDown]),
            Action::Jump => ([&[KeyZ, Space], &[Space, KeyZ], &[KeyL, Numpad0]], &[Pad::South, Pad::East]),
            Action::Run => {
                ([&[KeyX, ShiftLeft, ShiftRight], &[ShiftLeft, KeyX], &[KeyK, ShiftRight]], &[Pad::West, Pad::North])
            }
            Action::Rewind => {
                ([&[KeyC, KeyR, Backspace], &[KeyC, KeyR], &[Backspace]], &[Pad::LeftTrigger, Pad::LeftTrigger2])
            }
            Action::Confirm => ([&[NumpadEnter], &[], &[NumpadEnter]], &[Pad::Start]),
            Action::Back => ([&[KeyP], &[], &[KeyP]], &[Pad::Select]),
        };
        let keys = match self {
            Self::Keyboard => keys[0],
            Self::LeftHalf => keys[1],
            Self::RightHalf => keys[2],
            Self::Pad(_) => return buttons.iter().copied().map(Binding::Button).collect(),
        };
        keys.iter().copied().map(Binding::Key).collect()
    }
}

impl Bindings {
    /// How many an action can have in a layout.
    pub const SLOTS: usize = 3;
    /// These do what they do whatever else is bound, so that no menu can be lost. They cannot be bound.
    pub const FIXED: [(KeyCode, Action); 2] = [(KeyCode::Enter, Action::Confirm), (KeyCode::Escape, Action::Back)];

    /// What an action is bound to.
    pub fn of(&self, layout: Layout, action: Action) -> Vec<Binding> {
        let chosen = self.0.get(&layout).and_then(|actions| actions.get(&action));
        chosen.cloned().unwrap_or_else(|| layout.default_for(action))
    }

    /// Puts a binding in one of an action's slots. If it is already there it is taken out, unless the action would be
    /// left with nothing.
    pub fn toggle(&mut self, layout: Layout, action: Action, slot: usize, binding: Binding) {
        let mut bound = self.of(layout, action);
        let has_fixed_key = !layout.is_pad() && Self::FIXED.iter().any(|(_, fixed)| *fixed == action);
        match bound.iter().position(|known| *known == binding) {
            Some(found) if found == slot && (bound.len() > 1 || has_fixed_key) => drop(bound.remove(slot)),
            Some(found) if slot < bound.len() => bound.swap(found, slot),
            Some(_) => {}
            None if slot < bound.len() => bound[slot] = binding,
            None => bound.push(binding),
        }
        self.0.entry(layout).or_default().insert(action, bound);
    }

    /// Gives a layout its defaults again.
    pub fn reset(&mut self, layout: Layout) {
        self.0.remove(&layout);
    }

    /// What else a binding of an action does. The right half's jump also joins, while the keyboard is whole.
    pub fn clash(&self, layout: Layout, action: Action, binding: Binding) -> Option<Clash> {
        let all_of = |layout| Action::ALL.map(|action| Clash(layout, action)).to_vec();
        let rivals = match (layout, action) {
            (Layout::Keyboard, _) => vec![Clash(Layout::RightHalf, Action::Jump)],
            (Layout::LeftHalf, _) => all_of(Layout::RightHalf),
            (Layout::RightHalf, Action::Jump) => [all_of(Layout::LeftHalf), all_of(Layout::Keyboard)].concat(),
            (Layout::RightHalf, _) => all_of(Layout::LeftHalf),
            (Layout::Pad(_), _) => Vec::new(),
        };
        let mut others = all_of(layout).into_iter().chain(rivals).filter(|other| *other != Clash(layout, action));
        others.find(|other| self.of(other.0, other.1).contains(&binding))
    }

    /// The right half's jump keys, but for any that the whole keyboard has a use for.
    pub(super) fn keys_that_join(&self) -> impl Iterator<Item = KeyCode> {
        let taken = Action::ALL.map(|action| self.of(Layout::Keyboard, action)).concat();
        self.of(Layout::RightHalf, Action::Jump).into_iter().filter_map(move |binding| match binding {
            Binding::Key(key) if !taken.contains(&binding) => Some(key),
            _ => None,
        })
    }

    /// Takes over from another set what that has changed since a third.
    pub(crate) fn take_changes(&mut self, changed: &Self, before: &Self) {
        for (layout, action) in Layout::ALL.into_iter().flat_map(|layout| Action::ALL.map(|action| (layout, action))) {
            let bound = changed.of(layout, action);
            if bound != before.of(layout, action) {
                self.0.entry(layout).or_default().insert(action, bound);
            }
        }
        self.0
            .iter_mut()
            .for_each(|(layout, actions)| actions.retain(|action, bound| *bound != layout.default_for(*action)));
        self.0.retain(|_, actions| !actions.is_empty());
    }

    /// Drops what a file may say but a menu could not.
    pub(crate) fn tidy(&mut self) {
        for (layout, actions) in &mut self.0 {
            for bound in actions.values_mut() {
                bound.retain(|binding| match binding {
                    Binding::Key(key) => !layout.is_pad() && Self::FIXED.iter().all(|(fixed, _)| fixed != key),
                    Binding::Button(_) => layout.is_pad(),
                });
                bound.truncate(Self::SLOTS);
            }
        }
    }
}
