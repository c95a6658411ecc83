//! The running game with its real input, clock and screens, but no window.

mod arrivals;
mod budget;
mod clock;
mod devices;
mod drawing;
#[cfg(feature = "editor")]
mod editor;
#[cfg(feature = "editor")]
mod editor_work;
mod input;
mod journey;
mod options;
mod party;
mod saves;
mod saves_shared;
mod screens;
mod time_travel;
mod touch;

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKey};
pub use bevy::prelude::{KeyCode, State};
use bevy::time::TimeUpdateStrategy;
use super_plumber::app::{Opening, WindowlessGamePlugins};
use super_plumber::progress::Journey;
pub use super_plumber::screens::{Pause, Screen};
use super_plumber::ui::Label;

pub use crate::harness::*;

pub struct Running(pub App);

impl Running {
    pub fn open(opening: Opening) -> Self {
        Self::open_with(opening, Default::default())
    }

    pub fn open_with(opening: Opening, storage: super_plumber::platform::Storage) -> Self {
        let mut app = App::new();
        app.add_plugins((
            bevy::time::TimePlugin,
            bevy::input::InputPlugin,
            bevy::state::app::StatesPlugin,
            WindowlessGamePlugins,
        ));
        app.insert_resource(opening).insert_resource(storage).finish();
        let mut running = Self(app);
        running.frames(2);
        running
    }

    /// At tick 0 or 1 of a level.
    pub fn playing(level: Level, rules: RuleSet) -> Self {
        let mut running = Self::open(Opening::Play(Journey::through("", level.into(), setup(rules, Power::Small))));
        running.until(Screen::Play);
        running
    }

    pub fn frame_of(&mut self, seconds: f64) {
        self.0.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds))).update();
    }

    pub fn frames(&mut self, count: u32) -> &mut Self {
        (0..count).for_each(|_| self.frame_of(1.0 / 60.0));
        self
    }

    #[track_caller]
    pub fn until(&mut self, screen: Screen) -> &mut Self {
        assert!(
            (0..4000).any(|_| self.screen() == screen || self.frames(1).screen() == screen),
            "stuck at {:?}",
            self.screen()
        );
        self
    }

    pub fn key(&mut self, key_code: KeyCode, is_down: bool) -> &mut Self {
        let (state, logical_key) = (
            if is_down { ButtonState::Pressed } else { ButtonState::Released },
            Key::Unidentified(NativeKey::Unidentified),
        );
        self.0.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        });
        self
    }

    /// Down and up within one frame, and then one more frame for a screen to change.
    pub fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, true).key(key, false).frames(2)
    }

    pub fn hold(&mut self, key: KeyCode, frames: u32) -> &mut Self {
        self.key(key, true).frames(frames).key(key, false)
    }

    /// Presses the keys that give these inputs, a frame for each tick.
    pub fn type_in(&mut self, inputs: impl Iterator<Item = Buttons>) -> &mut Self {
        let keys = [
            KeyCode::ArrowLeft,
            KeyCode::ArrowRight,
            KeyCode::ArrowUp,
            KeyCode::ArrowDown,
            KeyCode::KeyZ,
            KeyCode::KeyX,
        ];
        for buttons in inputs {
            for (button, key) in Buttons::all().iter().zip(keys) {
                self.key(key, buttons.contains(button));
            }
            self.frames(1);
        }
        keys.into_iter().fold(self, |running, key| running.key(key, false))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let labels: Vec<String> = self.labels().into_iter().map(|label| label.text).collect();
        assert!(labels.join(" ").contains(text), "{text:?} is not in {labels:?}");
        self
    }

    #[track_caller]
    pub fn lacks(&mut self, text: &str) -> &mut Self {
        assert!(self.labels().iter().all(|label| !label.text.contains(text)), "{text:?} is shown");
        self
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.0.world_mut().query::<&C>().iter(self.0.world()).count()
    }

    /// Those of the pages that are not hidden, in the order of reading.
    fn labels(&mut self) -> Vec<Label> {
        let world = self.0.world_mut();
        let mut pending: Vec<Entity> =
            world.query_filtered::<Entity, (With<Children>, Without<ChildOf>)>().iter(world).collect();
        let mut labels = Vec::new();
        while let Some(entity) = pending.pop() {
            if world.get::<bevy::prelude::Visibility>(entity).is_some_and(|it| it == bevy::prelude::Visibility::Hidden)
                && world.get::<ChildOf>(entity).is_none()
            {
                continue;
            }
            labels.extend(world.get::<Label>(entity).cloned());
            pending.extend(world.get::<Children>(entity).into_iter().flatten().rev());
        }
        labels
    }

    /// Goes down a menu until a choice is lit.
    #[track_caller]
    pub fn select(&mut self, text: &str) -> &mut Self {
        let mut is_lit = || {
            let is_lit = self.frames(1).labels().iter().any(|label| label.text == text && label.colour == "gold2");
            is_lit || self.tap(KeyCode::ArrowDown).labels().is_empty()
        };
        assert!((0..20).any(|_| is_lit()), "there is no choice {text:?}");
        self
    }

    #[track_caller]
    pub fn choose(&mut self, text: &str) -> &mut Self {
        self.select(text).tap(KeyCode::Enter)
    }

    pub fn screen(&self) -> Screen {
        *self.0.world().resource::<State<Screen>>().get()
    }

    pub fn status(&mut self) -> Status {
        Status::of(self.0.world_mut())
    }
}
