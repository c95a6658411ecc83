//! Coins, tokens, springs, blocks, and what comes out of blocks.

mod blocks;
mod power_ups;
mod spring;
mod tiles;
mod tokens;
mod vine;

use bevy::prelude::*;

pub(super) use tiles::meet_tiles;
pub use tokens::{Token, Tokens};

/// Lets heroes take coins, hit blocks and collect power-ups.
pub struct ItemsPlugin;

impl Plugin for ItemsPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins((blocks::plugin, power_ups::plugin, spring::plugin, tokens::plugin, vine::plugin));
    }
}
