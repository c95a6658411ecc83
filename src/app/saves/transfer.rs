//! Exporting and importing a save: through the system's file dialog, or as a browser's download and upload.

use std::pin::Pin;
use std::sync::Mutex;

use bevy::prelude::*;
use bevy::tasks::futures::now_or_never;

use super::{Save, Slot};
use crate::app::Storage;
use crate::app::ui::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(import).add_systems(Update, finish_dialogs);
}

/// Adds the text of a save file to a slot. Nothing that the slot has earned is lost.
#[derive(Event, Debug, Clone)]
pub struct Import {
    /// The slot.
    pub slot: Slot,
    /// The text.
    pub text: String,
}

/// What came of a dialog that was not cancelled.
enum Answer {
    Exported,
    Opened(Import),
    Failed(String),
}

#[derive(Component)]
pub(in crate::app) struct Dialog(Mutex<Pin<Box<dyn Future<Output = Option<Answer>> + Send>>>);

impl Dialog {
    pub fn to_export(slot: Slot, save: &Save) -> Self {
        let name = format!("super-plumber-save-{}.ron", slot.number());
        Self(Mutex::new(Box::pin(platform::export(name, save.to_ron()))))
    }

    pub fn to_import(slot: Slot) -> Self {
        Self(Mutex::new(Box::pin(async move {
            Some(platform::open().await?.map_or_else(Answer::Failed, |text| Answer::Opened(Import { slot, text })))
        })))
    }
}

fn finish_dialogs(mut dialogs: Query<(Entity, &mut Dialog)>, mut commands: Commands) {
    for (entity, mut dialog) in &mut dialogs {
        let Some(answer) = dialog.0.get_mut().ok().and_then(now_or_never) else { continue };
        commands.entity(entity).despawn();
        match answer {
            Some(Answer::Exported) => commands.trigger(Notice("The save is exported.".into())),
            Some(Answer::Opened(import)) => commands.trigger(import),
            Some(Answer::Failed(cause)) => commands.trigger(Notice(format!("That did not work: {cause}."))),
            None => commands.trigger(Notice("No file was chosen.".into())),
        }
    }
}

fn import(import: On<Import>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let done = format!("The file is imported into save {}.", import.slot.number());
    let outcome = Save::from_ron(&import.text)
        .map_err(|cause| format!("The file cannot be imported, because {cause}."))
        .and_then(|mut save| import.slot.write_and_report(&mut save, &mut **storage));
    commands.trigger(Notice(outcome.map_or_else(|failure| failure, |remark| remark.unwrap_or(done))));
}

#[cfg(not(target_family = "wasm"))]
mod platform {
    use rfd::AsyncFileDialog;

    use super::{Answer, Save};
    use crate::level::{printable, read_text};

    pub async fn export(name: String, text: String) -> Option<Answer> {
        let file = AsyncFileDialog::new().set_title("Export the save").set_file_name(name).save_file().await?;
        let written = crate::files::write_whole(file.path(), |file| file.write_all(text.as_bytes()));
        Some(written.map_or_else(|error| Answer::Failed(error.to_string()), |()| Answer::Exported))
    }

    pub async fn open() -> Option<Result<String, String>> {
        let file = AsyncFileDialog::new().set_title("Import a save").add_filter("Saves", &["ron"]).pick_file().await?;
        Some(read_text(file.path(), Save::LIMIT).map_err(|error| printable(&error.to_string())))
    }
}

/// The functions are those of `web/files.mjs`.
#[cfg(target_family = "wasm")]
mod platform {
    use std::task::Poll;

    use wasm_bindgen::prelude::*;

    use super::{Answer, Save};

    #[wasm_bindgen(module = "/web/files.mjs")]
    extern "C" {
        fn download(name: &str, text: &str);
        #[wasm_bindgen(js_name = askForFile)]
        fn ask_for_file(limit: usize);
        #[wasm_bindgen(js_name = isAsking)]
        fn is_asking() -> bool;
        #[wasm_bindgen(catch, js_name = chosenText)]
        fn chosen_text() -> Result<Option<String>, JsValue>;
    }

    pub async fn export(name: String, text: String) -> Option<Answer> {
        download(&name, &text);
        Some(Answer::Exported)
    }

    pub async fn open() -> Option<Result<String, String>> {
        ask_for_file(Save::LIMIT);
        // Dialogs are polled every frame, so nothing has to wake this.
        std::future::poll_fn(|_| if is_asking() { Poll::Pending } else { Poll::Ready(()) }).await;
        chosen_text().map_err(|error| error.as_string().unwrap_or_default()).transpose()
    }
}
