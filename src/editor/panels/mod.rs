//! The toolbar, the palette and the status line. `strip` and `marks` paint the rest.

mod marks;
mod reach;
mod strip;
mod swatches;

use bevy::prelude::*;

use super::catalogue::{Catalogue, TABS};
use super::commands::{COMMANDS, Command};
use super::dialogs::{Dialog, Typing};
use super::prover::{Proof, Verdict};
use super::tool_state::{Pending, Tool, ToolState};
use super::viewport::Viewport;
use super::{Editing, Editor};
use crate::input::touch::TouchControls;
use crate::screens::Screen;
use crate::tools::edit::Brush;
use crate::ui::notice::NoticeTop;
use crate::ui::{Fill, HitTest, Icon, Label, Painting, UiLayer, page, row, shortened};
use crate::view::render::Canvas;
use crate::view::{Figure, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((swatches::plugin, strip::plugin, marks::plugin));
    app.add_systems(OnExit(Screen::Editor), |mut top: ResMut<NoticeTop>| top.0 = 0.0);
    app.add_systems(Update, (spawn_panels, measure, click).in_set(Editing::Act));
    app.add_systems(Update, (fill_the_palette, light_buttons, write_labels, play_the_area_tune).in_set(Editing::Show));
}

/// Clicking the node runs a command.
#[derive(Component, Debug, Clone, Copy)]
#[require(Fill("slate1", 1.0))]
struct Button(Command);

/// The root, as made for fingers or for a mouse.
#[derive(Component)]
struct Panels(bool);

/// The gap between the panels, through which the level shows.
#[derive(Component)]
struct Opening;

/// It holds the entries of this page.
#[derive(Component)]
struct Palette(Option<usize>);

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Label::new(""))]
enum Words {
    Status,
    Place,
    Area,
    Verdict,
    Warnings,
}

#[derive(Component)]
struct VerdictIcon;

fn button(command: Command, side: i32) -> impl Bundle {
    (Button(command), Node { min_width: px(side), height: px(side), padding: UiRect::horizontal(px(2)), ..row(2) })
}

fn spawn_panels(old: Query<(Entity, &Panels)>, touch: Res<TouchControls>, mut commands: Commands) {
    if old.iter().any(|(_, panels)| panels.0 == touch.is_in_use) {
        return;
    }
    old.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let (side, low) = if touch.is_in_use { (28, 22) } else { (18, 14) };
    let wrapping = || Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(1),
        row_gap: px(1),
        padding: UiRect::all(px(1)),
        align_items: AlignItems::Center,
        ..default()
    };
    let bar = || (Fill("night", 1.0), wrapping());
    let whole = Node { position_type: PositionType::Absolute, width: percent(100), height: percent(100), ..default() };
    let column = Node { flex_direction: FlexDirection::Column, ..whole.clone() };
    commands
        .spawn((page(Screen::Editor, 0), Panels(touch.is_in_use)))
        .insert((column, UiLayer::Page.z()))
        .with_children(|root| {
            root.spawn((marks::Marks, Painting::default(), whole));
            root.spawn(bar()).with_children(|toolbar| {
                for (command, _, icon, _) in COMMANDS.into_iter().filter(|(.., icon, _)| !icon.is_empty()) {
                    if matches!(
                        command,
                        Command::Undo
                            | Command::Tool(Tool::Paint)
                            | Command::Copy
                            | Command::Zoom(-1)
                            | Command::Play
                            | Command::Share
                    ) {
                        toolbar.spawn(Node { width: px(3), ..default() });
                    }
                    toolbar.spawn((button(command, side), children![Icon::new("editor", icon)]));
                }
                toolbar.spawn(Node { flex_grow: 1.0, ..default() });
                toolbar.spawn((
                    button(Command::Proof, side),
                    children![(VerdictIcon, Icon::new("editor", "thinking")), Words::Verdict],
                ));
            });
            root.spawn((Opening, Node { flex_grow: 1.0, ..default() }));
            root.spawn((
                strip::Strip,
                Painting::default(),
                Node { height: px(strip::HEIGHT), width: percent(100), flex_shrink: 0.0, ..default() },
            ));
            root.spawn(bar()).with_children(|tabs| {
                for (tab, name) in TABS.into_iter().enumerate() {
                    tabs.spawn((button(Command::Tab(tab), low), children![Label::new(name)]));
                }
                tabs.spawn(Node { flex_grow: 1.0, ..default() });
                tabs.spawn((button(Command::Mistakes, low), children![Words::Warnings]));
                tabs.spawn((button(Command::Level, low), children![Label::new("Level")]));
                tabs.spawn((button(Command::TurnArea(-1), low), children![Label::new("<")]));
                tabs.spawn((button(Command::Area, low), children![Words::Area]));
                tabs.spawn((button(Command::TurnArea(1), low), children![Label::new(">")]));
            });
            root.spawn((bar(), Palette(None)));
            let status = Node {
                justify_content: JustifyContent::SpaceBetween,
                height: px(12),
                padding: UiRect::horizontal(px(2)),
                ..row(4)
            };
            root.spawn((Fill("ink", 1.0), status, children![Words::Status, Words::Place]));
        });
}

fn measure(
    opening: Single<Entity, With<Opening>>,
    hits: HitTest,
    mut viewport: ResMut<Viewport>,
    mut notice_top: ResMut<NoticeTop>,
) {
    if let Some(frame) = hits.rect_of(*opening) {
        (viewport.frame, notice_top.0) = (frame, frame.min.y);
    }
}

fn click(
    buttons: Query<(Entity, &Button)>,
    hits: HitTest,
    (dialog, typing): (Option<Res<Dialog>>, Option<Res<Typing>>),
    mut commands: Commands,
) {
    let is_clicked = |entity| {
        hits.pointer.pressed && hits.rect_of(entity).is_some_and(|rect| rect.contains(hits.pointer.pressed_at))
    };
    if let Some((_, &Button(command))) =
        buttons.iter().find(|(entity, _)| dialog.is_none() && typing.is_none() && is_clicked(*entity))
    {
        commands.queue(move |world: &mut World| command.run(world));
    }
}

fn fill_the_palette(
    palette: Single<(Entity, &mut Palette, &ChildOf)>,
    panels: Query<&Panels>,
    tools: Res<ToolState>,
    catalogue: Res<Catalogue>,
    mut commands: Commands,
) {
    let (entity, mut palette, root) = palette.into_inner();
    if palette.0.replace(tools.tab) == Some(tools.tab) {
        return;
    }
    let side = if panels.get(root.0).is_ok_and(|panels| panels.0) { 30 } else { 24 };
    commands.entity(entity).despawn_children().with_children(|palette| {
        for (index, _) in catalogue.entries.iter().enumerate().filter(|(_, entry)| entry.tab == tools.tab) {
            palette.spawn((button(Command::Brush(index), side), children![swatches::Swatch(index)]));
        }
    });
}

fn light_buttons(
    mut buttons: Query<(Entity, &Button, &mut Fill, &mut Node)>,
    (editor, tools, viewport, catalogue): (Res<Editor>, Res<ToolState>, Res<Viewport>, Res<Catalogue>),
    hits: HitTest,
) {
    let (brush, (can_undo, can_redo)) = (catalogue.find(&tools.brush), editor.document.has_history());
    for (entity, &Button(command), mut fill, node) in &mut buttons {
        let is_hidden = command == Command::Mistakes && editor.warnings.is_empty();
        node.map_unchanged(|node| &mut node.display).set_if_neq(if is_hidden { Display::None } else { Display::Flex });
        let is_on = match command {
            Command::Tool(tool) => tool == tools.tool,
            Command::Tab(tab) => tab == tools.tab,
            Command::Brush(index) => Some(index) == brush,
            Command::Grid => viewport.has_grid,
            Command::Reach => viewport.shows_reach,
            Command::Save => editor.is_unsaved(),
            _ => false,
        };
        let is_idle = match command {
            Command::Undo => !can_undo,
            Command::Redo => !can_redo,
            Command::Copy | Command::Cut | Command::Delete => tools.selection.is_none(),
            Command::Paste => tools.copied.is_none(),
            _ => false,
        };
        fill.set_if_neq(Fill(
            match () {
                () if is_on => "teal2",
                () if command == Command::Mistakes => "orange1",
                () if is_idle => "night",
                () if hits.is_over(entity) && !hits.pointer.is_finger => "slate2",
                () => "slate1",
            },
            1.0,
        ));
    }
}

fn status(pointed_at: Option<Command>, tools: &ToolState, catalogue: &Catalogue) -> String {
    let entry = |index: usize| format!("{}: {}", catalogue.entries[index].name, catalogue.entries[index].about);
    if let Some((_, key, _, text)) = COMMANDS.iter().find(|(command, ..)| Some(*command) == pointed_at) {
        return format!("{text} ({key})");
    }
    match (pointed_at, &tools.pending, tools.tool) {
        (Some(Command::Brush(index)), ..) => entry(index),
        (_, Some(Pending::Link(..)), _) => "Click where it leads, here or in another area. Esc cancels".into(),
        (_, Some(Pending::Paste(_)), _) => "Click to paste. Esc cancels".into(),
        (.., Tool::Erase) => "Erases things first, and then tiles".into(),
        (.., Tool::Pick) => "Click something, to paint with it".into(),
        (.., Tool::Select) => "Drag a frame, and then drag what is in it".into(),
        (.., Tool::Adjust) => "Click a thing or a block to change it. Drag it or its ring to move that".into(),
        (.., Tool::Pan) => "Drag the level".into(),
        _ => catalogue.find(&tools.brush).map_or("Air".into(), entry),
    }
}

fn write_labels(
    mut labels: Query<(&Words, &mut Label)>,
    mut icon: Single<&mut Icon, With<VerdictIcon>>,
    (buttons, hits, canvas): (Query<(Entity, &Button)>, HitTest, Res<Canvas>),
    (editor, tools, catalogue, proof): (Res<Editor>, Res<ToolState>, Res<Catalogue>, Res<Proof>),
) {
    let pointed_at = buttons.iter().find(|(entity, _)| hits.is_over(*entity)).map(|(_, button)| button.0);
    let count = editor.mistakes.len();
    let (clip, verdict) = match proof.verdict {
        Verdict::Thinking if proof.share_done() < 0.05 => ("thinking", "Solving".into()),
        Verdict::Thinking => ("thinking", format!("Solving {:.0}%", (proof.share_done() * 20.0).floor() * 5.0)),
        Verdict::Faulty => ("mistake", format!("{count} mistake{}", if count == 1 { "" } else { "s" })),
        Verdict::Unasked => ("help", "Click to solve".into()),
        Verdict::Proven(_) => ("proven", "Can be finished".into()),
        Verdict::Stuck(_) => ("unproven", "No way found".into()),
    };
    icon.0 = Figure { clip: clip.into(), ..icon.0.clone() };
    let (area, areas) = (editor.area(), editor.level().areas.len());
    for (words, mut label) in &mut labels {
        let text = match (words, tools.hover) {
            (Words::Verdict, _) => verdict.clone(),
            (Words::Warnings, _) => match editor.warnings.len() {
                1 => "1 warning".into(),
                count => format!("{count} warnings"),
            },
            (Words::Status, _) => {
                shortened(&status(pointed_at, &tools, &catalogue), (canvas.size.x as usize).saturating_sub(130) / 6)
            }
            (Words::Area, _) => format!("Area {}/{areas}: {}", editor.area_index() + 1, shortened(&area.name, 10)),
            (Words::Place, None) => String::new(),
            (Words::Place, Some(cell)) if tools.tool == Tool::Adjust && area.tiles.contains(cell) => {
                let thing: Brush = editor.document.pick(editor.spot(cell));
                format!("{} {cell}", shortened(catalogue.name_of(&thing), 10))
            }
            (Words::Place, Some(cell)) => format!("{cell} of {}x{}", area.tiles.columns(), area.tiles.rows()),
        };
        Label::reword(&mut label, text);
    }
}

/// The area's tune plays while it can be chosen.
fn play_the_area_tune(dialog: Option<Res<Dialog>>, mut soundtrack: ResMut<Soundtrack>) {
    soundtrack.set_if_neq(if dialog.is_some_and(|dialog| *dialog == Dialog::Area) {
        Soundtrack::Level
    } else {
        Soundtrack::Silence
    });
}
