//! Exporting and importing a save.

use bevy::prelude::*;

use super::{Save, Slot};
use crate::app::ui::Notice;
use crate::app::{Storage, exchange};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import);
}

/// Adds the text of a save file to a slot. Nothing that the slot has earned is lost.
#[derive(Event, Debug, Clone)]
pub struct Import {
    /// The slot.
    pub slot: Slot,
    /// The text.
    pub text: String,
}

pub(in crate::app) fn ask_to_export(world: &mut World, slot: Slot, save: &Save) {
    let name = format!("super-plumber-save-{}.ron", slot.number());
    exchange::save_file(world, name, save.to_ron(), |world, _| world.trigger(Notice("The save is exported.".into())));
}

pub(in crate::app) fn ask_to_import(world: &mut World, slot: Slot) {
    exchange::open_file(world, "Import a save", move |world, file| world.trigger(Import { slot, text: file.text }));
}

fn import(import: On<Import>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let done = format!("The file is imported into save {}.", import.slot.number());
    let outcome = Save::from_ron(&import.text)
        .map_err(|cause| format!("The file cannot be imported, because {cause}."))
        .and_then(|mut save| import.slot.write_and_report(&mut save, &mut **storage));
    commands.trigger(Notice(outcome.map_or_else(|failure| failure, |remark| remark.unwrap_or(done))));
}
