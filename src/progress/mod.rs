//! What outlasts an attempt: the place in a campaign, saves, records, the player's own levels, and the options.

mod backup;
mod best_runs;
mod campaign_position;
mod journey;
mod last_attempt;
pub(crate) mod my_levels;
mod pack_list;
mod save;
pub(crate) mod saved_game;
pub(crate) mod settings;
mod slot;
pub(crate) mod transfer;

use bevy::prelude::*;

pub use backup::Backup;
pub use campaign_position::CampaignPosition;
pub(crate) use journey::WatchedFile;
pub use journey::{AfterAttempt, Journey};
pub use my_levels::LevelLocation;
pub use save::{Bookmark, Record, Run, Save, SaveError};
pub use saved_game::Progress;
pub(crate) use saved_game::Unstored;
pub use settings::Settings;
pub use slot::{SetAside, Slot};
pub use transfer::{Import, Restore};

/// Loads the options, and stores them and the game being played whenever they change.
pub struct ProgressPlugin;

impl Plugin for ProgressPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((settings::plugin, saved_game::plugin, transfer::plugin));
    }
}
