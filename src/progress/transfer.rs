//! Exporting and importing a save, and backing up and restoring everything.

use bevy::prelude::*;

use super::backup::Backup;
use super::save::Save;
use super::saved_game::Progress;
use super::slot::Slot;
use crate::platform::{Notice, Storage, exchange};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import).add_observer(restore);
}

/// Adds the text of a save file to a slot. Nothing that the slot has earned is lost.
#[derive(Event, Debug, Clone)]
pub struct Import {
    /// The slot.
    pub slot: Slot,
    /// The text.
    pub text: String,
}

/// Adds the text of a backup to all that is stored. Nothing that is there is lost.
#[derive(Event, Debug, Clone)]
pub struct Restore(pub String);

/// Exports the game being played, as it is in memory.
pub(crate) fn ask_to_export_progress(world: &mut World) {
    let progress = world.resource::<Progress>();
    ask_to_export(world, progress.slot.unwrap_or(Slot::ALL[0]), &progress.save.clone());
}

pub(crate) fn ask_to_back_up(world: &mut World) {
    match Backup::of(world).to_file() {
        Ok(text) => exchange::save_file(world, "super-plumber-backup.ron".into(), text, |world, _| {
            world.trigger(Notice("Everything is backed up.".into()))
        }),
        Err(cause) => world.trigger(Notice(format!("No backup could be made: {cause}."))),
    }
}

pub(crate) fn ask_to_restore(world: &mut World) {
    exchange::open_file(world, "Restore a backup", |world, file| world.trigger(Restore(file.text)));
}

fn restore(restore: On<Restore>, mut commands: Commands) {
    let backup = Backup::from_ron(&restore.0);
    commands.queue(move |world: &mut World| {
        let text = match backup.map(|backup| backup.restore(world)).as_deref() {
            Ok([]) => "The backup is restored. All that was here is still here.".into(),
            Ok(failures @ [first, ..]) => format!("Files not restored: {}. The first is {first}.", failures.len()),
            Err(cause) => format!("The backup cannot be restored: {cause}."),
        };
        world.trigger(Notice(text));
    });
}

pub(crate) fn ask_to_export(world: &mut World, slot: Slot, save: &Save) {
    let name = format!("super-plumber-save-{}.ron", slot.number());
    exchange::save_file(world, name, save.to_ron(), |world, _| world.trigger(Notice("The save is exported.".into())));
}

pub(crate) fn ask_to_import(world: &mut World, slot: Slot) {
    exchange::open_file(world, "Import a save", move |world, file| world.trigger(Import { slot, text: file.text }));
}

fn import(import: On<Import>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let done = format!("The file is imported into save {}, which keeps the further place.", import.slot.number());
    let outcome = Save::from_ron(&import.text).map_err(|cause| cause.to_string());
    let outcome =
        outcome.and_then(|mut save| import.slot.write(&mut save, &mut **storage).map_err(|error| error.to_string()));
    commands.trigger(Notice(match outcome {
        Ok(set_aside) => set_aside.map_or(done, |it| it.to_string()),
        Err(cause) => format!("The file cannot be imported: {cause}."),
    }));
}
