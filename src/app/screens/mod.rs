//! The screens, and the way from each to the next.

mod card;
mod checking;
mod endings;
mod map;
mod options;
mod pause;
mod play;
mod players;
mod shelf;
mod slots;
mod story;
mod title;
mod watch;

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

pub use options::Options;
pub use pause::Pause;
pub(super) use play::LostAttempts;
pub use play::Playing;
pub use story::Story;
pub use watch::Viewer;

use super::input::{Action, Controller, InputSet, Party, Pointer};
use super::saves::{self, Slot};
use super::{Home, Journey};
use crate::level::Level;
use crate::tools::Replay;

/// Starts where the [`Opening`] resource says, or at the title screen if there is none.
pub struct ScreensPlugin;

impl Plugin for ScreensPlugin {
    fn build(&self, app: &mut App) {
        app.init_state::<Screen>().add_systems(Startup, open_first_screen);
        app.add_systems(Update, log_screen.run_if(state_changed::<Screen>)).add_plugins(checking::plugin);
        app.add_systems(StateTransition, cancel_the_press.after(StateTransitionSystems::EnterSchedules));
        app.add_systems(PreUpdate, go_back_by_mouse.after(InputSet::Deal).run_if(not(in_state(Screen::Editor))));
        app.add_plugins((title::plugin, card::plugin, play::plugin, pause::plugin, endings::plugin, watch::plugin));
        app.add_plugins((slots::plugin, story::plugin, map::plugin, options::plugin, players::plugin, shelf::plugin));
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
    /// "My levels".
    Shelf,
    /// The level editor.
    Editor,
    /// The opening, or the scene after a stronghold.
    Story,
    /// The world map.
    Map,
    /// The name of the level to come.
    Card,
    /// A level.
    Play,
    /// The progress of checking a long replay.
    Checking,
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
    /// On the map of the pack that a journey is in.
    Pack(Journey),
    /// In the editor, with a level or a new one, and the place to save it if it has one.
    Edit(Option<Level>, Option<Home>),
}

/// Asks the editor, if there is one, to open as [`Opening::Edit`] says.
#[derive(Event, Debug, Clone)]
pub struct Edit(pub Option<Level>, pub Option<Home>);

impl Opening {
    /// Goes there, from anywhere. A replay in it is checked first.
    pub fn begin(self, world: &mut World) {
        match &self {
            Self::Watch(replay) | Self::Play(Journey { rival: Some(replay), .. }) => {
                checking::begin(world, replay.clone(), self)
            }
            _ => self.enter(world),
        }
    }

    fn enter(self, world: &mut World) {
        saves::close(world);
        world.resource_mut::<LostAttempts>().clear();
        let screen = match self {
            Self::Title => Screen::Title,
            Self::Play(journey) => {
                world.insert_resource(journey);
                Screen::Card
            }
            Self::Watch(replay) => {
                world.remove_resource::<Journey>();
                world.insert_resource(Viewer::new(replay, false));
                Screen::Watch
            }
            Self::Pack(journey) => {
                let first = journey.stop().unwrap_or_default();
                let slot = Slot::of_pack(first.campaign(), &mut **world.resource_mut::<super::Storage>());
                return slots::resume(world, slot, first, journey.setup.rules);
            }
            Self::Edit(level, home) => return world.trigger(Edit(level, home)),
        };
        world.resource_mut::<NextState<Screen>>().set(screen);
    }
}

fn open_first_screen(world: &mut World) {
    let opening = world.remove_resource::<Opening>().unwrap_or(Opening::Title);
    if let Opening::Play(journey) | Opening::Pack(journey) = &opening {
        world.insert_resource(Party::of(journey.setup.players().count()));
    }
    opening.begin(world);
}

fn log_screen(screen: Res<State<Screen>>) {
    info!("screen: {:?}", screen.get());
}

/// A press that began on one screen does nothing on the next.
fn cancel_the_press(screen: Option<Res<State<Screen>>>, mut pointer: ResMut<Pointer>) {
    if screen.is_some_and(|screen| screen.is_changed()) {
        pointer.cancel();
    }
}

fn go_back_by_mouse(mouse: Res<ButtonInput<MouseButton>>, mut controller: Single<&mut Controller>) {
    if mouse.any_just_pressed([MouseButton::Right, MouseButton::Back]) {
        controller.press(Action::Back);
    }
}
