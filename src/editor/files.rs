//! Opening and saving. Nothing is overwritten or thrown away without a question.

use bevy::prelude::*;

use super::dialogs::{Dialog, Intent, Typing};
use super::hand::Hand;
use super::loading::{contents, load};
use super::{Editor, dialogs, drafts};
use crate::level::Level;
use crate::platform::exchange::{Arrival, File};
use crate::platform::{Notice, Storage, exchange};
use crate::progress::Home;
use crate::screens::{Opening, Screen};
use crate::sim::state::stable_hash;
use crate::tools::Link;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(receive);
}

fn enter(opening: On<Opening>, mut commands: Commands) {
    let Opening::Edit(level, home) = &*opening else { return };
    let (level, home) = (level.clone(), home.clone());
    commands.set_state(Screen::Editor);
    commands.queue(move |world: &mut World| {
        load(world, level, home);
        drafts::offer(world);
    });
}

/// Does it, once any unsaved changes have been asked about.
pub(super) fn intend(world: &mut World, intent: Intent) {
    world.resource_scope(|world, mut hand: Mut<'_, Hand>| hand.let_go(&mut world.resource_mut()));
    if world.resource::<Editor>().is_unsaved() && intent != Intent::Choose {
        dialogs::open(world, Dialog::Unsaved(intent));
    } else {
        carry_out(world, intent);
    }
}

pub(super) fn carry_out(world: &mut World, intent: Intent) {
    dialogs::close(world);
    match intent {
        Intent::Open(level, home) => {
            drafts::discard(world);
            load(world, level, home);
        }
        Intent::Choose => exchange::open_file(world, "Open a level", |world, file| world.trigger(Arrival::File(file))),
        Intent::Leave => {
            drafts::discard(world);
            load(world, None, None);
            world.trigger(Opening::Title);
        }
    }
}

fn receive(
    arrival: On<Arrival>,
    (screen, typing, hand): (Res<State<Screen>>, Option<Res<Typing>>, Res<Hand>),
    mut commands: Commands,
) {
    if *screen != Screen::Editor || typing.is_some() {
        return;
    }
    let home_of = |file: &File| file.path.clone().filter(|_| !file.is_text_level()).map(Home::File);
    let intent = match &*arrival {
        Arrival::File(file) => {
            file.level(Level::from_draft).map(|level| (level, home_of(file))).map_err(|error| error.to_string())
        }
        Arrival::Pack(_) => Err("a pack is edited a level at a time".into()),
        // With a cutting in hand, Ctrl+V means that, whatever is on the system's clipboard. An address is never pasted.
        Arrival::Text(text) if !Link::is_in(text) || (hand.cutting.is_some() && !text.starts_with('#')) => return,
        Arrival::Text(text) => match Link::read(text) {
            Ok(link) => return commands.insert_resource(Dialog::Link(link.level().clone())),
            Err(cause) => Err(cause.to_string()),
        },
    };
    match intent {
        Ok((level, home)) => commands.queue(|world: &mut World| intend(world, Intent::Open(Some(level), home))),
        Err(cause) => commands.trigger(Notice(format!("That cannot be opened: {cause}."))),
    }
}

/// Opens a copy of the level in a link.
pub(super) fn open_link(world: &mut World, text: &str) -> Result<(), String> {
    let level = Level::clone(Link::read(text).map_err(|error| error.to_string())?.level());
    intend(world, Intent::Open(Some(level), None));
    Ok(())
}

/// The level's file, unless it would be too large to open again.
fn text_of(world: &mut World) -> Option<String> {
    let text = world.resource::<Editor>().level().to_file();
    text.inspect_err(|cause| world.trigger(Notice(format!("Could not save: {cause}.")))).ok()
}

/// Saves the level to its home, or among "My levels" if it has none, and then does what was waiting for that.
pub(super) fn save(world: &mut World, then: Option<Intent>) {
    let editor = world.resource::<Editor>();
    match editor.home.clone() {
        Some(home) if contents(world, &home).is_some_and(|text| Some(text) != editor.found_there) => {
            dialogs::open(world, Dialog::Overwrite(home, then));
        }
        Some(home) => save_to(world, home, then),
        None => save_apart(world, then),
    }
}

/// The same, as a new one of "My levels".
pub(super) fn save_apart(world: &mut World, then: Option<Intent>) {
    save_to(world, Home::vacant(world.resource::<Editor>().level(), &**world.resource::<Storage>()), then);
}

pub(super) fn save_to(world: &mut World, home: Home, then: Option<Intent>) {
    dialogs::close(world);
    let Some(text) = text_of(world) else { return };
    if let Err(error) = home.write(&mut **world.resource_mut::<Storage>(), &text) {
        return world.trigger(Notice(format!("Could not save: {error}. The level is still here.")));
    }
    let bookmark = world.resource::<Editor>().document.bookmark();
    settle(world, home, text, bookmark);
    then.into_iter().for_each(|intent| carry_out(world, intent));
}

fn settle(world: &mut World, home: Home, text: String, bookmark: u64) {
    let place = if matches!(home, Home::Shelf(_)) { " in My levels" } else { "" };
    world.trigger(Notice(format!("Saved{place} as {}.", home.name())));
    let mut editor = world.resource_mut::<Editor>();
    (editor.home, editor.found_there, editor.saved) = (Some(home), Some(stable_hash(text)), Some(bookmark));
}

/// Saves through the system's dialog, or as a download.
pub(super) fn save_as(world: &mut World) {
    dialogs::close(world);
    let Some(text) = text_of(world) else { return };
    let editor = world.resource::<Editor>();
    let (name, opened, bookmark) =
        (format!("{}.ron", editor.level().file_stem()), editor.opened, editor.document.bookmark());
    exchange::save_file(world, name, text.clone(), move |world, path| match path {
        Some(path) if world.resource::<Editor>().opened == opened => settle(world, Home::File(path), text, bookmark),
        _ => world.trigger(Notice("The file is written.".into())),
    });
}
