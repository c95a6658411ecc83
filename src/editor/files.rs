//! Opening and saving. Nothing is overwritten or thrown away without a question.

use bevy::prelude::*;

use super::dialogs::{Dialog, LeaveAction, Typing};
use super::loading::{contents, load};
use super::tool_state::ToolState;
use super::{Editor, dialogs, drafts};
use crate::level::Level;
use crate::platform::exchange::{File, OpenRequest};
use crate::platform::{Notice, Storage, exchange};
use crate::progress::LevelLocation;
use crate::screens::{Opening, Screen};
use crate::sim::state::stable_hash;
use crate::tools::Link;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter).add_observer(receive);
}

fn enter(opening: On<Opening>, mut commands: Commands) {
    let Opening::Edit(level, location) = &*opening else { return };
    let (level, location) = (level.clone(), location.clone());
    commands.set_state(Screen::Editor);
    commands.queue(move |world: &mut World| {
        load(world, level, location);
        drafts::offer(world);
    });
}

/// Leaves the level, once any unsaved changes have been asked about.
pub(super) fn ask_to_leave(world: &mut World, action: LeaveAction) {
    world.resource_scope(|world, mut tools: Mut<'_, ToolState>| tools.cancel(&mut world.resource_mut()));
    if world.resource::<Editor>().is_unsaved() && action != LeaveAction::Choose {
        dialogs::open(world, Dialog::Unsaved(action));
    } else {
        carry_out(world, action);
    }
}

pub(super) fn carry_out(world: &mut World, action: LeaveAction) {
    dialogs::close(world);
    match action {
        LeaveAction::Open(level, location) => {
            drafts::discard(world);
            load(world, level, location);
        }
        LeaveAction::Choose => {
            exchange::open_file(world, "Open a level", |world, file| world.trigger(OpenRequest::File(file)))
        }
        LeaveAction::Leave => {
            drafts::discard(world);
            load(world, None, None);
            world.trigger(Opening::Title);
        }
    }
}

fn receive(
    request: On<OpenRequest>,
    (screen, typing, tools): (Res<State<Screen>>, Option<Res<Typing>>, Res<ToolState>),
    mut commands: Commands,
) {
    if *screen != Screen::Editor || typing.is_some() {
        return;
    }
    let location_of = |file: &File| file.path.clone().filter(|_| !file.is_text_level()).map(LevelLocation::File);
    let action = match &*request {
        OpenRequest::File(file) => {
            file.level(Level::from_draft).map(|level| (level, location_of(file))).map_err(|error| error.to_string())
        }
        OpenRequest::Pack(_) => Err("a pack is edited a level at a time".into()),
        // While a region is copied, Ctrl+V pastes that, whatever is on the system's clipboard. An address is never pasted.
        OpenRequest::Text(text) if !Link::is_in(text) || (tools.copied.is_some() && !text.starts_with('#')) => return,
        OpenRequest::Text(text) => match Link::read(text) {
            Ok(link) => return commands.insert_resource(Dialog::Link(link.level().clone())),
            Err(cause) => Err(cause.to_string()),
        },
    };
    match action {
        Ok((level, location)) => {
            commands.queue(|world: &mut World| ask_to_leave(world, LeaveAction::Open(Some(level), location)))
        }
        Err(cause) => commands.trigger(Notice::cannot_open(cause)),
    }
}

/// Opens a copy of the level in a link.
pub(super) fn open_link(world: &mut World, text: &str) -> Result<(), String> {
    let level = Level::clone(Link::read(text).map_err(|error| error.to_string())?.level());
    ask_to_leave(world, LeaveAction::Open(Some(level), None));
    Ok(())
}

/// The level's file, unless it would be too large to open again.
fn text_of(world: &mut World) -> Option<String> {
    let text = world.resource::<Editor>().level().to_file();
    text.inspect_err(|cause| world.trigger(Notice(format!("Could not save: {cause}.")))).ok()
}

/// Saves the level to its location, or among "My levels" if it has none, and then does what was waiting for that.
pub(super) fn save(world: &mut World, then: Option<LeaveAction>) {
    let editor = world.resource::<Editor>();
    match editor.location.clone() {
        Some(location) if contents(world, &location).is_some_and(|text| Some(text) != editor.found_there) => {
            dialogs::open(world, Dialog::Overwrite(location, then));
        }
        Some(location) => save_to(world, location, then),
        None => save_apart(world, then),
    }
}

/// Saves the level as a new one of "My levels", and then does what was waiting for that.
pub(super) fn save_apart(world: &mut World, then: Option<LeaveAction>) {
    save_to(world, LevelLocation::vacant(world.resource::<Editor>().level(), &**world.resource::<Storage>()), then);
}

pub(super) fn save_to(world: &mut World, location: LevelLocation, then: Option<LeaveAction>) {
    dialogs::close(world);
    let Some(text) = text_of(world) else { return };
    if let Err(error) = location.write(&mut **world.resource_mut::<Storage>(), &text) {
        return world.trigger(Notice(format!("Could not save: {error}. The level is still here.")));
    }
    let bookmark = world.resource::<Editor>().document.bookmark();
    settle(world, location, text, bookmark);
    then.into_iter().for_each(|action| carry_out(world, action));
}

fn settle(world: &mut World, location: LevelLocation, text: String, bookmark: u64) {
    let place = if matches!(location, LevelLocation::MyLevels(_)) { " in My levels" } else { "" };
    world.trigger(Notice(format!("Saved{place} as {}.", location.name())));
    let mut editor = world.resource_mut::<Editor>();
    (editor.location, editor.found_there, editor.saved) = (Some(location), Some(stable_hash(text)), Some(bookmark));
}

/// Saves through the system's dialog, or as a download.
pub(super) fn save_as(world: &mut World) {
    dialogs::close(world);
    let Some(text) = text_of(world) else { return };
    let editor = world.resource::<Editor>();
    let (name, opened, bookmark) =
        (format!("{}.ron", editor.level().file_stem()), editor.opened, editor.document.bookmark());
    exchange::save_file(world, name, text.clone(), move |world, path| match path {
        Some(path) if world.resource::<Editor>().opened == opened => {
            settle(world, LevelLocation::File(path), text, bookmark)
        }
        _ => world.trigger(Notice("The file is written.".into())),
    });
}
