//! How actions become one button mask a tick.

use bevy::prelude::*;

use super::action::Action;
use super::device::Presses;
use crate::sim::Buttons;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Controller"), Controller::default()));
}

/// Presses wait here until a tick takes them, so the shortest tap counts.
///
/// The one that is a component hears every device, and is what menus obey. Each player has another, in the
/// [`Party`](super::Party).
#[derive(Component, Debug, Default)]
pub struct Controller {
    /// The actions that began in this frame.
    fresh: Vec<Action>,
    down: Vec<Action>,
    /// Pressed since the last tick.
    latched: Buttons,
    /// What the last tick was given.
    given: Buttons,
    /// Down, but ignored until pressed again.
    muted: Buttons,
    /// Of left and right, the one that was pressed earlier.
    overruled: Buttons,
}

impl Controller {
    /// Whether an action began in this frame.
    pub fn just_pressed(&self, action: Action) -> bool {
        self.fresh.contains(&action)
    }

    /// Whether what a menu has selected is to be chosen. A key that is bound to jump and to a direction only moves.
    pub fn chooses(&self) -> bool {
        let moves = [Action::Left, Action::Right, Action::Up, Action::Down].into_iter().any(|it| self.just_pressed(it));
        self.just_pressed(Action::Confirm) || (self.just_pressed(Action::Jump) && !moves)
    }

    /// Whether any did.
    pub const fn any_just_pressed(&self) -> bool {
        !self.fresh.is_empty()
    }

    /// Whether an action is held in this frame.
    pub fn is_down(&self, action: Action) -> bool {
        self.down.contains(&action) || self.just_pressed(action)
    }

    /// The buttons for one tick.
    pub fn take(&mut self) -> Buttons {
        self.take_holding(Buttons::empty())
    }

    /// The buttons for one tick, as if some were held all the time. Pressing one of those still counts as a press.
    pub fn take_holding(&mut self, always: Buttons) -> Buttons {
        // A button that went up and down between ticks is given as up first, so that the rules see both presses.
        let again = self.latched & self.given & (Buttons::JUMP | Buttons::RUN);
        let held: Buttons = self.down.iter().map(|action| action.button()).chain([always]).collect();
        let mut buttons = ((held - self.muted) | self.latched) - again;
        if buttons.contains(Buttons::LEFT | Buttons::RIGHT) {
            buttons -= self.overruled;
        }
        (self.latched, self.given) = (again, buttons);
        buttons
    }

    /// Forgets the presses that no tick has taken, and ignores jump until it is pressed again.
    pub fn forget(&mut self) {
        self.fresh.clear();
        (self.latched, self.muted) = (Buttons::empty(), Buttons::JUMP);
    }

    pub(super) fn begin_frame(&mut self) {
        self.fresh.clear();
        self.down.clear();
    }

    pub(super) fn take_in(&mut self, presses: &Presses) {
        presses.fresh.iter().for_each(|&action| self.press(action));
        self.down.extend(&presses.down);
    }

    /// Acts as if an action had been tapped.
    pub fn press(&mut self, action: Action) {
        let button = action.button();
        self.fresh.push(action);
        self.latched |= button;
        self.muted -= button;
        if matches!(action, Action::Left | Action::Right) {
            self.overruled = (Buttons::LEFT | Buttons::RIGHT) - button;
        }
    }
}
