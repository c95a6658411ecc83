//! The editor's dialogs. Each is a menu that is made again from the level after every choice.

mod dialog;
mod facts;
mod line;
mod menus;
mod page;
mod things;
mod typing;

use bevy::prelude::*;

pub(super) use dialog::{Dialog, LeaveAction};
pub(super) use typing::Typing;

use super::tool_state::ToolState;
use crate::screens::Screen;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((typing::plugin, page::plugin)).add_systems(OnExit(Screen::Editor), close);
}

pub(super) fn open(world: &mut World, dialog: Dialog) {
    world.resource_scope(|world, mut tools: Mut<'_, ToolState>| tools.close_the_stroke(&mut world.resource_mut()));
    world.insert_resource(dialog);
}

pub(super) fn close(world: &mut World) {
    world.remove_resource::<Dialog>();
}
