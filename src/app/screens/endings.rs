//! The screens at the end of a journey: game over, and the end of a level that stands alone.

use bevy::prelude::*;

use super::Screen;
use crate::app::clock::Step;
use crate::app::saves::Progress;
use crate::app::ui::menu::{Chosen, Menu, add_choice, doing};
use crate::app::ui::{Fill, Icon, Label, Panel, page, row};
use crate::app::{Home, Journey, Opening, Session};
use crate::level::Level;
use crate::tools::Link;
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::GameOver), spawn_game_over).add_systems(OnEnter(Screen::Clear), spawn_clear);
    app.add_systems(Step, keep_cheering.run_if(in_state(Screen::Clear)));
}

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
    if cfg!(feature = "editor") && journey.stop().is_none() && !journey.is_trial {
        let file = journey.file.as_ref().map(|file| file.path());
        let home =
            file.filter(|path| path.extension().is_some_and(|it| it == "ron")).map(|path| Home::File(path.into()));
        let (text, level) = (if home.is_some() { "Edit" } else { "Edit a copy" }, journey.level().clone());
        add_choice(
            menu,
            text,
            doing(move |world| Opening::Edit(Some(Level::clone(&level)), home.clone()).begin(world)),
        );
    }
}

/// A run that could set a record is shared as a ghost to beat, and any other to be watched.
fn share_the_run(world: &mut World) {
    let (replay, session) = (Session::replay(world, ""), world.resource::<Session>());
    let link = match (session.tampered, session.is_fair() && replay.setup.checkpoint.is_none()) {
        (true, _) => Link::Level(replay.level),
        (false, true) => Link::Race(replay),
        (false, false) => Link::Replay(replay),
    };
    crate::app::arrivals::share(world, &link);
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
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            add_choice(menu, "Continue", try_again);
            offer_editing(menu, &journey);
            add_choice(menu, "Quit to title", to_title);
        });
    });
}

fn spawn_clear(journey: Res<Journey>, mut soundtrack: ResMut<Soundtrack>, mut commands: Commands) {
    *soundtrack = Soundtrack::Tune("world_clear");

    commands.spawn(page(Screen::Clear, 8)).with_children(|page| {
        page.spawn(Label::heading("LEVEL CLEAR!"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            menu.spawn(score(&journey));
            menu.spawn(Node { height: px(2), ..default() });
            add_choice(menu, "Back to title", to_title);
            add_choice(menu, "Play again", try_again);
            add_choice(menu, "Share this run", doing(share_the_run));
            offer_editing(menu, &journey);
        });
        page.spawn(Node { height: px(70), ..default() });
    });
}
