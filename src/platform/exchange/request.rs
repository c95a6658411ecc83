//! What the player hands the game to open.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use crate::level::{Level, LevelError, limits};

/// The most bytes in a file that is dropped or chosen, which is the limit of a backup.
pub(crate) const LIMIT: usize = 128 << 20;
/// The fragment that a page has while the editor is open, so that reloading it leads back there.
pub(crate) const EDITOR_ADDRESS: &str = "#edit";

/// A file that has been read.
#[derive(Debug, Clone)]
pub struct File {
    /// The file's name, with its extension.
    pub name: String,
    /// What is in it.
    pub text: String,
    /// Where it is, except in a browser.
    pub path: Option<PathBuf>,
}

impl File {
    /// The level in it, which may have mistakes if `from_ron` allows them.
    pub(crate) fn level(&self, from_ron: fn(&str) -> Result<Level, LevelError>) -> Result<Level, LevelError> {
        let name = Path::new(&self.name);
        let level = if self.text.len() > limits::FILE_BYTES {
            Err(LevelError::new(format!("the file is larger than {} MiB", limits::FILE_BYTES >> 20)))
        } else if self.is_text_level() {
            Level::from_text(&self.text, &name.file_stem().unwrap_or_default().to_string_lossy())
        } else {
            from_ron(&self.text)
        };
        level.map_err(|error| error.in_file(&self.name))
    }

    pub(crate) fn is_text_level(&self) -> bool {
        self.name.to_lowercase().ends_with(".txt")
    }
}

/// The player has handed the game something.
#[derive(Event, Debug, Clone)]
pub enum OpenRequest {
    /// Text, pasted or in the page's address.
    Text(String),
    /// A file.
    File(File),
    /// A pack's folder.
    Pack(PathBuf),
}

/// What came of a dialog: nothing if it was cancelled, and otherwise a result or the cause of a failure.
pub(super) type Answer<T> = Option<Result<T, String>>;
