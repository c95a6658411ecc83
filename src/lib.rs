//! A side-scrolling platformer with the classic's exact feel, built on Bevy.
//!
//! Each module imports only those below it in this table.
//!
//! | Module | Job | Plugins, and the cargo features that they need |
//! |---|---|---|
//! | [`cli`] | The command line | |
//! | `app` | The running game: input, clock, screens | `GamePlugins`, `InputPlugin`, `ClockPlugin` (`window`) |
//! | [`view`] | Shows the simulation, and never writes to it | `CameraPlugin` (`camera`), `AnimationPlugin` (`animation`), `SoundPlugin` (`sound`), `RenderPlugin` (`window`) |
//! | [`tools`] | Drives the simulation: replays, rewinding, the solver | |
//! | [`sim`] | The rules | `SimulationPlugins`, `PhysicsPlugin` (`physics`), `PlayerPlugin` (`player`), `EnemiesPlugin` (`enemies`) |
//! | [`level`] | Levels as data | |
//! | [`art`], [`assets`] | Pictures as data; the embedded files | |
//!
//! [`sim::Simulation`] is the place to start.

#[cfg(feature = "window")]
pub mod app;
pub mod art;
pub mod assets;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(not(target_family = "wasm"))]
mod files;
pub mod level;
pub mod sim;
pub mod tools;
pub mod view;

/// What it takes to load a level and play it from code.
pub mod prelude {
    pub use crate::level::{Level, LevelError};
    pub use crate::sim::course::Outcome;
    pub use crate::sim::{Buttons, Power, RuleSet, Setup, Simulation, Status};
    pub use crate::tools::{Replay, Script};
}
