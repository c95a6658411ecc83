//! The editor's dialogs. Each is a menu that is made again from the level after every choice.

mod facts;
mod menus;
mod things;
mod typing;

use bevy::prelude::*;

pub(super) use typing::Typing;

use super::files::Intent;
use super::hand::Hand;
use super::{Editing, Editor};
use crate::app::Home;
use crate::app::input::{Action, Controller};
use crate::app::screens::Screen;
use crate::app::ui::menu::{Chosen, Dial, Hint, HintLine, Menu, add_destructive_choice, choice, dial, doing};
use crate::app::ui::{Fill, Hits, Label, Panel, Tier, page, shortened};
use crate::level::{Level, Spot};
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(typing::plugin).add_systems(OnExit(Screen::Editor), close);
    app.add_systems(Update, (dismiss.run_if(not(resource_exists::<Typing>)), show).chain().in_set(Editing::Show));
}

/// The dialog that is open.
#[derive(Resource, Debug, Clone, PartialEq)]
pub(super) enum Dialog {
    Menu,
    /// A page of it, from 0.
    Help(usize),
    Level,
    Area,
    /// By its area and index.
    Object(u32, usize),
    Block(Spot),
    Mistakes,
    Share,
    /// The level of a link that has been pasted.
    Link(std::sync::Arc<Level>),
    Unsaved(Intent),
    Overwrite(Home, Option<Intent>),
    /// The level's name and the store's of each draft.
    Recover(Vec<(String, String)>),
    /// The same of one.
    Discard(String, String),
}

pub(super) fn open(world: &mut World, dialog: Dialog) {
    world.resource_scope(|world, mut hand: Mut<'_, Hand>| hand.close_the_stroke(&mut world.resource_mut()));
    world.insert_resource(dialog);
}

pub(super) fn close(world: &mut World) {
    world.remove_resource::<Dialog>();
}

#[derive(Component)]
struct Shown(Dialog);

fn dismiss(panel: Single<(Entity, &Shown)>, controller: Single<&Controller>, hits: Hits, mut commands: Commands) {
    let (panel, Shown(dialog)) = *panel;
    let is_clicked_away =
        hits.pointer.pressed && hits.rect_of(panel).is_some() && !hits.covers(panel, hits.pointer.pressed_at);
    if controller.just_pressed(Action::Back) || (is_clicked_away && !matches!(dialog, Dialog::Recover(_))) {
        commands.queue(close);
    }
}

/// One line of a dialog.
enum Line {
    Words(String, &'static str),
    /// With a hint.
    Choice(String, String, Deed),
    /// A choice that throws something away for good.
    Destructive(String, Deed),
    /// A name, a value, a hint, and what turning it by -1, 1, or choosing it with 0, does.
    Dial(String, String, String, Deed),
    /// Columns of pairs of a key and what it does.
    Table(Vec<Vec<(&'static str, &'static str)>>),
}

type Deed = std::sync::Arc<dyn Fn(&mut World, i32) + Send + Sync>;

impl Line {
    fn choice(text: impl Into<String>, hint: &str, deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::Choice(text.into(), hint.into(), std::sync::Arc::new(move |world, _| deed(world)))
    }

    fn destructive(text: &str, deed: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::Destructive(text.into(), std::sync::Arc::new(move |world, _| deed(world)))
    }

    fn dial(
        name: &str,
        value: impl ToString,
        hint: &str,
        deed: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        Self::Dial(
            name.into(),
            shortened(&value.to_string().replace('\n', " "), 22),
            hint.into(),
            std::sync::Arc::new(deed),
        )
    }

    /// A value that is typed, in at most this many characters.
    fn text(
        (name, most): (&'static str, usize),
        value: &str,
        hint: &str,
        set: impl Fn(&mut World, &str) -> Result<(), String> + Send + Sync + Clone + 'static,
    ) -> Self {
        let text = value.to_owned();
        Self::dial(name, value, hint, move |world, _| typing::ask(world, name, &text, most, set.clone()))
    }

    fn done() -> Self {
        Self::choice("Done", "", close)
    }
}

/// The one after or before an item of a list, round and round.
fn turned<T: Clone + PartialEq>(all: &[T], now: &T, step: i32) -> T {
    Chosen { entity: Entity::PLACEHOLDER, step }.among(all, now)
}

const fn on_or_off(is_on: bool) -> &'static str {
    if is_on { "Yes" } else { "No" }
}

/// Each choice is a stroke of its own.
fn end_stroke(world: &mut World) {
    world.resource_mut::<Editor>().document.end_stroke();
    world.get_resource_mut::<Dialog>().iter_mut().for_each(DetectChangesMut::set_changed);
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
    world.commands().spawn(page(Screen::Editor, 3)).insert((Fill("ink", 0.4), Tier::Dialog.z())).with_children(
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
    let then_end = |deed: Deed, step| {
        move |world: &mut World| {
            deed(world, step);
            end_stroke(world);
        }
    };
    match line {
        Line::Words(words, colour) => _ = menu.spawn(Label::new(words).coloured(colour)),
        Line::Choice(text, hint, deed) => _ = menu.spawn((choice(text), Hint(hint))).observe(doing(then_end(deed, 0))),
        Line::Destructive(text, deed) => add_destructive_choice(menu, text, doing(then_end(deed, 0))),
        Line::Dial(name, value, hint, deed) => {
            let turn =
                move |chosen: On<Chosen>, mut commands: Commands| commands.queue(then_end(deed.clone(), chosen.step));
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
