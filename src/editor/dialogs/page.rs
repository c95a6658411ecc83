//! Shows the open dialog as a menu.

use bevy::prelude::*;

use super::dialog::{Dialog, end_stroke};
use super::line::{Line, LineAction};
use super::typing::Typing;
use super::{close, facts, menus, things};
use crate::editor::Editing;
use crate::input::{Action, Controller};
use crate::screens::Screen;
use crate::ui::menu::{Chosen, Dial, Hint, HintLine, Menu, add_destructive_choice, choice, dial, doing};
use crate::ui::{Fill, HitTest, Label, Panel, UiLayer, page};
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dismiss.run_if(not(resource_exists::<Typing>)), show).chain().in_set(Editing::Show));
}

#[derive(Component)]
struct Shown(Dialog);

fn dismiss(panel: Single<(Entity, &Shown)>, controller: Single<&Controller>, hits: HitTest, mut commands: Commands) {
    let (panel, Shown(dialog)) = *panel;
    let is_clicked_away =
        hits.pointer.pressed && hits.rect_of(panel).is_some() && !hits.covers(panel, hits.pointer.pressed_at);
    if controller.just_pressed(Action::Back) || (is_clicked_away && !matches!(dialog, Dialog::Recover(_))) {
        commands.queue(close);
    }
}

fn show(world: &mut World, mut shown_at: Local<Vec2>) {
    let dialog = world.get_resource::<Dialog>().filter(|_| !world.contains_resource::<Typing>()).cloned();
    let old = world.query::<(&ChildOf, &Shown, &Menu)>().iter(world).next();
    let is_same = old.map(|(_, shown, _)| &shown.0) == dialog.as_ref();
    let size = world.resource::<Canvas>().size;
    if is_same && !world.is_resource_changed::<Dialog>() && std::mem::replace(&mut *shown_at, size) == size {
        return;
    }
    let selected = old.filter(|_| is_same).map(|(.., menu)| menu.selected);
    let selected =
        selected.or(world.remove_resource::<Resumes>().filter(|it| Some(&it.0) == dialog.as_ref()).map(|it| it.1));
    for (root, shown, selected) in world
        .query::<(&ChildOf, &Shown, &Menu)>()
        .iter(world)
        .map(|(root, shown, menu)| (root.0, shown.0.clone(), menu.selected))
        .collect::<Vec<_>>()
    {
        world.despawn(root);
        if world.contains_resource::<Typing>() {
            world.insert_resource(Resumes(shown, selected));
        }
    }
    let Some(dialog) = dialog else { return };
    let (title, lines) = match &dialog {
        Dialog::Level => facts::level(world),
        Dialog::Area => facts::area(world),
        &Dialog::Object(area, index) => things::object(world, area, index),
        &Dialog::Block(spot) => things::block(world, spot),
        other => menus::of(world, other),
    };
    let menu = Menu { selected: selected.unwrap_or_default(), layer: 1 };
    world.commands().spawn(page(Screen::Editor, 3)).insert((Fill("ink", 0.4), UiLayer::Dialog.z())).with_children(
        |page| {
            page.spawn((Panel, menu, Shown(dialog))).with_children(|menu| {
                menu.spawn(Label::new(title).coloured("orange3"));
                lines.into_iter().for_each(|line| spawn_line(menu, line));
            });
            page.spawn((Fill("ink", 0.9), children![HintLine]));
        },
    );
    world.flush();
}

/// The choice to go back to, in a dialog that is hidden while something is typed.
#[derive(Resource)]
struct Resumes(Dialog, (usize, usize));

fn spawn_line(menu: &mut ChildSpawnerCommands<'_>, line: Line) {
    let then_end = |action: LineAction, step| {
        move |world: &mut World| {
            action(world, step);
            end_stroke(world);
        }
    };
    match line {
        Line::Words(words, colour) => _ = menu.spawn(Label::new(words).coloured(colour)),
        Line::Choice(text, hint, action) => {
            _ = menu.spawn((choice(text), Hint(hint))).observe(doing(then_end(action, 0)))
        }
        Line::Destructive(text, action) => add_destructive_choice(menu, text, doing(then_end(action, 0))),
        Line::Dial(name, value, hint, action) => {
            let turn =
                move |chosen: On<Chosen>, mut commands: Commands| commands.queue(then_end(action.clone(), chosen.step));
            menu.spawn((dial(name, 150), Hint(hint))).insert(Dial(value)).observe(turn);
        }
        Line::Table(columns) => {
            menu.spawn(Node::default()).with_children(|table| {
                for part in columns {
                    let part_node =
                        Node { width: px(menus::HELP_COLUMN), flex_direction: FlexDirection::Column, ..default() };
                    table.spawn(part_node).with_children(|column| {
                        for (key, text) in part {
                            let key =
                                (Node { width: px(66), ..default() }, children![Label::new(key).coloured("gold2")]);
                            column.spawn((Node::default(), children![key, Label::new(text)]));
                        }
                    });
                }
            });
        }
    }
}
