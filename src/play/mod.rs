//! An attempt as it runs: the clock, rewinding, the ghost and the timer, and what it earns.
//!
//! Nothing here knows of screens. The screens say when [`Playing`] and [`DuringPlay`] run, trigger [`PlayStarted`] and
//! [`PlayStopped`], and observe [`AttemptEnded`].

pub mod clock;
mod earning;
mod ghost;
pub mod overlay;
mod race;
mod recording;
mod session;
mod ticking;

use bevy::prelude::*;

pub use ghost::Ghost;
pub(crate) use race::format_ticks;
pub use session::Session;
pub(crate) use session::WORK_PER_FRAME;
pub(crate) use ticking::LostAttempts;

/// Plays the level that is in the world with the party's buttons, and notes what that earns.
pub struct PlayPlugin;

impl Plugin for PlayPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<GameMode>().add_plugins((session::plugin, ticking::plugin, earning::plugin));
        app.add_plugins((recording::plugin, race::plugin, ghost::plugin));
    }
}

/// What levels are being played for.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum GameMode {
    /// To enjoy them, alone or in a campaign.
    #[default]
    Game,
    /// To try out the level in the editor. Nothing is earned or recorded, and every way out leads back to the editor.
    PlayTest,
}

/// The systems of [`Step`](clock::Step) that run a level. They do not run while it is paused.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Playing;

/// The systems that run between [`PlayStarted`] and [`PlayStopped`], paused or not. They are in `Step`, `AfterTick`,
/// `Update` and `Last`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DuringPlay;

/// The players have been given control of an attempt.
#[derive(Event, Debug, Clone, Copy)]
pub struct PlayStarted;

/// The players have left an attempt, whether or not it was decided.
#[derive(Event, Debug, Clone, Copy)]
pub struct PlayStopped;

/// An attempt is decided, and its celebration or defeat has been shown.
#[derive(Event, Debug, Clone, Copy)]
pub struct AttemptEnded;
