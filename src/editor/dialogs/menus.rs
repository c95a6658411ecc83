//! The dialogs that change nothing in the level: the menu, help, mistakes, sharing and questions.

use bevy::prelude::*;

use super::dialog::{Dialog, LeaveAction};
use super::line::{Line, turned};
use super::{close, open, typing};
use crate::editor::catalogue::Catalogue;
use crate::editor::commands::COMMANDS;
use crate::editor::play_test::LastPlayTest;
use crate::editor::tool_state::ToolState;
use crate::editor::{Editor, drafts, files, panning};
use crate::level::{Cell, Level, Mistake, Object, Place, Spot};
use crate::platform::exchange;
use crate::play::format_ticks;
use crate::progress::Settings;
use crate::tools::Link;
use crate::tools::edit::Brush;
use crate::ui::menu::finger_height;
use crate::ui::shortened;
use crate::view::render::Canvas;

const MOST_LISTED: usize = 10;
const LONGEST_LINE: usize = 56;
/// The width of a column of the help, and the height of its lines.
pub(super) const HELP_COLUMN: f32 = 180.0;
const HELP_LINE: f32 = 14.0;
/// What the panel, its title and its choices take of the canvas's width and height.
const HELP_MARGIN: Vec2 = Vec2::new(32.0, 110.0);
const GESTURES: [(&str, &str); 7] = [
    ("R click", "Erase"),
    ("Arrows", "Pan; Shift is fast"),
    ("Wheel", "Pan; Ctrl zooms"),
    ("Space", "Drag to pan"),
    ("Home End", "Either end"),
    ("1 to 6", "Palette's page"),
    ("[ ]", "Palette's thing"),
];

pub(super) fn of(world: &World, dialog: &Dialog) -> (String, Vec<Line>) {
    let editor = world.resource::<Editor>();
    let (title, lines) = match dialog.clone() {
        Dialog::Help(page) => ("Keys", help(page, world.resource::<Canvas>())),
        Dialog::Mistakes if editor.mistakes.is_empty() && editor.warnings.is_empty() => {
            ("There are no mistakes", vec![Line::done()])
        }
        Dialog::Mistakes => {
            let listed = editor.mistakes.iter().chain(&editor.warnings).take(MOST_LISTED);
            let title = if editor.mistakes.is_empty() { "It can be played, but look at these" } else { "Mistakes" };
            (title, listed.map(mistake).chain([Line::done()]).collect())
        }
        Dialog::Link(level) => {
            let name = Line::Words(shortened(&level.name, LONGEST_LINE), "white");
            let edit = move |world: &mut World| {
                files::ask_to_leave(world, LeaveAction::Open(Some(Level::clone(&level)), None))
            };
            (
                "Open the level in this link?",
                vec![name, Line::choice("Edit a copy of it", "", edit), Line::choice("Cancel", "", close)],
            )
        }
        Dialog::Share => ("Share", share(world)),
        Dialog::Unsaved(action) => {
            let again = action.clone();
            let save = Line::choice("Save", "", move |world| files::save(world, Some(action.clone())));
            let discard = Line::destructive("Discard the changes", move |world| files::carry_out(world, again.clone()));
            ("The level has changes that are not saved", vec![save, discard, Line::choice("Cancel", "", close)])
        }
        Dialog::Overwrite(location, then) => {
            let (name, again) = (Line::Words(shortened(&location.name(), LONGEST_LINE), "white"), then.clone());
            let apart =
                Line::choice("Save a copy in My levels", "", move |world| files::save_apart(world, again.clone()));
            let over =
                Line::destructive("Overwrite it", move |world| files::save_to(world, location.clone(), then.clone()));
            ("The file is not as this level last saw it", vec![name, apart, over, Line::choice("Cancel", "", close)])
        }
        Dialog::Recover(found) => ("There is unsaved work from before", recover(found)),
        Dialog::Discard(level, name) => {
            let discard = Line::destructive("Discard it for good", move |world| {
                drafts::remove(world, &name);
                drafts::offer(world);
            });
            (
                "Discard this work?",
                vec![Line::Words(level, "white"), Line::choice("Keep it", "", drafts::offer), discard],
            )
        }
        _ => ("Editor", menu()),
    };
    (title.into(), lines)
}

/// A page of the help, with as many columns and lines as a canvas has room for.
fn help(page: usize, canvas: &Canvas) -> Vec<Line> {
    let keys = COMMANDS.iter().map(|&(_, key, _, text)| (key.to_string(), text));
    let keys: Vec<_> = keys.chain(GESTURES.map(|(gesture, text)| (gesture.into(), text))).collect();
    let choices = Vec2::Y * 2.0 * finger_height(canvas).unwrap_or(0.0);
    let room = ((canvas.size - HELP_MARGIN - choices) / Vec2::new(HELP_COLUMN, HELP_LINE)).max(Vec2::ONE).as_uvec2();
    let across = room.x.min(3) as usize;
    let count = keys.len().div_ceil(across * room.y as usize);
    let columns = keys.chunks(keys.len().div_ceil(across * count)).map(<[_]>::to_vec);
    let (page, pages) = (page.min(count - 1), Vec::from_iter(0..count));
    let turn = move |world: &mut World, step| open(world, Dialog::Help(turned(&pages, &page, step)));
    let dial = (count > 1).then(|| Line::dial("Page", format!("{} of {count}", page + 1), "", turn));
    [Line::Table(columns.skip(page * across).take(across).collect())]
        .into_iter()
        .chain(dial)
        .chain([Line::done()])
        .collect()
}

fn menu() -> Vec<Line> {
    let turn_to = |text, hint, dialog: Dialog| Line::choice(text, hint, move |world| open(world, dialog.clone()));
    let ask_to_leave = |text, hint, action: LeaveAction| {
        Line::choice(text, hint, move |world| files::ask_to_leave(world, action.clone()))
    };
    vec![
        Line::choice("Back to the level", "", close),
        turn_to("The level", "Name, author, description and clock", Dialog::Level),
        turn_to("This area", "Theme, music, water and size, and more areas", Dialog::Area),
        turn_to("Share", "As a link", Dialog::Share),
        Line::choice("Save", "To its file, or else to My levels", |world| files::save(world, None)),
        Line::choice("Save a copy in My levels", "And go on with the copy", |world| files::save_apart(world, None)),
        Line::choice("Save as a file", "A browser downloads it", files::save_as),
        ask_to_leave("Open a file", "Or drop one on the window", LeaveAction::Choose),
        Line::choice("Open a link", "To edit a copy of its level", |world| {
            typing::ask(world, "Paste a link", "", Link::LIMIT, files::open_link)
        }),
        ask_to_leave("New level", "", LeaveAction::Open(None, None)),
        turn_to("Help", "Every key", Dialog::Help(0)),
        ask_to_leave("Quit to title", "", LeaveAction::Leave),
    ]
}

fn mistake(mistake: &Mistake) -> Line {
    let place = mistake.place;
    // A file calls the valve `Axe`, and the palette does not.
    let cause = if place == Place::Goal { "the level has no goal: add a Flagpole or a Valve" } else { &mistake.cause };
    Line::choice(shortened(cause, LONGEST_LINE), "Choose it to go there", move |world| {
        close(world);
        let (at, level) = (Cell::default(), world.resource::<Editor>().level());
        match place {
            Place::Object(area, index) => {
                let cell = level.areas.get(area).and_then(|it| it.objects.get(index)).map(Object::at);
                cell.into_iter().for_each(|cell| panning::go_to(world, Spot { area: area as u32, cell }));
            }
            Place::Area(area, _) => {
                panning::go_to(world, Spot { area: area as u32, cell: at });
                open(world, Dialog::Area);
            }
            Place::Field(_) => open(world, Dialog::Level),

            Place::Level => {}
            // What is missing becomes the brush.
            Place::Start | Place::Goal => world.resource_scope(|world, mut tools: Mut<'_, ToolState>| {
                let (catalogue, missing) = (
                    world.resource::<Catalogue>(),
                    if place == Place::Start { Object::Start { at } } else { Object::Flagpole { at } },
                );
                catalogue
                    .find(&Brush::Object(missing))
                    .into_iter()
                    .for_each(|index| tools.select_entry(index, catalogue));
            }),
        }
    })
}

fn share(world: &World) -> Vec<Line> {
    let editor = world.resource::<Editor>();
    if !editor.mistakes.is_empty() {
        return vec![Line::choice("Mend its mistakes first", "", |world| open(world, Dialog::Mistakes)), Line::done()];
    }
    let copy = |text: String, hint, link: Link| {
        Line::choice(text, hint, move |world| {
            crate::screens::share(world, &link);
            close(world);
        })
    };
    let mut lines = vec![copy(
        "Copy a link".into(),
        "The whole level is in it. No server is involved",
        Link::Level(editor.level().clone().into()),
    )];
    lines.push(match world.resource::<LastPlayTest>().best_on(editor) {
        Some(run) => copy(
            format!("Copy a link with my {} to beat", format_ticks(run.result.tick)),
            "Your run is a ghost in it",
            Link::Race(run),
        ),
        None => Line::Words("Finish it from the start to add your ghost".into(), "slate4"),
    });
    if exchange::needs_an_address() {
        let hint = "Where the game is on the web, so that links open in a browser";
        lines.push(Line::text(("Web address", 500), &world.resource::<Settings>().site, hint, |world, text| {
            world.resource_mut::<Settings>().site = text.trim().into();
            Ok(())
        }));
    }
    lines.push(Line::done());
    lines
}

fn recover(found: Vec<(String, String)>) -> Vec<Line> {
    let offers = found.into_iter().take(MOST_LISTED / 2).flat_map(|(level, name)| {
        let level = shortened(&level, 30);
        let question = Dialog::Discard(level.clone(), name.clone());
        let discard = Line::choice(format!("Discard {level}"), "", move |world| open(world, question.clone()));
        [Line::choice(format!("Go on with {level}"), "", move |world| drafts::recover(world, &name)), discard]
    });
    offers.chain([Line::choice("Later", "It is kept", close)]).collect()
}
