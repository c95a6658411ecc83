//! Which dialog is open.

use bevy::prelude::*;

use crate::editor::Editor;
use crate::level::{Level, Spot};
use crate::progress::Home;

/// The dialog that is open.
#[derive(Resource, Debug, Clone, PartialEq)]
pub(in crate::editor) enum Dialog {
    Menu,
    /// A page of it, from 0.
    Help(usize),
    Level,
    Area,
    /// By its area and index.
    Object(u32, usize),
    Block(Spot),
    Mistakes,
    Share,
    /// The level of a link that has been pasted.
    Link(std::sync::Arc<Level>),
    Unsaved(Intent),
    Overwrite(Home, Option<Intent>),
    /// The level's name and the store's of each draft.
    Recover(Vec<(String, String)>),
    /// The same of one.
    Discard(String, String),
}

/// Something that would leave the level behind.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::editor) enum Intent {
    /// A level, or a new one.
    Open(Option<Level>, Option<Home>),
    /// To choose a file to open.
    Choose,
    Leave,
}

/// Each choice is a stroke of its own.
pub(super) fn end_stroke(world: &mut World) {
    world.resource_mut::<Editor>().document.end_stroke();
    world.get_resource_mut::<Dialog>().iter_mut().for_each(DetectChangesMut::set_changed);
}
