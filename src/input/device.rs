//! The things that a player can play with, and what each is pressing.

use bevy::prelude::*;

use super::action::Action;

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
pub fn discard_presses(mut devices: Query<&mut Presses>) {
    devices.iter_mut().for_each(|mut presses| *presses = default());
}
