//! What keys and buttons can be bound to.

use bevy::prelude::*;
use leafwing_input_manager::Actionlike;
use serde::{Deserialize, Serialize};

use crate::sim::Buttons;

/// What a key or a button can be bound to.
#[derive(Actionlike, Reflect, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// Go left.
    Left,
    /// Go right.
    Right,
    /// Move up a menu.
    Up,
    /// Duck, enter a pipe, or move down a menu.
    Down,
    /// Jump, or choose from a menu.
    Jump,
    /// Run, and throw a fireball.
    Run,
    /// Run time backward.
    Rewind,
    /// Choose from a menu, or pause.
    Confirm,
    /// Leave a menu, or pause.
    Back,
}

impl Action {
    /// Every one.
    pub const ALL: [Self; 9] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Jump, Self::Run, Self::Rewind, Self::Confirm, Self::Back];

    /// What the player calls it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "Left",
            Self::Right => "Right",
            Self::Up => "Up",
            Self::Down => "Down",
            Self::Jump => "Jump",
            Self::Run => "Run",
            Self::Rewind => "Rewind",
            Self::Confirm => "Confirm",
            Self::Back => "Back",
        }
    }

    pub(super) const fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Up => Buttons::UP,
            Self::Down => Buttons::DOWN,
            Self::Jump => Buttons::JUMP,
            Self::Run => Buttons::RUN,
            _ => Buttons::empty(),
        }
    }
}
