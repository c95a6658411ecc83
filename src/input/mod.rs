//! Polls keyboards, gamepads, the mouse and fingers, and says what each player is pressing.

mod action;
mod bindings;
mod controller;
mod device;
mod keep_awake;
mod keystrokes;
mod names;
mod party;
mod pointer;
mod polling;
mod settings;
pub mod touch;

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::InputManagerPlugin;

pub use action::Action;
pub use bindings::{Binding, Bindings, Clash, Layout};
pub use controller::Controller;
pub use device::{Device, discard_presses};
pub use keystrokes::{Keystroke, Keystrokes};
pub use names::Names;
pub use party::{Party, PartyChange};
pub use pointer::Pointer;
pub(crate) use settings::percentage;
pub use settings::{InputSettings, TouchStyle};

/// Spawns a [`Controller`], and keeps it, the [`Party`] and the [`Pointer`] up to date.
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        use InputSet::*;

        app.add_plugins(InputManagerPlugin::<Action>::default());

        app.configure_sets(PreUpdate, (Bind, Poll, Intercept, Route).chain().after(bevy::input::InputSystems));
        app.configure_sets(PreUpdate, (Bind.before(InputManagerSystem::Unify), Poll.after(InputManagerSystem::Update)));
        app.add_plugins((polling::plugin, names::plugin, controller::plugin));
        app.add_plugins((party::plugin, touch::plugin, pointer::plugin, keystrokes::plugin));
    }
}

/// The parts of input that need a real window.
pub(crate) fn plugin_for_the_window(app: &mut App) {
    app.add_plugins((keep_awake::plugin, touch::plugin_for_the_window));
}

/// The steps of reading input, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum InputSet {
    /// Shortcuts are taken out of the keys, and each device is given the bindings of whoever has it.
    Bind,
    /// Each device says which actions it is pressing.
    Poll,
    /// Whatever wants the keys for itself runs [`discard_presses`] here.
    Intercept,
    /// Players join, and controllers hear their devices.
    Route,
}
