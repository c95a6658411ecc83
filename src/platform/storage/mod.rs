//! Where the game keeps things between runs: a folder natively, and the browser's storage on the web.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod folder;

use std::any::Any;
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;

use bevy::prelude::*;

#[cfg(target_family = "wasm")]
pub(crate) use browser::{read_file, write_file};
#[cfg(not(target_family = "wasm"))]
pub(crate) use folder::{read_file, write_file};

/// Named texts. A name is a relative path with `/`, and has a user's text only by way of `Level::file_stem`.
pub trait Store: Send + Sync {
    /// The text last written under a name, if one was.
    fn read(&self, name: &str) -> io::Result<Option<String>>;

    /// Replaces a text whole or not at all.
    fn write(&mut self, name: &str, text: &str) -> io::Result<()>;

    /// Replaces a text without waiting for the disk, for one that is written often.
    fn write_unsynced(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.write(name, text)
    }

    /// The sorted names of what is directly within a folder.
    fn list(&self, _folder: &str) -> Vec<String> {
        Vec::new()
    }

    /// The file that has a name, if the store is on a disk.
    fn path_of(&self, _name: &str) -> Option<PathBuf> {
        None
    }

    /// Forgets a text.
    fn remove(&mut self, name: &str) -> io::Result<()>;

    /// Gives whatever is under a name another one, even if it cannot be read.
    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from)?.ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &text)?;
        self.remove(from)
    }

    /// Moves whatever is under a name to one that is not in use, and returns that.
    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        const MOST_KEPT: u32 = 1000;
        let mut names = (1..=MOST_KEPT).map(|number| format!("{name}.kept-{number}"));
        let free = names.find(|name| matches!(self.read(name), Ok(None)));
        let free = free.ok_or_else(|| io::Error::other("the storage cannot be read"))?;
        self.rename(name, &free)?;
        Ok(free)
    }

    /// Waits until no other copy of the game holds the lock, and keeps them waiting until the result is dropped.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    /// Whether what it holds stays until the player removes it. A browser may refuse to promise that.
    fn is_lasting(&self) -> bool {
        true
    }

    /// Adds a text to a collection that keeps only its newest. A store with little room leaves it out.
    fn archive(&mut self, _collection: &str, _text: &str) -> io::Result<()> {
        Ok(())
    }
}

/// The [`Store`] in use. By default it is memory, and forgets.
#[derive(Resource)]
pub struct Storage(pub Box<dyn Store>);

impl std::ops::Deref for Storage {
    type Target = dyn Store;
    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl std::ops::DerefMut for Storage {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Default for Storage {
    fn default() -> Self {
        Self(Box::new(HashMap::<String, String>::new()))
    }
}

impl Store for HashMap<String, String> {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(self.get(name).cloned())
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.insert(name.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        HashMap::remove(self, name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        names_within(folder, self.keys())
    }
}

/// The sorted rest of those names that begin with a folder.
fn names_within(folder: &str, names: impl IntoIterator<Item: AsRef<str>>) -> Vec<String> {
    let within = |name: &str| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
    let mut names: Vec<String> = names.into_iter().filter_map(|name| within(name.as_ref())).collect();
    names.sort_unstable();
    names
}
