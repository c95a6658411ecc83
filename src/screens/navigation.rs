//! Going to the first screen, and what holds for every change of screen.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::opening::Opening;
use super::slots;
use super::states::Screen;
use super::watch::ReplayViewer;
use crate::input::{Action, Controller, InputSet, Party, Pointer};
use crate::platform::Storage;
use crate::play::{GameMode, LostAttempts};
use crate::progress::{Journey, Slot, saved_game};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>().add_systems(Startup, open_first_screen);
    app.add_systems(Update, log_screen.run_if(state_changed::<Screen>));
    app.add_systems(StateTransition, cancel_the_press.after(StateTransitionSystems::EnterSchedules));
    app.add_systems(PreUpdate, go_back_by_mouse.after(InputSet::Route).run_if(not(in_state(Screen::Editor))));
    app.add_systems(OnEnter(Screen::Title), saved_game::close);
}

/// Goes to the screen of an opening whose replay, if it has one, has been checked.
pub(super) fn enter(world: &mut World, opening: Opening) {
    saved_game::close(world);
    world.resource_mut::<LostAttempts>().clear();
    world.resource_mut::<NextState<GameMode>>().set(GameMode::Game);
    let screen = match opening {
        Opening::Title => Screen::Title,
        Opening::Play(journey) => {
            world.insert_resource(journey);
            Screen::Card
        }
        Opening::Watch(replay) => {
            world.remove_resource::<Journey>();
            world.insert_resource(ReplayViewer::new(replay, false));
            Screen::Watch
        }
        Opening::Pack(journey) => {
            let first = journey.position().unwrap_or_default();
            let slot = Slot::of_pack(first.campaign(), &mut **world.resource_mut::<Storage>());
            return slots::resume(world, slot, first, journey.setup.rules);
        }
        // The editor observes the opening itself, if the game has one.
        Opening::Edit(..) => return,
    };
    world.resource_mut::<NextState<Screen>>().set(screen);
}

fn open_first_screen(world: &mut World) {
    let opening = world.remove_resource::<Opening>().unwrap_or(Opening::Title);
    if let Opening::Play(journey) | Opening::Pack(journey) = &opening {
        world.insert_resource(Party::of(journey.setup.players().count()));
    }
    world.trigger(opening);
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
