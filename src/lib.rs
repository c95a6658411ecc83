//! A side-scrolling platformer with the classic's exact feel, built on Bevy.
//!
//! Each module imports only those below it in this table.
//!
//! | Module | Job |
//! |---|---|
//! | [`cli`] | The command line |
//! | `app` | The plugin groups, and launching the game |
//! | `editor` | The level editor |
//! | `screens` | The title, the map, play, pause and the rest, and the states that choose among them |
//! | `play` | An attempt as it runs: the clock, rewinding, the ghost and the timer |
//! | `progress` | The place in a campaign, saves, records and options |
//! | `ui` | Labels, menus, prompts and notices |
//! | `input` | Turns keys, pads, the mouse and fingers into actions |
//! | `platform` | The window, storage, the clipboard, dialogs and the page's life cycle |
//! | [`view`] | Shows the simulation, and never writes to it |
//! | [`tools`] | Drives the simulation: replays, links, rewinding, edits and the solver |
//! | [`sim`] | The rules |
//! | [`level`] | Levels and packs as data |
//! | [`art`], [`assets`] | Pictures as data; the embedded files |
//!
//! Each domain is a plugin, which a cargo feature switches. [`sim::SimulationPlugins`] gathers the rules, and
//! `app::GamePlugins` the whole game.
//!
//! | Feature | Plugins | Without it |
//! |---|---|---|
//! | Always | [`StagePlugin`](sim::stage::StagePlugin), [`BehavioursPlugin`](sim::behaviours::BehavioursPlugin), [`ItemsPlugin`](sim::items::ItemsPlugin), [`CoursePlugin`](sim::course::CoursePlugin) | |
//! | `physics` | `sim::physics::PhysicsPlugin` | Nothing falls or collides |
//! | `player` | `sim::player::PlayerPlugin` | There is no hero |
//! | `enemies` | `sim::enemies::EnemiesPlugin` | Levels are peaceful |
//! | `camera` | `view::camera::CameraPlugin` | The view is fixed on the whole area |
//! | `animation` | `view::animation::AnimationPlugin` | Everything shows one frame |
//! | `sound` | `view::sound::SoundPlugin` | Silence |
//! | `window` | `view::render::RenderPlugin`; `EnginePlugins`, `InputPlugin`, `ClockPlugin`, `ProgressPlugin`, `PlayPlugin`, `OverlayPlugin` and `ScreensPlugin` | Only the tools remain |
//! | `editor` | `editor::EditorPlugin` | There is no editor |
//!
//! [`sim::Simulation`] is the place to start.

#[cfg(feature = "window")]
pub mod app;
pub mod art;
pub mod assets;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(all(feature = "window", feature = "editor"))]
pub mod editor;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(feature = "window")]
pub mod input;
pub mod level;
#[cfg(feature = "window")]
pub mod platform;
#[cfg(feature = "window")]
pub mod play;
#[cfg(feature = "window")]
pub mod progress;
#[cfg(feature = "window")]
pub mod screens;
pub mod sim;
pub mod tools;
#[cfg(feature = "window")]
pub mod ui;
pub mod view;

/// What it takes to load a level and play it from code.
pub mod prelude {
    pub use crate::level::{Level, LevelError};
    pub use crate::sim::course::Outcome;
    pub use crate::sim::{Buttons, Power, RuleSet, Setup, Simulation, Status};
    pub use crate::tools::{Replay, Script};
}
