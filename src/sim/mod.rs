//! The rules of the game, with no window: 60 ticks a second, in integers.
//!
//! [`Simulation`] runs them by itself. To run them in an [`App`], add [`SimulationPlugins`], call [`begin`], and then
//! for each tick set [`Inputs`] and run the [`Tick`] schedule.

pub mod behaviours;
pub mod course;
#[cfg(feature = "enemies")]
pub mod enemies;
pub mod items;
#[cfg(feature = "physics")]
pub mod physics;
#[cfg(feature = "player")]
pub mod player;
mod schedule;
mod setup;
mod simulation;
#[cfg(not(feature = "player"))]
mod spectator;
pub mod stage;
pub mod state;
mod status;
pub mod vocabulary;
#[cfg(not(feature = "physics"))]
mod weightless;

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;

pub use schedule::{Tick, TickSet};
pub use setup::{Attempt, Begun, Power, Setup, begin};
pub use simulation::Simulation;
pub use status::Status;
pub use vocabulary::*;

/// What a plugin of the simulation needs in scope.
pub mod prelude {
    pub use bevy::app::{App, Plugin};
    pub use bevy::ecs::prelude::*;

    pub use super::behaviours::{Alarm, AlarmFired};
    pub use super::stage::{Scroll, Terrain, Woke};
    pub use super::state::RegisterState;
    pub use super::vocabulary::*;
    pub use super::{Attempt, Begun, Tick, TickSet};
    pub use crate::level::{Cell, Object, Tile};
}

/// Every plugin of the simulation.
pub struct SimulationPlugins;

impl PluginGroup for SimulationPlugins {
    fn build(self) -> PluginGroupBuilder {
        let group = PluginGroupBuilder::start::<Self>()
            .add(schedule::plugin)
            .add(vocabulary::plugin)
            .add(stage::StagePlugin)
            .add(behaviours::BehavioursPlugin)
            .add(items::ItemsPlugin)
            .add(course::CoursePlugin);
        #[cfg(feature = "physics")]
        let group = group.add(physics::PhysicsPlugin);
        #[cfg(not(feature = "physics"))]
        let group = group.add(weightless::plugin);
        #[cfg(feature = "player")]
        let group = group.add(player::PlayerPlugin);
        #[cfg(not(feature = "player"))]
        let group = group.add(spectator::plugin);
        #[cfg(feature = "enemies")]
        let group = group.add(enemies::EnemiesPlugin);
        group
    }
}
