//! The card that names a level before each attempt.

use bevy::prelude::*;

use super::states::Screen;
use crate::input::{Action, Controller, Party, Pointer};
use crate::play::clock::Step;
use crate::play::{GameMode, Session, format_ticks};
use crate::progress::Journey;
use crate::ui::{Fill, Icon, Label, column, page, row};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Card), (gather, stage_the_level, spawn_card).chain());
    app.add_systems(Step, count_down).add_systems(Update, skip.run_if(in_state(Screen::Card)));
}

const TICKS: u32 = 100;

#[derive(Component)]
struct Card {
    ticks_left: u32,
}

/// A new attempt has today's rules, even after one that was taken over from an old replay.
fn gather(mut journey: ResMut<Journey>, party: Res<Party>) {
    journey.setup.revision = crate::sim::REVISION;
    journey.gather(party.players());
}

fn stage_the_level(world: &mut World) {
    let journey = world.resource::<Journey>();
    Session::begin(world, journey.level().clone(), journey.setup.clone(), []);
    world.insert_resource(Soundtrack::Silence);
}

fn spawn_card(journey: Res<Journey>, mode: Res<State<GameMode>>, mut commands: Commands) {
    let level = journey.level();
    commands.spawn((page(Screen::Card, 0), Card { ticks_left: TICKS })).with_children(|page| {
        let rule = || (Fill("teal3", 1.0), Node { width: percent(100), height: px(2), ..default() });
        page.spawn(rule());
        let band = Node { width: percent(100), padding: UiRect::vertical(px(14)), ..column(6) };
        page.spawn((Fill("night", 1.0), band)).with_children(|band| {
            if let Some(position) = journey.position() {
                let quest = if journey.setup.second_quest { "SECOND QUEST  " } else { "" };
                band.spawn(Label::new(format!("{quest}WORLD {}", position.number())).coloured("teal4"));
            }
            band.spawn(Label::heading(&level.name));
            if !level.author.is_empty() {
                band.spawn(Label::new(format!("by {}", level.author)).coloured("slate4"));
            }
            if let Some(rival) = &journey.rival {
                band.spawn(
                    Label::new(format!("The time to beat is {}", format_ticks(rival.result.tick))).coloured("teal4"),
                );
            }
            if cfg!(feature = "editor") && journey.position().is_none() && *mode == GameMode::Game {
                band.spawn(Label::new("Pause to edit it").coloured("slate3"));
            }
            band.spawn(row(8)).with_children(|line| {
                for player in journey.setup.players() {
                    line.spawn(Icon::hero(player, "walk"));
                }
                line.spawn(Label::new(format!("x {}", journey.setup.tally.lives)));
            });
        });
        page.spawn(rule());
    });
}

fn count_down(mut card: Single<&mut Card>, mut next: ResMut<NextState<Screen>>) {
    card.ticks_left = card.ticks_left.saturating_sub(1);
    if card.ticks_left == 0 {
        next.set(Screen::Play);
    }
}

fn skip(controller: Single<&Controller>, pointer: Res<Pointer>, mut next: ResMut<NextState<Screen>>) {
    if controller.just_pressed(Action::Confirm) || pointer.released {
        next.set(Screen::Play);
    }
}
