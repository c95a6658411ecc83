//! Ways to drive the simulation other than by hand.

mod script;
pub mod solver;

pub use script::{Script, ScriptError};
