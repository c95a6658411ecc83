//! Ways to drive the simulation other than by hand: scripts, replays, links, rewinding, editing, the solver and audits.

pub mod audit;
#[cfg(feature = "editor")]
pub mod edit;
mod link;
mod replay;
mod script;
pub mod solver;
mod timeline;
mod verifier;

pub use link::{Link, LinkError};
pub use replay::{Mismatch, Replay, ReplayError};
pub use script::{Script, ScriptError};
pub use timeline::{Rewindable, Timeline};
pub use verifier::Verifier;
