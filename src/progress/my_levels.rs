//! "My levels": the player's own levels and packs, in the store's folder `levels`.

use std::io;
use std::path::PathBuf;

use crate::level::Level;
use crate::platform::exchange::File;
use crate::platform::{Store, storage};

pub(crate) const FOLDER: &str = "levels";

/// Where a level is kept.
#[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum LevelLocation {
    /// Among "My levels", in a file of this name.
    #[serde(rename = "Shelf")]
    MyLevels(String),
    /// In this file.
    File(PathBuf),
}

impl LevelLocation {
    /// A place among "My levels" that is named after a level, and not in use.
    pub fn vacant(level: &Level, store: &dyn Store) -> Self {
        let (stem, taken) = (level.file_stem(), store.list(FOLDER));
        let mut names =
            (1..).map(|number| if number == 1 { format!("{stem}.ron") } else { format!("{stem}-{number}.ron") });
        Self::MyLevels(names.find(|name| taken.iter().all(|taken| taken.to_lowercase() != *name)).unwrap_or_default())
    }

    /// The name of its file.
    pub fn name(&self) -> String {
        match self {
            Self::MyLevels(name) => name.clone(),
            Self::File(path) => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    fn in_store(&self) -> String {
        format!("{FOLDER}/{}", self.name())
    }

    /// Its path, unless it is in a browser.
    pub fn path(&self, store: &dyn Store) -> Option<PathBuf> {
        match self {
            Self::MyLevels(_) => store.path_of(&self.in_store()),
            Self::File(path) => Some(path.clone()),
        }
    }

    /// What is there, if anything is.
    pub fn read(&self, store: &dyn Store) -> io::Result<Option<File>> {
        let text = match self {
            Self::MyLevels(_) => store.read(&self.in_store())?,
            Self::File(path) => storage::read_file(path)?,
        };
        Ok(text.map(|text| File { name: self.name(), text, path: self.path(store) }))
    }

    /// Replaces what is there.
    pub fn write(&self, store: &mut dyn Store, text: &str) -> io::Result<()> {
        match self {
            Self::MyLevels(_) => store.write(&self.in_store(), text),
            Self::File(path) => storage::write_file(path, text),
        }
    }

    /// Deletes a level from "My levels".
    pub(crate) fn remove(&self, store: &mut dyn Store) -> io::Result<()> {
        store.remove(&self.in_store())
    }
}
