//! The screens, and the way from each to the next.

mod card;
mod endings;
mod map;
mod options;
mod pause;
mod play;
mod players;
mod slots;
mod story;
mod title;
mod watch;

use bevy::prelude::*;

pub use options::Options;
pub use pause::Pause;
pub use play::Playing;
pub use story::Story;
pub use watch::Viewer;

use super::Journey;
use super::input::Party;
use crate::tools::Replay;

/// Starts where the [`Opening`] resource says, or at the title screen if there is none.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Screen>().add_systems(Startup, open_first_screen);
        app.add_systems(Update, log_screen.run_if(state_changed::<Screen>));
        app.add_plugins((title::plugin, card::plugin, play::plugin, pause::plugin, endings::plugin, watch::plugin));
        app.add_plugins((slots::plugin, story::plugin, map::plugin, options::plugin, players::plugin));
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
    /// The saves.
    Slots,
    /// The opening, or the scene after a stronghold.
    Story,
    /// The world map.
    Map,
    /// The name of the level to come.
    Card,
    /// A level.
    Play,
    /// A replay.
    Watch,
    /// The last life is lost.
    GameOver,
    /// A level that is not in the campaign is finished.
    Clear,
    /// The campaign is.
    Credits,
}

/// Where the game starts.
#[derive(Resource, Debug, Clone)]
pub enum Opening {
    /// At the title screen.
    Title,
    /// At the card of a journey's level.
    Play(Journey),
    /// With a replay.
    Watch(Replay),
}

fn open_first_screen(world: &mut World) {
    let screen = match world.remove_resource::<Opening>() {
        None | Some(Opening::Title) => Screen::Title,
        Some(Opening::Play(journey)) => {
            world.insert_resource(Party::of(journey.setup.heroes.len()));
            world.insert_resource(journey);
            Screen::Card
        }
        Some(Opening::Watch(replay)) => {
            world.insert_resource(Viewer::new(replay, false));
            Screen::Watch
        }
    };
    world.resource_mut::<NextState<Screen>>().set(screen);
}

fn log_screen(screen: Res<State<Screen>>) {
    info!("screen: {:?}", screen.get());
}
