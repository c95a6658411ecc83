//! Unsaved work, kept every few seconds and offered again. `docs/editor.md` has the format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialogs::{self, Dialog};
use super::{Editor, files};
use crate::app::{Home, Notice, Storage};
use crate::level::{Level, plain_lines};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Keeper>().add_systems(Last, keep.after(bevy::window::ExitSystems));
}

const VERSION: u32 = 1;
const FOLDER: &str = "drafts";
const SECONDS: f32 = 2.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    version: u32,
    home: Option<Home>,
    /// The text of a level's file.
    level: String,
}

/// Each editor that is open has a draft of its own.
#[derive(Resource, Default)]
struct Keeper {
    name: Option<String>,
    /// The level's version when it was last kept, and the time.
    kept: ((u32, u64), f32),
    has_failed: bool,
}

fn keep(
    (editor, time): (Res<Editor>, Res<Time<Real>>),
    mut keeper: ResMut<Keeper>,
    mut storage: ResMut<Storage>,
    exits: MessageReader<AppExit>,
    mut commands: Commands,
) {
    if !editor.is_unsaved() {
        keeper.name.take().inspect(|name| _ = storage.remove(name));
        keeper.kept.1 = time.elapsed_secs();
        return;
    }
    let is_due = time.elapsed_secs() >= keeper.kept.1 + SECONDS || !exits.is_empty();
    if !is_due || (keeper.kept.0 == editor.version() && keeper.name.is_some() && !keeper.has_failed) {
        return;
    }
    keeper.kept = (editor.version(), time.elapsed_secs());
    let name = keeper.name.get_or_insert_with(|| {
        let taken = storage.list(FOLDER);
        let free = (1..).map(|number| format!("{number}.ron")).find(|name| !taken.contains(name));
        format!("{FOLDER}/{}", free.unwrap_or_default())
    });
    // A path that is not text cannot be written, and the work matters more.
    let home = editor.home.clone().filter(|home| ron::to_string(home).is_ok());
    let draft = Draft { version: VERSION, home, level: editor.level().to_ron() };
    let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false);
    let result = storage.jot(name, &ron::ser::to_string_pretty(&draft, style).expect("a draft has a RON form"));
    if let (Err(error), false) = (&result, keeper.has_failed) {
        commands.trigger(Notice(format!("Your work is not being kept: {error}. Save it as a file.")));
    }
    keeper.has_failed = result.is_err();
}

/// Forgets this editor's own draft.
pub(super) fn discard(world: &mut World) {
    if let Some(name) = world.resource_mut::<Keeper>().name.take() {
        remove(world, &name);
    }
}

pub(super) fn remove(world: &mut World, name: &str) {
    // One that stays is only offered again.
    _ = world.resource_mut::<Storage>().remove(name);
}

fn read(storage: &Storage, name: &str) -> Option<(Level, Option<Home>)> {
    let draft: Draft = ron::from_str(&plain_lines(&storage.read(name).ok()??)).ok()?;
    Some((Level::from_draft(&draft.level).ok().filter(|_| draft.version == VERSION)?, draft.home))
}

/// Asks about the drafts that have been left. One that this version cannot read stays where it is.
pub(super) fn offer(world: &mut World) {
    let storage = world.resource::<Storage>();
    let names = storage.list(FOLDER).into_iter().map(|name| format!("{FOLDER}/{name}"));
    let drafts: Vec<_> = names.filter_map(|name| Some((read(storage, &name)?.0.name, name))).collect();
    if drafts.is_empty() { dialogs::close(world) } else { dialogs::open(world, Dialog::Recover(drafts)) }
}

/// Its home may have changed since, so saving there will ask first.
pub(super) fn recover(world: &mut World, name: &str) {
    dialogs::close(world);
    let Some((level, home)) = read(world.resource::<Storage>(), name) else { return };
    files::open(world, Some(level), home);
    let mut editor = world.resource_mut::<Editor>();
    (editor.saved, editor.found_there) = (None, None);
    world.resource_mut::<Keeper>().name = Some(name.to_owned());
}
