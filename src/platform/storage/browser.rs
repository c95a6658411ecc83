//! The browser's local storage as a store.

use std::io;
use std::path::Path;

use wasm_bindgen::prelude::*;

use super::{Storage, Store};

#[wasm_bindgen(js_namespace = localStorage)]
extern "C" {
    #[wasm_bindgen(catch, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = setItem)]
    fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = removeItem)]
    fn remove_item(key: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch, js_name = key)]
    fn key_at(index: u32) -> Result<Option<String>, JsValue>;
}

#[wasm_bindgen(js_namespace = plumberPage)]
extern "C" {
    #[wasm_bindgen(js_name = askToPersist)]
    fn ask_to_persist();
    #[wasm_bindgen(js_name = isPersistenceRefused)]
    fn is_persistence_refused() -> bool;
}

pub(crate) fn read_file(_: &Path) -> io::Result<Option<String>> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn write_file(_: &Path, _: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

struct Browser;

impl Storage {
    /// The browser's local storage.
    pub fn lasting() -> Self {
        Self(Box::new(Browser))
    }
}

fn key(name: &str) -> String {
    format!("super-plumber/{name}")
}

fn refused(_: JsValue) -> io::Error {
    io::Error::other("the browser's storage is full or switched off")
}

impl Store for Browser {
    /// Storage that is switched off holds nothing.
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(get_item(&key(name)).ok().flatten())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        ask_to_persist();
        set_item(&key(name), text).map_err(refused)
    }

    fn is_lasting(&self) -> bool {
        !is_persistence_refused()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        super::names_within(&key(folder), (0..).map_while(|index| key_at(index).ok().flatten()))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        remove_item(&key(name)).map_err(refused)
    }
}
