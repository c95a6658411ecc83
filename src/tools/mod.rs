//! Ways to drive the simulation other than by hand: scripts, replays, rewinding, the solver and audits.

pub mod audit;
mod replay;
mod script;
pub mod solver;
mod timeline;

pub use replay::{Mismatch, Replay, ReplayError};
pub use script::{Script, ScriptError};
pub use timeline::{Rewindable, Timeline};
