//! The run of a level from its start to its end: clock, score, lives, pipes, checkpoints and the goal.

mod bubbles;
mod celebration;
mod countdown;
mod death;
mod demolition;
mod landmarks;
mod tally;
mod travel;

use serde::{Deserialize, Serialize};

pub(super) use bubbles::float;
pub use celebration::Celebrating;
pub use countdown::Countdown;
pub use demolition::Collapsing;
pub use tally::Tally;
pub use travel::Piping;

use super::prelude::*;
use crate::level::Spot;

/// Decides how an attempt ends, and keeps the score on the way.
pub struct CoursePlugin;

impl Plugin for CoursePlugin {
    fn build(&self, app: &mut App) {
        app.register_state_resource::<Course>("course").add_plugins((
            tally::plugin,
            countdown::plugin,
            death::plugin,
            bubbles::plugin,
            travel::plugin,
            landmarks::plugin,
            celebration::plugin,
            demolition::plugin,
        ));
    }
}

/// How far an attempt has come.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Course {
    /// Settled on the very tick that a hero reaches the goal, or the last one is killed.
    pub outcome: Outcome,
    /// Whether the scene that follows the outcome has been played too.
    pub is_over: bool,
    /// The last checkpoint reached.
    pub checkpoint: Option<Spot>,
    /// The warp that the level was left by, if it was.
    pub warp: Option<Spot>,
}

/// Whether an attempt is decided.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Not yet.
    #[default]
    Playing,
    /// A hero reached the goal.
    Finished,
    /// Every hero is down.
    Died,
}
