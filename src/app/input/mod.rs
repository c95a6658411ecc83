//! Polls keyboards, gamepads, the mouse and fingers, and says what each player is pressing.

mod bindings;
mod controller;
mod devices;
mod keystrokes;
mod party;
mod pointer;
pub mod touch;

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::InputManagerPlugin;

pub use bindings::{Binding, Bindings, Clash, Layout};
pub use controller::{Action, Controller};
pub use devices::{Device, Names};
pub use keystrokes::{Keystroke, Keystrokes};
pub use party::{Party, PartyChange};
pub use pointer::Pointer;

use super::Settings;

/// Spawns a [`Controller`], and keeps it, the [`Party`] and the [`Pointer`] up to date.
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        use InputSet::*;

        app.init_resource::<Settings>().add_plugins(InputManagerPlugin::<Action>::default());
        app.world_mut().spawn((Name::new("Controller"), Controller::default()));
        app.configure_sets(PreUpdate, (Bind, Poll, Intercept, Deal).chain().after(bevy::input::InputSystems));
        app.configure_sets(PreUpdate, (Bind.before(InputManagerSystem::Unify), Poll.after(InputManagerSystem::Update)));
        app.add_plugins((devices::plugin, party::plugin, touch::plugin, pointer::plugin, keystrokes::plugin));
    }
}

/// The steps of reading input, in `PreUpdate`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum InputSet {
    /// Shortcuts are taken out of the keys, and each device is given the bindings of whoever has it.
    Bind,
    /// Each device says which actions it is pressing.
    Poll,
    /// Whatever wants the keys for itself runs [`swallow_presses`] here.
    Intercept,
    /// Players join, and controllers hear their devices.
    Deal,
}

pub use devices::swallow_presses;
