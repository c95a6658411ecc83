//! Files and text to and from the world outside: dialogs, drops and the clipboard, or a browser's versions of them.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod platform;

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::tasks::futures::now_or_never;

#[cfg(feature = "editor")]
pub(super) use platform::ask_for_text;
pub(super) use platform::{ask_for_link, copy, needs_an_address, own_address};

use super::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(platform::plugin).add_systems(Update, finish_dialogs);
}

/// The most bytes in a file that is dropped or chosen, which is the limit of a backup.
pub(super) const LIMIT: usize = 128 << 20;
/// The fragment that a page has while the editor is open, so that reloading it leads back there.
pub(super) const EDITOR_ADDRESS: &str = "#edit";

/// A file that has been read.
#[derive(Debug, Clone)]
pub struct File {
    /// With its extension.
    pub name: String,
    /// What is in it.
    pub text: String,
    /// Where it is, except in a browser.
    pub path: Option<PathBuf>,
}

/// The player has handed the game something.
#[derive(Event, Debug, Clone)]
pub enum Arrival {
    /// Text, pasted or in the page's address.
    Text(String),
    /// A file.
    File(File),
    /// A pack's folder.
    Pack(PathBuf),
}

/// What came of a dialog: nothing if it was cancelled, and otherwise a result or the cause of a failure.
type Answer<T> = Option<Result<T, String>>;
type Sequel = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Component)]
struct Dialog(Mutex<Pin<Box<dyn Future<Output = Answer<Sequel>> + Send>>>);

/// Opens a dialog, unless one is open.
fn ask<T: Send + 'static>(
    world: &mut World,
    dialog: impl Future<Output = Answer<T>> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let with_sequel =
        async { Some(dialog.await?.map(|answer| Box::new(|world: &mut World| then(world, answer)) as Sequel)) };
    if world.query::<&Dialog>().iter(world).next().is_none() {
        world.spawn((Name::new("File dialog"), Dialog(Mutex::new(Box::pin(with_sequel)))));
    }
}

/// Has the player choose a file to read.
pub(super) fn open_file(world: &mut World, title: &'static str, then: impl FnOnce(&mut World, File) + Send + 'static) {
    ask(world, platform::open(title), then);
}

/// Has the player choose where a text is written. `then` is told where, except in a browser.
pub(super) fn save_file(
    world: &mut World,
    name: String,
    text: String,
    then: impl FnOnce(&mut World, Option<PathBuf>) + Send + 'static,
) {
    ask(world, platform::save(name, text), then);
}

fn finish_dialogs(mut dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    for (entity, mut dialog) in &mut dialogs {
        let Some(answer) = dialog.0.get_mut().ok().and_then(now_or_never) else { continue };
        commands.entity(entity).despawn();
        match answer {
            Some(Ok(sequel)) => commands.queue(sequel),
            Some(Err(cause)) => commands.trigger(Notice(format!("That did not work: {cause}."))),
            None => commands.trigger(Notice("No file was chosen.".into())),
        }
    }
}
