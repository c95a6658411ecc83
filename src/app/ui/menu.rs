//! A list of choices, moved through with up and down.

use bevy::prelude::*;

use super::{Icon, Label, row};
use crate::app::input::{Action, Controller};
use crate::view::PlayEffect;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (navigate, highlight).chain());
}

/// Its children that are a [`Choice`] can be chosen.
#[derive(Component, Debug, Default)]
pub struct Menu {
    selected: usize,
}

/// One line of a [`Menu`].
#[derive(Component, Debug)]
pub struct Choice(pub String);

/// The player has picked a [`Choice`].
#[derive(EntityEvent, Debug)]
pub struct Chosen {
    pub entity: Entity,
}

/// Adds a line to a menu, with the observer that acts on it.
pub fn add_choice<B: Bundle, M>(
    menu: &mut ChildSpawnerCommands<'_>,
    text: impl Into<String>,
    action: impl bevy::ecs::system::IntoObserverSystem<Chosen, B, M>,
) {
    let balance = Node { width: px(12), ..default() };
    menu.spawn((Choice(text.into()), row(3), children![Icon::new("ui", "cursor"), Label::new(""), balance]))
        .observe(action);
}

fn navigate(
    menu: Single<(&mut Menu, &Children)>,
    choices: Query<Entity, With<Choice>>,
    controller: Single<&Controller>,
    mut commands: Commands,
) {
    let (mut menu, children) = menu.into_inner();
    let choices: Vec<Entity> = choices.iter_many(children).collect();
    for (action, step) in [(Action::Down, 1), (Action::Up, choices.len() - 1)] {
        if controller.just_pressed(action) {
            menu.selected = (menu.selected + step) % choices.len();
            commands.trigger(PlayEffect("menu_move"));
        }
    }
    if controller.just_pressed(Action::Confirm) || controller.just_pressed(Action::Jump) {
        commands.trigger(PlayEffect("menu_pick"));
        commands.trigger(Chosen { entity: choices[menu.selected] });
    }
}

fn highlight(
    menu: Single<(&Menu, &Children)>,
    choices: Query<(&Choice, &Children)>,
    mut cursors: Query<&mut Visibility, With<Icon>>,
    mut labels: Query<&mut Label>,
) -> Result {
    let (menu, children) = *menu;
    for (index, (choice, parts)) in choices.iter_many(children).enumerate() {
        let (visibility, colour) =
            if index == menu.selected { (Visibility::Inherited, "gold2") } else { (Visibility::Hidden, "white") };
        cursors.get_mut(parts[0])?.set_if_neq(visibility);
        labels.get_mut(parts[1])?.set_if_neq(Label::new(&choice.0).coloured(colour));
    }
    Ok(())
}
