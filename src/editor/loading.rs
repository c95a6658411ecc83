//! Puts a level in the editor, in place of the one that was there.

use bevy::prelude::*;

use super::hand::Hand;
use super::{Editor, panning};
use crate::level::Level;
use crate::platform::Storage;
use crate::progress::Home;
use crate::sim::state::stable_hash;
use crate::tools::edit::Document;

/// A digest of what is in a home, if anything is.
pub(super) fn contents(world: &World, home: &Home) -> Option<u64> {
    // What is there and cannot be read is never what was expected.
    let read = home.read(&**world.resource::<Storage>());
    read.map_or_else(|error| Some(error.to_string()), |file| Some(file?.text)).map(stable_hash)
}

/// A level with no home is a copy that exists nowhere else, so it is unsaved from the start.
pub(super) fn load(world: &mut World, level: Option<Level>, home: Option<Home>) {
    let saved = Some(0).filter(|_| level.is_none() || home.is_some());
    let (document, opened) = (level.map(Document::new).unwrap_or_default(), world.resource::<Editor>().opened + 1);
    let (start, found_there) = (document.level().start(), home.as_ref().and_then(|home| contents(world, home)));
    world.insert_resource(Editor { document, home, saved, found_there, opened, ..default() });
    let cutting = world.resource_mut::<Hand>().cutting.take();
    world.insert_resource(Hand::default());
    world.resource_mut::<Hand>().cutting = cutting;
    panning::go_to(world, start);
}
