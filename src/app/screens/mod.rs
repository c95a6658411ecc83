//! The screens, and the way from each to the next.

mod card;
mod endings;
mod pause;
mod play;
mod title;

use std::sync::Arc;

use bevy::prelude::*;

pub use pause::Pause;

use super::Journey;
use crate::level::Level;
use crate::sim::{self, Inputs, Setup, Tick};
use crate::view::AfterTick;

/// Opens at the title screen, or at a level's card if there is a [`Journey`] already.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Screen>().add_systems(Startup, open_first_screen);
        app.add_systems(Update, log_screen.run_if(state_changed::<Screen>));
        app.add_plugins((title::plugin, card::plugin, play::plugin, pause::plugin, endings::plugin));
    }
}

/// What the window shows.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Nothing yet.
    #[default]
    Starting,
    /// The logo and the main menu.
    Title,
    /// The name of the level to come.
    Card,
    /// A level.
    Play,
    /// The last life is lost.
    GameOver,
    /// The last level is finished.
    Clear,
}

fn open_first_screen(journey: Option<Res<Journey>>, mut next: ResMut<NextState<Screen>>) {
    next.set(if journey.is_some() { Screen::Card } else { Screen::Title });
}

fn log_screen(screen: Res<State<Screen>>) {
    info!("screen: {:?}", screen.get());
}

/// Starts an attempt, and shows it.
fn stage(world: &mut World, level: Arc<Level>, setup: Setup) {
    sim::begin(world, level, setup);
    world.run_schedule(AfterTick);
}

/// Runs one tick, and shows it.
fn tick(world: &mut World, inputs: Inputs) {
    world.insert_resource(inputs);
    world.run_schedule(Tick);
    world.run_schedule(AfterTick);
}
