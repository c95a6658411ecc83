//! Puts a level in the editor, in place of the one that was there.

use bevy::prelude::*;

use super::tool_state::ToolState;
use super::{Editor, panning};
use crate::level::Level;
use crate::platform::Storage;
use crate::progress::LevelLocation;
use crate::sim::state::stable_hash;
use crate::tools::edit::Document;

/// A digest of what is at a location, if anything is.
pub(super) fn contents(world: &World, location: &LevelLocation) -> Option<u64> {
    // What is there and cannot be read is never what was expected.
    let read = location.read(&**world.resource::<Storage>());
    read.map_or_else(|error| Some(error.to_string()), |file| Some(file?.text)).map(stable_hash)
}

/// A level with no location is a copy that exists nowhere else, so it is unsaved from the start.
pub(super) fn load(world: &mut World, level: Option<Level>, location: Option<LevelLocation>) {
    let saved = Some(0).filter(|_| level.is_none() || location.is_some());
    let (document, opened) = (level.map(Document::new).unwrap_or_default(), world.resource::<Editor>().opened + 1);
    let (start, found_there) =
        (document.level().start(), location.as_ref().and_then(|location| contents(world, location)));
    world.insert_resource(Editor { document, location, saved, found_there, opened, ..default() });
    let copied = world.resource_mut::<ToolState>().copied.take();
    world.insert_resource(ToolState::default());
    world.resource_mut::<ToolState>().copied = copied;
    panning::go_to(world, start);
}
