//! Where the game keeps things between runs: a folder natively, and the browser's storage on the web.

use std::collections::HashMap;

use bevy::prelude::*;

/// Named texts. A name is made of letters, digits, `-`, `.` and `/`, and never of a user's text.
pub trait Store: Send + Sync {
    /// The text last written under a name.
    fn read(&self, name: &str) -> Option<String>;

    /// Replaces a text whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> Result;

    /// Adds a text to a collection that only ever grows. A store with little room leaves it out.
    fn archive(&mut self, _collection: &str, _text: &str) -> Result {
        Ok(())
    }
}

/// The [`Store`] in use. By default it is memory, and forgets.
#[derive(Resource, Deref, DerefMut)]
pub struct Storage(pub Box<dyn Store>);

impl Default for Storage {
    fn default() -> Self {
        Self(Box::new(HashMap::<String, String>::new()))
    }
}

impl Store for HashMap<String, String> {
    fn read(&self, name: &str) -> Option<String> {
        self.get(name).cloned()
    }

    fn write(&mut self, name: &str, text: &str) -> Result {
        self.insert(name.to_owned(), text.to_owned());
        Ok(())
    }
}

#[cfg(not(target_family = "wasm"))]
mod lasting {
    use std::io::Write;
    use std::path::PathBuf;
    use std::time::{SystemTime, UNIX_EPOCH};

    use bevy::prelude::Result;

    use super::{Storage, Store};

    impl Storage {
        /// The game's folder within the platform's data folder.
        pub fn lasting() -> Self {
            dirs::data_dir().map_or_else(Self::default, |data| Self(Box::new(data.join("super-plumber"))))
        }
    }

    impl Store for PathBuf {
        fn read(&self, name: &str) -> Option<String> {
            std::fs::read_to_string(self.join(name)).ok()
        }

        fn write(&mut self, name: &str, text: &str) -> Result {
            let path = self.join(name);
            let folder = path.parent().unwrap_or(self);
            std::fs::create_dir_all(folder)?;
            let mut draft = tempfile::NamedTempFile::new_in(folder)?;
            draft.write_all(text.as_bytes())?;
            draft.as_file().sync_all()?;
            draft.persist(path)?;
            Ok(())
        }

        fn archive(&mut self, collection: &str, text: &str) -> Result {
            self.write(&format!("{collection}/{}.ron", SystemTime::now().duration_since(UNIX_EPOCH)?.as_micros()), text)
        }
    }
}

#[cfg(target_family = "wasm")]
mod lasting {
    use bevy::prelude::Result;
    use wasm_bindgen::prelude::*;

    use super::{Storage, Store};

    #[wasm_bindgen(js_namespace = localStorage)]
    extern "C" {
        #[wasm_bindgen(catch, js_name = getItem)]
        fn get_item(key: &str) -> Result<Option<String>, JsValue>;
        #[wasm_bindgen(catch, js_name = setItem)]
        fn set_item(key: &str, value: &str) -> Result<(), JsValue>;
    }

    struct Browser;

    impl Storage {
        /// The browser's local storage.
        pub fn lasting() -> Self {
            Self(Box::new(Browser))
        }
    }

    impl Store for Browser {
        fn read(&self, name: &str) -> Option<String> {
            get_item(&format!("super-plumber/{name}")).ok().flatten()
        }

        fn write(&mut self, name: &str, text: &str) -> Result {
            Ok(set_item(&format!("super-plumber/{name}"), text)
                .map_err(|_| "the browser's storage is full or switched off")?)
        }
    }
}
