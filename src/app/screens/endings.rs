//! The screens at the end of a journey: game over, and the end of a level that stands alone.

use bevy::prelude::*;

use super::Screen;
use crate::app::clock::Step;
use crate::app::saves::Progress;
use crate::app::ui::menu::{Chosen, Menu, add_choice};
use crate::app::ui::{Fill, Icon, Label, Panel, page, row};
use crate::app::{Journey, Session};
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
        });
        page.spawn(Node { height: px(96), ..default() });
    });
}
