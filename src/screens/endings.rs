//! The screens at the end of a journey: game over, and the end of a level that stands alone.

use std::cmp::Ordering;

use bevy::prelude::*;

use super::opening::Opening;
use super::sharing::share;
use super::states::Screen;
use crate::input::Controller;
use crate::level::Level;
use crate::play::clock::Step;
use crate::play::{Session, format_ticks};
use crate::progress::{Journey, Progress};
use crate::sim::course::Course;
use crate::tools::Link;
use crate::ui::menu::{Chosen, Menu, add_choice, doing};
use crate::ui::{Fill, Icon, Label, Panel, page, row};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), spawn_game_over).add_systems(OnEnter(Screen::Clear), spawn_clear);
    app.add_systems(Step, wait_for_calm).add_systems(Update, notice_presses);
    app.add_systems(Step, keep_cheering.run_if(in_state(Screen::Clear)));
}

/// Game over has no choices for this many ticks, nor until no button has been pressed for the second many.
const WAITING_TICKS: (u32, u32) = (60, 30);

/// The menu is given its choices after this many more ticks.
#[derive(Component)]
struct Waiting(u32);

fn keep_cheering(world: &mut World) {
    Session::play(world, default());
}

fn score(journey: &Journey) -> impl Bundle {
    (row(6), children![Label::new("Score").coloured("teal4"), Label::new(format!("{:07}", journey.setup.tally.score))])
}

pub(super) fn to_title(_: On<Chosen>, mut next: ResMut<NextState<Screen>>) {
    next.set(Screen::Title);
}

/// A level that stands alone can be taken to the editor: its own file if it has one, and otherwise a copy.
pub(super) fn offer_editing(menu: &mut ChildSpawnerCommands<'_>, journey: &Journey) {
    if cfg!(feature = "editor") && journey.position().is_none() {
        let location = journey.location.clone();
        let (text, level) = (if location.is_some() { "Edit" } else { "Edit a copy" }, journey.level().clone());
        add_choice(
            menu,
            text,
            doing(move |world| world.trigger(Opening::Edit(Some(Level::clone(&level)), location.clone()))),
        );
    }
}

/// A run that could set a record is shared as a ghost to beat, and any other to be watched.
fn share_the_run(world: &mut World) {
    let (replay, session) = (Session::replay(world, ""), world.resource::<Session>());
    let link = match (session.tampered, session.can_set_a_time()) {
        (true, _) => Link::Level(replay.level),
        (false, true) => Link::Race(replay),
        (false, false) => Link::Replay(replay),
    };
    share(world, &link);
}

fn try_again(
    _: On<Chosen>,
    mut journey: ResMut<Journey>,
    mut progress: ResMut<Progress>,
    mut next: ResMut<NextState<Screen>>,
) {
    journey.try_again();
    progress.keep_place(&journey);
    next.set(Screen::Card);
}

fn spawn_game_over(journey: Res<Journey>, mut soundtrack: ResMut<Soundtrack>, mut commands: Commands) {
    *soundtrack = Soundtrack::Tune("game_over");
    commands.spawn((page(Screen::GameOver, 10), Fill("ink", 0.9))).with_children(|page| {
        page.spawn(Label::heading("GAME OVER").coloured("red4"));
        page.spawn(Icon::new("hero_small", "defeat"));
        page.spawn(score(&journey));
        let mut afresh = journey.clone();
        afresh.try_again();
        let place =
            afresh.position().map_or("the start".into(), |position| format!("the start of {}", position.number()));
        let cost = format!("Continue from {place}, with {} lives and no score.", afresh.setup.tally.lives);
        page.spawn(Label::new(cost).coloured("slate5"));
        page.spawn((Panel, Menu::default(), Waiting(WAITING_TICKS.0), Visibility::Hidden));
    });
}

fn notice_presses(mut waiting: Single<&mut Waiting>, controller: Single<&Controller>) {
    if controller.any_just_pressed() {
        waiting.0 = waiting.0.max(WAITING_TICKS.1);
    }
}

fn wait_for_calm(menu: Single<(Entity, &mut Waiting)>, journey: If<Res<Journey>>, mut commands: Commands) {
    let (menu, mut waiting) = menu.into_inner();
    waiting.0 -= 1;
    if waiting.0 == 0 {
        commands.entity(menu).remove::<Waiting>().insert(Visibility::Inherited).with_children(|menu| {
            add_choice(menu, "Continue", try_again);
            offer_editing(menu, &journey);
            add_choice(menu, "Quit to title", to_title);
        });
    }
}

/// What is said of a race that took this many ticks.
fn verdict(ticks: u32, rival: u32, is_fair: bool) -> Label {
    let gap = format_ticks(ticks.abs_diff(rival));
    match ticks.cmp(&rival) {
        _ if !is_fair => {
            Label::new(format!("No contest: the ghost took {} with no help", format_ticks(rival))).coloured("slate4")
        }
        Ordering::Less => Label::new(format!("You win by {gap}")).coloured("green5"),
        Ordering::Equal => Label::new("A dead heat with the ghost").coloured("gold2"),
        Ordering::Greater => Label::new(format!("The ghost wins by {gap}")).coloured("red4"),
    }
}

fn spawn_clear(
    (journey, session, course): (Res<Journey>, Res<Session>, Res<Course>),
    mut soundtrack: ResMut<Soundtrack>,
    mut commands: Commands,
) {
    *soundtrack = Soundtrack::Tune("world_clear");

    commands.spawn(page(Screen::Clear, 8)).with_children(|page| {
        page.spawn(Label::heading("LEVEL CLEAR!"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            menu.spawn(score(&journey));
            let ticks = session.ticks_taken(&course);
            menu.spawn((row(6), children![Label::new("Time").coloured("teal4"), Label::new(format_ticks(ticks))]));
            if let Some(rival) = &journey.rival {
                menu.spawn(verdict(ticks, rival.result.tick, session.can_set_a_time()));
            }
            menu.spawn(Node { height: px(2), ..default() });
            add_choice(menu, "Back to title", to_title);
            add_choice(menu, "Play again", try_again);
            add_choice(menu, "Share this run", doing(share_the_run));
            offer_editing(menu, &journey);
        });
        page.spawn(Node { height: px(44), ..default() });
    });
}
