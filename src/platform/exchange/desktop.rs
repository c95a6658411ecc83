//! The system's dialogs and clipboard, and files dropped on the window.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use rfd::AsyncFileDialog;

use super::request::{Answer, File, LIMIT, OpenRequest};
use crate::level::{Campaign, read_text};
use crate::platform::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FileDragAndDrop>().add_systems(Update, take_drops);
}

fn read(path: &Path) -> Result<File, String> {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let text = read_text(path, LIMIT).map_err(|error| error.in_file(&name).to_string())?;
    Ok(File { name, text, path: Some(path.into()) })
}

pub(super) async fn open(title: &'static str) -> Answer<File> {
    let dialog = AsyncFileDialog::new().set_title(title).add_filter("Super Plumber", &["ron", "txt", "RON", "TXT"]);
    Some(read(dialog.pick_file().await?.path()))
}

/// The dialog asks before it names a file that exists.
pub(super) async fn save(name: String, text: String) -> Answer<Option<PathBuf>> {
    let file = AsyncFileDialog::new().set_file_name(name).save_file().await?;
    let written = crate::files::write_for_good(file.path(), &text);
    Some(written.map(|()| Some(file.path().into())).map_err(|error| error.kind().to_string()))
}

fn take_drops(mut drops: MessageReader<FileDragAndDrop>, mut commands: Commands) {
    for drop in drops.read() {
        let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop else { continue };
        match Campaign::folder_of(path)
            .map_or_else(|| read(path).map(OpenRequest::File), |pack| Ok(OpenRequest::Pack(pack.into())))
        {
            Ok(request) => commands.trigger(request),
            Err(cause) => commands.trigger(Notice(cause)),
        }
    }
}

/// On X11 what was copied lasts only as long as this does.
#[derive(Resource)]
struct Clipboard(arboard::Clipboard);

fn clipboard(world: &mut World) -> Result<Mut<'_, Clipboard>, arboard::Error> {
    if !world.contains_resource::<Clipboard>() {
        world.insert_resource(Clipboard(arboard::Clipboard::new()?));
    }
    Ok(world.resource_mut())
}

/// Puts a text on the clipboard, and gives a notice if that worked.
pub(crate) fn copy(world: &mut World, text: &str, done: String) {
    let copied = clipboard(world).and_then(|mut clipboard| clipboard.0.set_text(text));
    world.trigger(Notice(copied.map_or_else(|error| format!("The link could not be copied: {error}"), |()| done)));
}

/// Takes what is on the clipboard.
pub(crate) fn ask_for_link(world: &mut World) {
    let text = clipboard(world).and_then(|mut clipboard| clipboard.0.get_text()).unwrap_or_default();
    world.trigger(OpenRequest::Text(text));
}

/// A desktop has no keyboard to bring up.
#[cfg(feature = "editor")]
pub(crate) const fn ask_for_text(_title: &str, _text: &str) -> Option<Option<String>> {
    None
}

/// A desktop game has no address of its own.
pub(crate) const fn own_address() -> Option<String> {
    None
}

/// Only the player can say where the game is on the web.
pub(crate) const fn needs_an_address() -> bool {
    true
}

/// A desktop game has no address to mark.
#[cfg(feature = "editor")]
pub(crate) const fn mark_editor_in_address(_is_open: bool) {}
