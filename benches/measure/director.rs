//! Works the real window from another thread, a frame at a time.

use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use KeyCode::*;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::WindowFocused;
use super_plumber::app::{Opening, launch_with};
use super_plumber::prelude::*;
use super_plumber::progress::Journey;
use super_plumber::screens::Screen;

use super::probe::{self, Frame};
use super::report;

type LineAction = Box<dyn FnOnce(&mut World) + Send>;

/// Lets a scene be written as a list of steps. The game waits at the start of each frame until it is told to go on.
pub struct Director {
    deeds: Sender<Option<LineAction>>,
    laps: Receiver<Frame>,
    pub frames: Vec<Frame>,
}

impl Director {
    pub fn ask<T: Send + 'static>(&self, deed: impl FnOnce(&mut World) -> T + Send + 'static) -> T {
        let (answer, answers) = channel();
        _ = self.deeds.send(Some(Box::new(move |world| _ = answer.send(deed(world)))));
        answers.recv().expect("the game is running")
    }

    pub fn wait(&mut self, frames: usize) -> &mut Self {
        for _ in 0..frames {
            _ = self.deeds.send(None);
            self.frames.push(self.laps.recv().expect("the game is running"));
        }
        self
    }

    pub fn screen(&self) -> Screen {
        self.ask(|world| **world.resource::<State<Screen>>())
    }

    pub fn until(&mut self, screen: Screen) -> &mut Self {
        assert!((0..2_000).any(|_| self.wait(1).screen() == screen), "{screen:?} never came");
        self
    }

    pub fn key(&mut self, key_code: KeyCode, is_down: bool) -> &mut Self {
        let (state, window) = (if is_down { ButtonState::Pressed } else { ButtonState::Released }, Entity::PLACEHOLDER);
        let input = KeyboardInput { key_code, logical_key: Key::Dead(None), state, text: None, repeat: false, window };
        self.ask(|world| _ = world.write_message(input));
        self
    }

    pub fn tap(&mut self, key: KeyCode) -> &mut Self {
        self.key(key, true).key(key, false).wait(3)
    }

    /// Paints along a row of the window.
    pub fn stroke(&mut self, y: f32) -> &mut Self {
        for step in 0u8..=8 {
            self.ask(move |world| {
                let window = Entity::PLACEHOLDER;
                world.write_message(CursorMoved {
                    window,
                    position: Vec2::new(90.0 + 30.0 * f32::from(step), y),
                    delta: None,
                });
                let state =
                    [(0, ButtonState::Pressed), (8, ButtonState::Released)].into_iter().filter(|(at, _)| *at == step);
                world.write_message_batch(state.map(|(_, state)| MouseButtonInput {
                    button: MouseButton::Left,
                    state,
                    window,
                }));
            });
            self.wait(1);
        }
        self
    }

    /// A virtual display has no window manager to give or take the focus.
    pub fn focus(&mut self, focused: bool) -> &mut Self {
        self.ask(move |world| {
            world
                .query::<&mut Window>()
                .iter_mut(world)
                .for_each(|mut window| window.bypass_change_detection().focused = focused);
            world.write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        });
        self
    }

    pub fn open(&mut self, opening: Opening) -> &mut Self {
        self.ask(|world| world.trigger(opening));
        self
    }

    pub fn play(&mut self, id: &str, level: Level) -> &mut Self {
        self.open(Opening::Play(Journey::through(id, level.into(), Setup::default()))).until(Screen::Play)
    }

    pub fn restart(&mut self) -> &mut Self {
        self.tap(Escape).tap(ArrowDown).tap(Enter).tap(Enter)
    }

    /// The longest frame of some steps, in milliseconds.
    pub fn longest(&mut self, steps: impl FnOnce(&mut Self) -> &mut Self) -> f64 {
        self.frames.clear();
        steps(self).frames.iter().map(|frame| frame.whole / 1e3).fold(0.0, f64::max)
    }

    /// The figures of the frames so far.
    pub fn report_frames(&mut self, what: &str) {
        let frames = std::mem::take(&mut self.frames);
        let rank = |part: fn(&Frame) -> f64, share: f64| {
            let mut times: Vec<f64> = frames.iter().map(part).collect();
            times.sort_by(f64::total_cmp);
            times[((times.len() - 1) as f64 * share) as usize]
        };
        let [median, rare, longest] = [0.5, 0.999, 1.0].map(|share| rank(|it| it.whole - it.submitting, share) / 1e3);
        let (ours, submitting) = (rank(|it| it.ours, 0.5), rank(|it| it.submitting, 0.5) / 1e3);
        let figures = format!(
            "Ours {ours:.0} µs. Frame {median:.2} ms, 99.9th percentile {rare:.1}, longest {longest:.1}. Submitting {submitting:.2} ms. Peak {:.0} MiB",
            probe::memory("VmHWM")
        );
        report(&format!("Window: {what}"), &figures);
    }
}

/// Opens the window, and closes it when a scene is over.
pub fn launch(scene: impl FnOnce(&mut Director) + Send + 'static) {
    let ((deeds, orders), (lap, laps)) = (channel::<Option<LineAction>>(), channel());
    let thread = std::thread::spawn(move || {
        let mut director = Director { deeds, laps, frames: Vec::new() };
        _ = director.laps.recv();
        scene(&mut director);
    });
    let orders = Mutex::new(orders);
    let handle_buttons = move |world: &mut World| {
        _ = lap.send(probe::lap());
        loop {
            match orders.lock().expect("nothing else locks it").recv() {
                Ok(Some(deed)) => deed(world),
                Ok(None) => break,
                Err(_) => {
                    world.write_message(AppExit::Success);
                    break;
                }
            }
        }
        probe::lap();
    };
    let handle_buttons = Mutex::new(Some(handle_buttons));
    let directed = move |app: &mut App| {
        app.add_systems(
            First,
            handle_buttons
                .lock()
                .ok()
                .and_then(|mut handle_buttons| handle_buttons.take())
                .expect("a plugin is built once"),
        );
        // Each frame is one tick, however slowly it is drawn.
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
    };
    launch_with(Opening::Title, (probe::plugin, directed)).expect("there is a display");
    thread.join().expect("the scene was played");
}
