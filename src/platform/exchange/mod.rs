//! Files and text to and from the world outside: dialogs, drops and the clipboard, or a browser's versions of them.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod request;

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::tasks::futures::now_or_never;

pub(crate) use backend::{ask_for_link, copy, needs_an_address, own_address};
#[cfg(feature = "editor")]
pub(crate) use backend::{ask_for_text, mark_editor_in_address};
#[cfg(target_family = "wasm")]
use browser as backend;
#[cfg(not(target_family = "wasm"))]
use desktop as backend;
pub(crate) use request::{EDITOR_ADDRESS, LIMIT};
pub use request::{File, OpenRequest};

use self::request::Answer;

use super::notice::Notice;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(backend::plugin).add_systems(Update, finish_dialogs);
}

type Callback = Box<dyn FnOnce(&mut World) + Send>;

#[derive(Component)]
struct Dialog(Mutex<Pin<Box<dyn Future<Output = Answer<Callback>> + Send>>>);

/// Opens a dialog, unless one is open.
fn ask<T: Send + 'static>(
    world: &mut World,
    dialog: impl Future<Output = Answer<T>> + Send + 'static,
    then: impl FnOnce(&mut World, T) + Send + 'static,
) {
    let with_callback =
        async { Some(dialog.await?.map(|answer| Box::new(|world: &mut World| then(world, answer)) as Callback)) };
    if world.query::<&Dialog>().iter(world).next().is_none() {
        world.spawn((Name::new("File dialog"), Dialog(Mutex::new(Box::pin(with_callback)))));
    }
}

/// Has the player choose a file to read.
pub(crate) fn open_file(world: &mut World, title: &'static str, then: impl FnOnce(&mut World, File) + Send + 'static) {
    ask(world, backend::open(title), then);
}

/// Has the player choose where a text is written. `then` is told where, except in a browser.
pub(crate) fn save_file(
    world: &mut World,
    name: String,
    text: String,
    then: impl FnOnce(&mut World, Option<PathBuf>) + Send + 'static,
) {
    ask(world, backend::save(name, text), then);
}

fn finish_dialogs(mut dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    for (entity, mut dialog) in &mut dialogs {
        let Some(answer) = dialog.0.get_mut().ok().and_then(now_or_never) else { continue };
        commands.entity(entity).despawn();
        match answer {
            Some(Ok(callback)) => commands.queue(callback),
            Some(Err(cause)) => commands.trigger(Notice(format!("That did not work: {cause}."))),
            None => commands.trigger(Notice("No file was chosen.".into())),
        }
    }
}
