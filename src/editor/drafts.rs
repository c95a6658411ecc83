//! Unsaved work, kept after every stroke and offered again. `docs/editor.md` has the format.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialogs::Dialog;
use super::loading::load;
use super::tool_state::ToolState;
use super::{Editor, dialogs};
use crate::level::{Level, plain_lines};
use crate::platform::life_cycle::may_end;
use crate::platform::{Notice, Storage};
use crate::progress::LevelLocation;
use crate::sim::state::stable_hash;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DraftState>().add_systems(Last, may_end.pipe(keep).after(bevy::window::ExitSystems));
}

/// Version 2 only adds `home_digest`, so both are read alike.
const VERSION: u32 = 2;
const FOLDER: &str = "drafts";
/// How often a stroke that goes on is kept, and the draft is looked at to see that it is still there.
const SECONDS: f32 = 2.0;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Draft {
    version: u32,
    #[serde(rename = "home")]
    location: Option<LevelLocation>,
    /// Of what was at its location when the work began, to tell whether anything else has written there since.
    #[serde(default)]
    home_digest: Option<u64>,
    /// The text of a level's file.
    level: String,
}

/// The draft of the level that is open in this editor.
#[derive(Resource, Default)]
struct DraftState {
    /// Its name, and a digest of its text. Once the text there is another, another editor has taken the draft over.
    own: Option<(String, u64)>,
    /// The level's version when it was last kept, and the time when that was last made sure of.
    kept: ((u32, u64), f32),
    has_failed: bool,
}

impl DraftState {
    /// The draft's name, unless it has been removed or taken over.
    fn name(&self, storage: &Storage) -> Option<String> {
        let (name, digest) = self.own.clone()?;
        (stable_hash(storage.read(&name).ok()??) == digest).then_some(name)
    }

    /// One that cannot be removed is only offered again.
    fn discard(&mut self, storage: &mut Storage) {
        self.name(storage).inspect(|name| _ = storage.remove(name));
        self.own = None;
    }

    fn write(&mut self, editor: &Editor, storage: &mut Storage) -> std::io::Result<()> {
        // A path that is not text cannot be written, and the work matters more.
        let location = editor.location.clone().filter(|location| ron::to_string(location).is_ok());
        let level = editor.level().to_file().map_err(std::io::Error::other)?;
        let draft = Draft { version: VERSION, location, home_digest: editor.found_there, level };
        let style = ron::ser::PrettyConfig::new().new_line("\n").escape_strings(false);
        let text = ron::ser::to_string_pretty(&draft, style).expect("a draft has a RON form");
        let _lock = storage.lock()?;
        let name = self.name(storage).unwrap_or_else(|| {
            let taken = storage.list(FOLDER);
            let free = (1..).map(|number| format!("{number}.ron")).find(|name| !taken.contains(name));
            format!("{FOLDER}/{}", free.unwrap_or_default())
        });
        storage.write_unsynced(&name, &text)?;
        self.own = Some((name, stable_hash(text)));
        Ok(())
    }
}

fn keep(
    In(may_end): In<bool>,
    (editor, tools, time): (Res<Editor>, Res<ToolState>, Res<Time<Real>>),
    mut state: ResMut<DraftState>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let storage = storage.bypass_change_detection();
    if state.kept.0.0 != editor.opened {
        // The level that was open has been left without being discarded, so its draft stays to be offered.
        *state = DraftState { kept: ((editor.opened, u64::MAX), time.elapsed_secs()), ..default() };
    }
    if !editor.is_unsaved() {
        state.kept = ((editor.opened, u64::MAX), time.elapsed_secs());
        return state.discard(storage);
    }
    let (is_new, is_late) = (state.kept.0 != editor.version(), time.elapsed_secs() >= state.kept.1 + SECONDS);
    if !(may_end || is_late || (is_new && !tools.is_dragging() && tools.pending.is_none())) {
        return;
    }
    state.kept = (editor.version(), time.elapsed_secs());
    if is_new || state.has_failed || state.name(storage).is_none() {
        let result = state.write(&editor, storage);
        if let (Err(error), false) = (&result, state.has_failed) {
            commands.trigger(Notice(format!("Your work is not being kept: {error}. Save it as a file.")));
        }
        state.has_failed = result.is_err();
    }
}

/// Forgets this editor's own draft.
pub(super) fn discard(world: &mut World) {
    world.resource_scope(|world, mut state: Mut<'_, DraftState>| state.discard(&mut world.resource_mut()));
}

/// Removes a draft that was offered. One that cannot be removed is only offered again.
pub(super) fn remove(world: &mut World, name: &str) {
    _ = world.resource_mut::<Storage>().remove(name);
}

/// A draft, its level, and a digest of its text.
fn read(storage: &Storage, name: &str) -> Option<(Draft, Level, u64)> {
    let text = storage.read(name).ok()??;
    let draft = ron::from_str::<Draft>(&plain_lines(&text)).ok().filter(|it| (1..=VERSION).contains(&it.version))?;
    Level::from_draft(&draft.level).ok().map(|level| (draft, level, stable_hash(text)))
}

/// Asks about the drafts that have been left. One that this version cannot read stays where it is.
pub(super) fn offer(world: &mut World) {
    let (storage, state) = (world.resource::<Storage>(), world.resource::<DraftState>());
    let own = state.name(storage).filter(|_| state.kept.0.0 == world.resource::<Editor>().opened);
    let names = storage.list(FOLDER).into_iter().map(|name| format!("{FOLDER}/{name}"));
    let others = names.filter(|name| Some(name) != own.as_ref());
    let drafts: Vec<_> = others.filter_map(|name| Some((read(storage, &name)?.1.name, name))).collect();
    if drafts.is_empty() { dialogs::close(world) } else { dialogs::open(world, Dialog::Recover(drafts)) }
}

/// Opens a draft, which is this editor's own from then on.
pub(super) fn recover(world: &mut World, name: &str) {
    dialogs::close(world);
    let Some((draft, level, digest)) = read(world.resource::<Storage>(), name) else {
        return world.trigger(Notice("That work has been saved or discarded in another window.".into()));
    };
    // What is open has only just been opened, so it is no loss unless it has been changed.
    if world.resource::<Editor>().document.revision() == 0 {
        discard(world);
    }
    load(world, Some(level), draft.location);
    let mut editor = world.resource_mut::<Editor>();
    (editor.saved, editor.found_there) = (None, draft.home_digest);
    let kept = (editor.version(), world.resource::<Time<Real>>().elapsed_secs());
    world.insert_resource(DraftState { own: Some((name.to_owned(), digest)), kept, has_failed: false });
}
