//! Polls the keyboard and gamepads, and turns them into one button mask a tick.

use bevy::prelude::*;
use leafwing_input_manager::plugin::InputManagerSystem;
use leafwing_input_manager::prelude::*;

use crate::sim::Buttons;

/// Spawns a [`Controller`] and keeps it up to date.
pub struct InputPlugin;

impl Plugin for InputPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(InputManagerPlugin::<Action>::default());
        app.world_mut().spawn((Name::new("Controller"), Controller::default(), default_bindings()));
        let (before, after) =
            (follow_the_pad_in_use.before(InputManagerSystem::Update), poll.after(InputManagerSystem::Update));
        app.add_systems(PreUpdate, (before, after).after(bevy::input::InputSystems));
    }
}

/// How far a stick must lean to count.
const STICK_THRESHOLD: f32 = 0.4;

/// What a key or a button can be bound to.
#[derive(Actionlike, Reflect, Debug, Clone, Copy, PartialEq, Eq, Hash)]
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
    const fn button(self) -> Buttons {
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

fn default_bindings() -> InputMap<Action> {
    use {GamepadButton as Pad, GamepadControlDirection as Stick, KeyCode as Key};
    let bindings: [(Action, &[Key], &[Pad]); _] = [
        (Action::Left, &[Key::ArrowLeft, Key::KeyA], &[Pad::DPadLeft]),
        (Action::Right, &[Key::ArrowRight, Key::KeyD], &[Pad::DPadRight]),
        (Action::Up, &[Key::ArrowUp, Key::KeyW], &[Pad::DPadUp]),
        (Action::Down, &[Key::ArrowDown, Key::KeyS], &[Pad::DPadDown]),
        (Action::Jump, &[Key::KeyZ, Key::Space], &[Pad::South, Pad::East]),
        (Action::Run, &[Key::KeyX, Key::ShiftLeft, Key::ShiftRight], &[Pad::West, Pad::North]),
        (Action::Rewind, &[Key::KeyC, Key::KeyR, Key::Backspace], &[Pad::LeftTrigger, Pad::LeftTrigger2]),
        (Action::Confirm, &[Key::Enter, Key::NumpadEnter], &[Pad::Start]),
        (Action::Back, &[Key::Escape, Key::KeyP], &[Pad::Select]),
    ];
    let sticks = [(Action::Left, Stick::LEFT_LEFT), (Action::Right, Stick::LEFT_RIGHT), (Action::Up, Stick::LEFT_UP)];
    let map = InputMap::default()
        .with_multiple(sticks.map(|(action, stick)| (action, stick.threshold(STICK_THRESHOLD))))
        // Running with the stick a little low must not stop the hero.
        .with(Action::Down, Stick::LEFT_DOWN.threshold(2.0 * STICK_THRESHOLD));
    bindings.into_iter().fold(map, |map, (action, keys, pad)| {
        map.with_one_to_many(action, keys.iter().copied()).with_one_to_many(action, pad.iter().copied())
    })
}

/// One player's input. Presses wait here until a tick takes them, so the shortest tap counts.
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
        // A button that went up and down between ticks is given as up first, so that the rules see both presses.
        let again = self.latched & self.given & (Buttons::JUMP | Buttons::RUN);
        let held: Buttons = self.down.iter().map(|action| action.button()).collect();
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

    fn press(&mut self, action: Action) {
        let button = action.button();
        self.fresh.push(action);
        self.latched |= button;
        self.muted -= button;
        if matches!(action, Action::Left | Action::Right) {
            self.overruled = (Buttons::LEFT | Buttons::RIGHT) - button;
        }
    }
}

fn follow_the_pad_in_use(pads: Query<(Entity, &Gamepad)>, mut bindings: Single<&mut InputMap<Action>>) {
    if let Some((entity, _)) = pads.iter().find(|(_, pad)| pad.get_just_pressed().next().is_some()) {
        bindings.set_gamepad(entity);
    }
}

fn poll(
    mut controllers: Query<(&mut Controller, &ActionState<Action>, &InputMap<Action>)>,
    keys: Res<ButtonInput<KeyCode>>,
    pads: Query<&Gamepad>,
) {
    for (mut controller, state, bindings) in &mut controllers {
        controller.fresh.clear();
        controller.down = state.get_pressed();
        // The action state misses a press that ends in the frame that it began in, so the devices are asked too.
        let pad = bindings.gamepad().and_then(|pad| pads.get(pad).ok());
        let was_tapped = |binding: &dyn std::any::Any| {
            binding.downcast_ref().is_some_and(|&key| keys.just_pressed(key))
                || binding.downcast_ref().zip(pad).is_some_and(|(&button, pad)| pad.just_pressed(button))
        };
        for (action, bound) in bindings.iter_buttonlike() {
            if state.just_pressed(action) || bound.iter().any(|binding| was_tapped(Reflect::as_any(&**binding))) {
                controller.press(*action);
            }
        }
    }
}
