//! Choices in rows, for the direction keys, a pad, the mouse or a finger.

use bevy::ecs::system::{IntoObserverSystem, SystemParam};
use bevy::prelude::*;

use super::hits::HitTest;
use super::widgets::{Icon, Label, row};
use crate::input::{Action, Controller, Pointer};
use crate::view::PlayEffect;
use crate::view::render::Canvas;

pub fn plugin(app: &mut App) {
    app.add_plugins(super::hits::plugin).add_systems(Update, (move_out_from_under, navigate, log_places).chain());
    app.add_systems(PostUpdate, (highlight, size_for_fingers).before(super::widgets::Paint));
}

/// Each of its children is a [`Choice`], a row of them, or something to pass over.
#[derive(Component, Debug, Default)]
pub struct Menu {
    /// The row and the column.
    pub selected: (usize, usize),
    /// Of the menus that are open, only the one with the highest layer takes input.
    pub layer: u8,
}

impl Menu {
    /// A menu that opens over another.
    pub const fn on_top() -> Self {
        Self { selected: (0, 0), layer: 1 }
    }
}

/// Something to choose in a [`Menu`].
#[derive(Component, Debug, PartialEq)]
pub struct Choice(pub String);

/// The choice destroys something. It is moved aside if it appears under the pointer.
#[derive(Component, Debug, Default)]
pub struct Destructive {
    is_placed: bool,
}

/// The choice has this value, which left and right change.
#[derive(Component, Debug, Default, PartialEq)]
pub struct Dial(pub String);

/// The colour of a choice's text, in place of white.
#[derive(Component, Debug, PartialEq)]
pub struct Tint(pub &'static str);

/// While the choice is selected, this is shown in the [`HintLine`].
#[derive(Component, Debug, Default, PartialEq)]
pub struct Hint(pub String);

/// The label shows the [`Hint`] of what is selected.
#[derive(Component, Debug)]
#[require(Label = Label::new("").coloured("slate5"))]
pub struct HintLine;

/// The player has picked a [`Choice`].
#[derive(EntityEvent, Debug)]
pub struct Chosen {
    pub entity: Entity,
    /// -1 or 1 if a [`Dial`] was turned, and otherwise 0.
    pub step: i32,
}

impl Chosen {
    /// The item that a dial comes to from one of a list, round and round.
    pub fn among<T: Clone + PartialEq>(&self, all: &[T], now: &T) -> T {
        let index = all.iter().position(|item| item == now).unwrap_or(0);
        all[if self.step < 0 { index + all.len() - 1 } else { index + 1 } % all.len()].clone()
    }
}

/// Adds a line to a menu, with the observer that acts on it.
pub fn add_choice<B: Bundle, M>(
    menu: &mut ChildSpawnerCommands<'_>,
    text: impl Into<String>,
    action: impl IntoObserverSystem<Chosen, B, M>,
) {
    menu.spawn(choice(text)).observe(action);
}

/// Adds a line that is [`Destructive`].
pub fn add_destructive_choice<B: Bundle, M>(
    menu: &mut ChildSpawnerCommands<'_>,
    text: impl Into<String>,
    action: impl IntoObserverSystem<Chosen, B, M>,
) {
    menu.spawn((choice(text), Destructive::default())).observe(action);
}

/// The observer of a choice that does something to the whole world.
pub fn doing(action: impl Fn(&mut World) + Send + Sync + 'static) -> impl Fn(On<Chosen>, Commands) {
    let action = std::sync::Arc::new(action);
    move |_, mut commands| {
        let action = action.clone();
        commands.queue(move |world: &mut World| action(world));
    }
}

/// A choice with its text in the middle.
pub fn choice(text: impl Into<String>) -> impl Bundle {
    let balance = Node { width: px(12), flex_shrink: 0.0, ..default() };
    (Choice(text.into()), line(), children![Icon::new("ui", "cursor"), Label::new(""), balance])
}

/// A choice with its name on the left, and on the right a value with this many pixels of room.
pub fn dial(name: impl Into<String>, room: i32) -> impl Bundle {
    let gap = Node { flex_grow: 1.0, min_width: px(12), ..default() };
    let arrow = |text| Label::new(text).coloured("slate3");
    let value = (Node { width: px(room), ..row(0) }, children![Label::new("")]);
    let parts = children![Icon::new("ui", "cursor"), Label::new(""), gap, arrow("<"), value, arrow(">")];
    (Choice(name.into()), Dial::default(), line(), parts)
}

fn line() -> Node {
    Node { align_self: AlignSelf::Stretch, ..row(3) }
}

const VALUE: usize = 4;
/// The height of a line that a finger can be sure of, in the window's logical pixels.
const FINGER_HEIGHT: f32 = 44.0;

#[derive(SystemParam)]
struct Rows<'w, 's> {
    children: Query<'w, 's, &'static Children>,
    choices: Query<'w, 's, (), With<Choice>>,
}

impl Rows<'_, '_> {
    fn of(&self, menu: Entity) -> Vec<Vec<Entity>> {
        let inside = |parent| self.children.get(parent).into_iter().flatten().copied();
        let is_choice = |entity: &Entity| self.choices.contains(*entity);
        let row = |child| [child].into_iter().chain(inside(child)).filter(is_choice).collect::<Vec<_>>();
        inside(menu).map(row).filter(|row| !row.is_empty()).collect()
    }
}

fn selected(menu: &Menu, rows: &[Vec<Entity>]) -> Option<Entity> {
    let row = rows.get(menu.selected.0).or(rows.last())?;
    row.get(menu.selected.1).or(row.last()).copied()
}

/// A page is centred, so padding below it raises it by half as much.
fn move_out_from_under(
    mut choices: Query<(Entity, &mut Destructive)>,
    (parents, mut nodes): (Query<&ChildOf>, Query<&mut Node>),
    hits: HitTest,
) {
    for (entity, mut choice) in choices.iter_mut().filter(|(_, choice)| !choice.is_placed) {
        let Some(rect) = hits.rect_of(entity) else { continue };
        choice.is_placed = !hits.is_over(entity);
        if let Some(mut page) = nodes.get_mut(parents.root_ancestor(entity)).ok().filter(|_| !choice.is_placed) {
            let before = if let Val::Px(padding) = page.padding.bottom { padding } else { 0.0 };
            page.padding.bottom = px(before + 2.0 * (rect.max.y - hits.pointer.at.y + 4.0).ceil());
        }
    }
}

/// How high a choice is in the canvas's pixels, if it is made for a finger.
pub fn finger_height(canvas: &Canvas) -> Option<f32> {
    canvas.is_tall.then(|| (FINGER_HEIGHT / canvas.scale() / 2.0).ceil() * 2.0)
}

fn size_for_fingers(mut choices: Query<&mut Node, With<Choice>>, canvas: Res<Canvas>) {
    let height = finger_height(&canvas).map_or(Val::Auto, px);
    choices.iter_mut().for_each(|node| _ = node.map_unchanged(|node| &mut node.min_height).set_if_neq(height));
}

fn navigate(
    mut menus: Query<(Entity, &mut Menu)>,
    dials: Query<&Children, With<Dial>>,
    (rows, hits): (Rows, HitTest),
    controller: Single<&Controller>,
    mut commands: Commands,
) {
    let Some((entity, mut menu)) = menus.iter_mut().max_by_key(|(_, menu)| menu.layer) else { return };
    let rows = rows.of(entity);
    let Some(choice) = selected(&menu, &rows) else { return };
    let pressed = |action| i32::from(controller.just_pressed(action));
    let (right, down) = (pressed(Action::Right) - pressed(Action::Left), pressed(Action::Down) - pressed(Action::Up));
    let moved =
        |from: usize, by: i32, count: usize| (from.min(count - 1) as i32 + by).rem_euclid(count as i32) as usize;
    menu.selected.0 = moved(menu.selected.0, down, rows.len());
    if right != 0 && !dials.contains(choice) {
        menu.selected.1 = moved(menu.selected.1, right, rows[menu.selected.0].len());
    }

    let mut places =
        (0..).zip(&rows).flat_map(|(row, choices)| (0..).zip(choices).map(move |(column, it)| ((row, column), *it)));
    let pointed_at = places.find(|(_, choice)| hits.is_over(*choice));
    if let Some((place, _)) = pointed_at.filter(|_| hits.pointer.moved || hits.pointer.pressed) {
        menu.selected = place;
    }
    let Some(now) = selected(&menu, &rows) else { return };
    if now != choice {
        commands.trigger(PlayEffect("menu_move"));
    }

    let step = if hits.is_clicked(now) {
        // A click on a value turns it toward that side, and one on its name goes round.
        let value = dials.get(now).ok().and_then(|parts| hits.rect_of(parts[VALUE]));
        let value = value.filter(|value| hits.pointer.at.x > value.min.x - 20.0);
        Some(value.map_or(0, |value| if hits.pointer.at.x < value.center().x { -1 } else { 1 }))
    } else if controller.chooses() {
        Some(0)
    } else {
        (right != 0 && dials.contains(now)).then_some(right)
    };
    if let Some(step) = step {
        if hits.is_clicked(now) && !dials.contains(now) {
            commands.queue(|world: &mut World| world.resource_mut::<Pointer>().ignore_a_double_click());
        }
        commands.trigger(Chosen { entity: now, step });
        commands.trigger(PlayEffect(if dials.contains(now) { "menu_move" } else { "menu_pick" }));
    }
}

/// Says where the lines are in the window whenever that changes, for the tests that click on them.
fn log_places(
    choices: Query<(Entity, &Choice)>,
    moved: Query<(), (With<Choice>, Changed<UiGlobalTransform>)>,
    hits: HitTest,
    canvas: Res<Canvas>,
) {
    if !moved.is_empty() {
        let place = |rect: Rect| canvas.place_of(rect.center()).extend(rect.height() * canvas.scale()).to_array();
        let places = || choices.iter().filter_map(|(entity, choice)| Some((&choice.0, place(hits.rect_of(entity)?))));
        info!("menu: {}", serde_json::json!(std::collections::BTreeMap::from_iter(places())));
    }
}

fn highlight(
    menus: Query<(Entity, &Menu)>,
    rows: Rows,
    choices: Query<(&Choice, &Children, Option<&Dial>, Option<&Tint>, Option<&Hint>)>,
    mut cursors: Query<&mut Visibility, With<Icon>>,
    mut labels: Query<&mut Label, Without<HintLine>>,
    mut hint_lines: Query<&mut Label, With<HintLine>>,
) -> Result {
    let Some((entity, menu)) = menus.iter().max_by_key(|(_, menu)| menu.layer) else { return Ok(()) };
    let all = rows.of(entity);
    for &entity in all.iter().flatten() {
        let (choice, parts, dial, tint, hint) = choices.get(entity)?;
        let is_selected = Some(entity) == selected(menu, &all);
        let colour = tint.map_or(if is_selected { "gold2" } else { "white" }, |tint| tint.0);
        cursors.get_mut(parts[0])?.set_if_neq(if is_selected { Visibility::Inherited } else { Visibility::Hidden });
        labels.get_mut(parts[1])?.set_if_neq(Label::new(&choice.0).coloured(colour));
        if let Some(Dial(value)) = dial {
            let colour = if is_selected { "gold2" } else { "teal4" };
            labels.get_mut(rows.children.get(parts[VALUE])?[0])?.set_if_neq(Label::new(value).coloured(colour));
        }
        for mut line in hint_lines.iter_mut().filter(|_| is_selected) {
            Label::reword(&mut line, hint.map_or("", |hint| &hint.0));
        }
    }
    Ok(())
}
