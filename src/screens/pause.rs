//! Pausing, and its menu.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::options::{UnderOptions, turn_to};
use super::play;
use super::players::JoinHint;
use super::states::{Options, Pause, Screen};
use crate::input::{Action, Controller, Party, PartyChange, Pointer};
use crate::platform::life_cycle::Hidden;
use crate::play::{GameMode, LostAttempts};
use crate::progress::{Journey, Progress, transfer};
use crate::sim::course::{Course, Outcome};
use crate::sim::{Hero, Position, Status};
use crate::ui::menu::{Chosen, Menu, add_choice, doing};
use crate::ui::notice::NoticesAvoidHeroes;
use crate::ui::prompt::controls;
use crate::ui::{Fill, Label, Panel, column, page};
use crate::view::render::{Blend, Draw};
use crate::view::{PlayEffect, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Pause>().add_message::<WindowFocused>().add_systems(Update, watch_for_pausing);
    app.add_systems(OnEnter(Pause::Running), resume).add_systems(OnEnter(Pause::Paused), (silence, log_status));
    app.add_systems(OnEnter(Pause::Running), |mut commands: Commands| commands.insert_resource(NoticesAvoidHeroes));
    app.add_systems(OnExit(Pause::Running), |mut commands: Commands| commands.remove_resource::<NoticesAvoidHeroes>());
    app.add_systems(Update, (keep_the_menu, hold_still.before(Draw)).run_if(in_state(Pause::Paused)));
}

/// The page was made for these players.
#[derive(Component)]
struct MenuFor(Vec<u8>);

/// Focus or a pad that was lost before a level began pauses it as soon as it does.
fn watch_for_pausing(
    (mut focus, mut changes): (MessageReader<WindowFocused>, MessageReader<PartyChange>),
    (mut hidden, mut is_away): (MessageReader<Hidden>, Local<bool>),
    (controller, mut pointer): (Single<&Controller>, ResMut<Pointer>),
    (pause, options): (Option<Res<State<Pause>>>, Res<State<Options>>),
    mode: Res<State<GameMode>>,
    (mut next, mut next_screen): (ResMut<NextState<Pause>>, ResMut<NextState<Screen>>),
) {
    *is_away = focus.read().last().map_or(*is_away && !controller.any_just_pressed(), |change| !change.focused);
    *is_away |= changes.read().filter(|change| matches!(change, PartyChange::LostPad(_))).count() > 0;
    let is_running = pause.as_ref().is_some_and(|pause| **pause == Pause::Running);
    *is_away |= hidden.read().count() > 0 && is_running;
    let is_clicked = is_running && pointer.released && !pointer.is_finger;
    if is_clicked {
        pointer.ignore_a_double_click();
    }
    let (back, confirm) =
        (controller.just_pressed(Action::Back), controller.just_pressed(Action::Confirm) || is_clicked);
    let is_play_test = *mode == GameMode::PlayTest;
    match pause.as_deref().map(State::get) {
        Some(Pause::Running) if is_play_test && (back || confirm) => next_screen.set(Screen::Editor),
        Some(Pause::Running) if std::mem::take(&mut *is_away) || back || confirm => next.set(Pause::Paused),
        Some(Pause::Paused) if back && *options == Options::Closed => next.set(Pause::Running),
        _ => {}
    }
}

fn resume(mut party: ResMut<Party>, mut soundtrack: ResMut<Soundtrack>) {
    party.controllers().for_each(|(_, controller)| controller.forget());
    *soundtrack = Soundtrack::Level;
}

fn silence(mut soundtrack: ResMut<Soundtrack>, mut commands: Commands) {
    *soundtrack = Soundtrack::Paused;
    commands.trigger(PlayEffect("pause"));
}

fn hold_still(mut blend: ResMut<Blend>) {
    blend.0 = 1.0;
}

fn log_status(world: &mut World) {
    info!("paused: {}", serde_json::json!(Status::of(world)));
    let mut heroes: Vec<_> =
        world.query::<(&Hero, &Position)>().iter(world).map(|(hero, at)| (hero.player, at.x)).collect();
    heroes.sort_unstable();
    info!("heroes: {:?}", heroes.into_iter().map(|(_, x)| x.whole()).collect::<Vec<_>>());
}

fn keep_the_menu(
    old: Query<(Entity, &MenuFor)>,
    party: Res<Party>,
    (progress, journey, mode): (Res<Progress>, Res<Journey>, Res<State<GameMode>>),
    mut commands: Commands,
) {
    let players: Vec<u8> = party.players().collect();
    if old.iter().any(|(_, menu)| menu.0 == players) {
        return;
    }
    old.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let root = (page(Pause::Paused, 6), Fill("ink", 0.7), UnderOptions, MenuFor(players.clone()));
    commands.spawn(root).with_children(|page| {
        page.spawn(Label::heading("PAUSED"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            add_choice(menu, "Resume", |_: On<Chosen>, mut next: ResMut<NextState<Pause>>| next.set(Pause::Running));
            add_choice(menu, "Restart level", leave_for(Screen::Card));
            if progress.slot.is_some() {
                add_choice(menu, "Back to map", leave_for(Screen::Map));
            }
            if progress.is_unstored() {
                add_choice(menu, "Export this save", doing(transfer::ask_to_export_progress));
            }
            add_choice(menu, "Options", turn_to(Options::Main));
            for &player in players.iter().filter(|_| players.len() > 1) {
                let leave = move |_: On<Chosen>, mut party: ResMut<Party>| party.leave(player);
                add_choice(menu, format!("Player {} leaves", player + 1), leave);
            }
            if *mode == GameMode::PlayTest {
                add_choice(menu, "Back to the editor", leave_for(Screen::Editor));
            } else {
                super::endings::offer_editing(menu, &journey);
                add_choice(menu, "Quit to title", leave_for(Screen::Title));
            }
        });
        let strip = Node { width: percent(100), padding: UiRect::vertical(px(2)), ..column(0) };
        page.spawn((strip, Fill("ink", 0.8), children![controls(), JoinHint]));
    });
}

/// An attempt that is already decided counts, so leaving neither dodges a death nor throws away a win. Only quitting
/// skips a game over or a scene of the story.
fn leave_for(screen: Screen) -> impl Fn(On<Chosen>, Commands) {
    move |_, mut commands| {
        commands.queue(move |world: &mut World| {
            let mut sequel = Screen::Card;
            if world.resource::<Course>().outcome != Outcome::Playing {
                sequel = play::conclude(world);
            } else {
                world.resource_mut::<Journey>().setup.checkpoint = None;
                world.resource_mut::<LostAttempts>().clear();
            }
            let screen = if sequel == Screen::Card || screen == Screen::Title { screen } else { sequel };
            world.resource_mut::<NextState<Screen>>().set(screen);
        });
    }
}
