//! Uploads, downloads, drops, the clipboard and the page's address, by way of `web/exchange.mjs`.

use std::path::PathBuf;
use std::task::Poll;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::request::{Answer, File, LIMIT, OpenRequest};
use crate::level::not_utf8;
use crate::platform::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    listen(LIMIT);
    app.add_systems(Update, take_arrivals);
}

#[wasm_bindgen(module = "/web/exchange.mjs")]
extern "C" {
    fn listen(limit: usize);
    fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = askForFile)]
    fn ask_for_file();
    #[wasm_bindgen(js_name = takeChoice)]
    fn take_choice() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = takeArrival)]
    fn take_arrival() -> Option<Vec<String>>;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, done: &str);
    #[wasm_bindgen(js_name = askForLink)]
    fn show_link_box();
    #[cfg(feature = "editor")]
    #[wasm_bindgen(js_name = setFragment)]
    fn set_fragment(fragment: &str, is_wanted: bool);
    #[wasm_bindgen(js_name = isFramed)]
    fn is_framed() -> bool;
    #[cfg(feature = "editor")]
    #[wasm_bindgen(js_name = askForText)]
    fn prompt(title: &str, text: &str) -> Option<String>;
    fn address() -> String;
}

/// The page gives a kind, a name and a text.
fn read(parts: Vec<String>) -> Answer<OpenRequest> {
    let [kind, name, text] = parts.try_into().ok()?;
    match &*kind {
        "text" => Some(Ok(OpenRequest::Text(text))),
        "file" if text.contains(char::REPLACEMENT_CHARACTER) => Some(Err(not_utf8(&text).in_file(name).to_string())),
        "file" => Some(Ok(OpenRequest::File(File { name, text, path: None }))),
        "failure" => Some(Err(text)),
        _ => None,
    }
}

pub(super) async fn open(_title: &'static str) -> Answer<File> {
    ask_for_file();
    // Dialogs are polled every frame, so nothing has to wake this.
    match read(std::future::poll_fn(|_| take_choice().map_or(Poll::Pending, Poll::Ready)).await)? {
        Ok(OpenRequest::File(file)) => Some(Ok(file)),
        Ok(_) => None,
        Err(cause) => Some(Err(cause)),
    }
}

pub(super) async fn save(name: String, text: String) -> Answer<Option<PathBuf>> {
    download(&name, &text);
    Some(Ok(None))
}

fn take_arrivals(mut commands: Commands) {
    let Some(parts) = take_arrival() else { return };
    if let [kind, _, text] = &parts[..]
        && kind == "notice"
    {
        return commands.trigger(Notice(text.clone()));
    }
    match read(parts) {
        Some(Ok(request)) => commands.trigger(request),
        Some(Err(cause)) => commands.trigger(Notice::cannot_open(cause)),
        None => {}
    }
}

/// The page gives the notice once the browser has agreed, and otherwise shows the text to copy by hand.
pub(crate) fn copy(_: &mut World, text: &str, done: String) {
    copy_text(text, &done);
}

/// Has the player paste a link.
pub(crate) fn ask_for_link(_: &mut World) {
    show_link_box();
}

/// Asks in the browser's own box, which brings up a phone's keyboard. The answer is none if that is cancelled.
#[cfg(feature = "editor")]
pub(crate) fn ask_for_text(title: &str, text: &str) -> Option<Option<String>> {
    Some(prompt(title, text))
}

/// The address of the page.
pub(crate) fn own_address() -> Option<String> {
    Some(address())
}

/// A frame's own address may be one that its host does not mean to be opened, so the player can give another.
pub(crate) fn needs_an_address() -> bool {
    is_framed()
}

/// Puts the editor's fragment in the page's address, or takes it out.
#[cfg(feature = "editor")]
pub(crate) fn mark_editor_in_address(is_open: bool) {
    set_fragment(super::EDITOR_ADDRESS, is_open);
}
