//! The dialogs that change nothing in the level: the menu, help, mistakes, sharing and questions.

use bevy::prelude::*;

use super::{Dialog, Line, close, open, typing};
use crate::app::editor::catalogue::Catalogue;
use crate::app::editor::commands::COMMANDS;
use crate::app::editor::files::{self, Intent};
use crate::app::editor::hand::Hand;
use crate::app::editor::trial::LastTry;
use crate::app::editor::{Editor, drafts, viewport};
use crate::app::race::clock_face;
use crate::app::ui::shortened;
use crate::app::{Settings, arrivals, exchange};
use crate::level::{Cell, Mistake, Object, Place, Spot};
use crate::tools::Link;
use crate::tools::edit::Brush;

const MOST_LISTED: usize = 10;
const LONGEST_LINE: usize = 56;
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
        Dialog::Help => {
            let keys = COMMANDS.iter().map(|&(_, key, _, text)| (key, text)).chain(GESTURES);
            ("Keys", vec![Line::Table(keys.map(|(key, text)| (key.into(), text.into())).collect()), Line::done()])
        }
        Dialog::Mistakes if editor.mistakes.is_empty() => ("There are no mistakes", vec![Line::done()]),
        Dialog::Mistakes => {
            ("Mistakes", editor.mistakes.iter().take(MOST_LISTED).map(mistake).chain([Line::done()]).collect())
        }
        Dialog::Share => ("Share", share(world)),
        Dialog::Unsaved(intent) => {
            let again = intent.clone();
            let save = Line::choice("Save", "", move |world| files::save(world, Some(intent.clone())));
            let discard = Line::choice("Discard the changes", "", move |world| files::carry_out(world, again.clone()));
            ("The level has changes that are not saved", vec![save, discard, Line::choice("Cancel", "", close)])
        }
        Dialog::Overwrite(home, then) => {
            let (name, again) = (Line::Words(shortened(&home.name(), LONGEST_LINE), "white"), then.clone());
            let apart =
                Line::choice("Save a copy in My levels", "", move |world| files::save_apart(world, again.clone()));
            let over = Line::choice("Overwrite it", "", move |world| files::save_to(world, home.clone(), then.clone()));
            ("The file is not as this level last saw it", vec![name, apart, over, Line::choice("Cancel", "", close)])
        }
        Dialog::Recover(found) => ("There is unsaved work from before", recover(found)),
        Dialog::Discard(level, name) => {
            let discard = Line::choice("Discard it for good", "", move |world| {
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

fn menu() -> Vec<Line> {
    let turn_to = |text, hint, dialog: Dialog| Line::choice(text, hint, move |world| open(world, dialog.clone()));
    let intend =
        |text, hint, intent: Intent| Line::choice(text, hint, move |world| files::intend(world, intent.clone()));
    vec![
        Line::choice("Back to the level", "", close),
        turn_to("The level", "Name, author, description and clock", Dialog::Level),
        turn_to("This area", "Theme, music, water and size, and more areas", Dialog::Area),
        turn_to("Share", "As a link", Dialog::Share),
        Line::choice("Save", "To its file, or else to My levels", |world| files::save(world, None)),
        Line::choice("Save a copy in My levels", "And go on with the copy", |world| files::save_apart(world, None)),
        Line::choice("Save as a file", "A browser downloads it", files::save_as),
        intend("Open a file", "Or drop one on the window", Intent::Choose),
        Line::choice("Open a link", "To edit a copy of its level", |world| {
            typing::ask(world, "Paste a link", "", Link::LIMIT, files::open_link)
        }),
        intend("New level", "", Intent::Open(None, None)),
        turn_to("Help", "Every key", Dialog::Help),
        intend("Quit to title", "", Intent::Leave),
    ]
}

fn mistake(mistake: &Mistake) -> Line {
    let (place, lacks_a_start) = (mistake.place, mistake.cause.contains("Start"));
    let cause = mistake.cause.replace("an Axe", "a Valve");
    Line::choice(shortened(&cause, LONGEST_LINE), "Choose it to go there", move |world| {
        close(world);
        let (at, level) = (Cell::default(), world.resource::<Editor>().level());
        match place {
            Place::Object(area, index) => {
                let spot = Spot { area: area as u32, cell: level.areas[area].objects[index].at() };
                viewport::go_to(world, spot);
            }
            Place::Area(area, _) => {
                viewport::go_to(world, Spot { area: area as u32, cell: at });
                open(world, Dialog::Area);
            }
            Place::Field(_) => open(world, Dialog::Level),
            // What is missing is put in the maker's hand.
            Place::Level => world.resource_scope(|world, mut hand: Mut<'_, Hand>| {
                let (catalogue, missing) = (
                    world.resource::<Catalogue>(),
                    if lacks_a_start { Object::Start { at } } else { Object::Flagpole { at } },
                );
                catalogue.find(&Brush::Object(missing)).into_iter().for_each(|index| hand.take_up(index, catalogue));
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
            arrivals::share(world, &link);
            close(world);
        })
    };
    let mut lines = vec![copy(
        "Copy a link".into(),
        "The whole level is in it. No server is involved",
        Link::Level(editor.level().clone().into()),
    )];
    lines.push(match world.resource::<LastTry>().best_on(editor) {
        Some(run) => copy(
            format!("Copy a link with my {} to beat", clock_face(run.result.tick)),
            "Your run is a ghost in it",
            Link::Race(run),
        ),
        None => Line::Words("Finish it from the start to add your ghost".into(), "slate4"),
    });
    if exchange::own_address().is_none() {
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
