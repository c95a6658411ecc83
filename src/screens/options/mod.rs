//! The options, which open over the title screen or the pause menu.

mod controls;
mod pages;

use bevy::prelude::*;

use super::states::Options;
use crate::input::{Action, Controller};
use crate::ui::menu::{Chosen, HintLine, Menu};
use crate::ui::{Fill, Label, Panel, page};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Options>().add_plugins((pages::plugin, controls::plugin));
    app.add_systems(Update, (go_back, cover).chain()).add_systems(Update, log_page.run_if(state_changed::<Options>));
}

/// The page is hidden while the options are open.
#[derive(Component)]
pub(super) struct UnderOptions;

pub(super) fn turn_to(page: Options) -> impl Fn(On<Chosen>, ResMut<NextState<Options>>) {
    move |_, mut next| next.set(page)
}

fn spawn_page(
    shown: Options,
    heading: &str,
    commands: &mut Commands,
    fill: impl FnOnce(&mut ChildSpawnerCommands<'_>),
) {
    commands.spawn((page(shown, 3), Fill("ink", 0.7))).with_children(|page| {
        if !heading.is_empty() {
            page.spawn(Label::heading(heading));
        }
        page.spawn((Panel, Menu::on_top())).with_children(fill);
        page.spawn((Node { padding: UiRect::horizontal(px(4)), ..default() }, Fill("ink", 0.8), children![HintLine]));
    });
}

fn go_back(controller: Single<&Controller>, shown: Res<State<Options>>, mut next: ResMut<NextState<Options>>) {
    match **shown {
        _ if !controller.just_pressed(Action::Back) => {}
        Options::Closed => {}
        Options::Main => next.set(Options::Closed),
        _ => next.set(Options::Main),
    }
}

fn cover(mut pages: Query<&mut Visibility, With<UnderOptions>>, shown: Res<State<Options>>) {
    for mut visibility in &mut pages {
        visibility.set_if_neq(if *shown == Options::Closed { Visibility::Inherited } else { Visibility::Hidden });
    }
}

fn log_page(shown: Res<State<Options>>) {
    info!("options: {:?}", shown.get());
}
