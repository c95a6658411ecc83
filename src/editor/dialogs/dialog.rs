//! Which dialog is open.

use bevy::prelude::*;

use crate::editor::Editor;
use crate::level::{Level, Spot};
use crate::progress::LevelLocation;

/// The dialog that is open.
#[derive(Resource, Debug, Clone, PartialEq)]
pub(in crate::editor) enum Dialog {
    Menu,
    /// A page of the help, from 0.
    Help(usize),
    Level,
    Area,
    /// An object's fields. The numbers are its area and its index there.
    Object(u32, usize),
    Block(Spot),
    Mistakes,
    Share,
    /// The level of a link that has been pasted.
    Link(std::sync::Arc<Level>),
    Unsaved(LeaveAction),
    Overwrite(LevelLocation, Option<LeaveAction>),
    /// The level's name and the store's of each draft.
    Recover(Vec<(String, String)>),
    /// Asks whether to discard a draft, given its level's name and its name in the store.
    Discard(String, String),
}

/// Something that would leave the level behind.
#[derive(Debug, Clone, PartialEq)]
pub(in crate::editor) enum LeaveAction {
    /// A level, or a new one.
    Open(Option<Level>, Option<LevelLocation>),
    /// To choose a file to open.
    Choose,
    Leave,
}

/// Ends the stroke, so that each choice in a dialog is undone by itself.
pub(super) fn end_stroke(world: &mut World) {
    world.resource_mut::<Editor>().document.end_stroke();
    world.get_resource_mut::<Dialog>().iter_mut().for_each(DetectChangesMut::set_changed);
}
