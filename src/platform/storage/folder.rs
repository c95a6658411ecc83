//! A folder as a store.

use std::any::Any;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::{Storage, Store};
use crate::files;
use crate::level::{limits, read_text};

/// A collection keeps this many texts and bytes. It only ever removes files with its own ending, so one that the player
/// has renamed or put there stays.
const COLLECTED: (usize, u64) = (500, 16 << 20);
const COLLECTED_ENDING: &str = ".recent.ron";

impl Storage {
    /// The game's folder within the platform's data folder.
    pub fn lasting() -> Self {
        dirs::data_dir().map_or_else(Self::default, |data| Self(Box::new(data.join("super-plumber"))))
    }
}

pub(crate) fn read_file(path: &Path) -> io::Result<Option<String>> {
    let read = || read_text(path, 2 * limits::FILE_BYTES).map_err(|error| io::Error::other(error.without_file()));
    path.try_exists()?.then(read).transpose()
}

pub(crate) fn write_file(path: &Path, text: &str) -> io::Result<()> {
    in_its_folder(path, |path| files::write_for_good(path, text))
}

fn in_its_folder(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    // The error's own text would be mostly the name of a temporary file.
    write(path).map_err(|error| error.kind().into())
}

impl Store for PathBuf {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        read_file(&self.join(name))
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        write_file(&self.join(name), text)
    }

    fn write_unsynced(&mut self, name: &str, text: &str) -> io::Result<()> {
        in_its_folder(&self.join(name), |path| files::write_whole(path, |file| file.write_all(text.as_bytes())))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.join(folder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
        names.sort_unstable();
        names
    }

    fn path_of(&self, name: &str) -> Option<PathBuf> {
        Some(self.join(name))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.join(name))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.join(from), self.join(to))
    }

    /// The system lets go of the lock if the game is killed.
    fn lock(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self)?;
        let file = File::create(self.join("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn archive(&mut self, collection: &str, text: &str) -> io::Result<()> {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.write_unsynced(&format!("{collection}/{}{COLLECTED_ENDING}", time.as_micros()), text)?;
        let mut bytes = 0;
        let newest_first = self.list(collection).into_iter().rev().filter(|name| name.ends_with(COLLECTED_ENDING));
        for (count, path) in newest_first.map(|name| self.join(collection).join(name)).enumerate() {
            bytes += path.metadata().map_or(0, |facts| facts.len());
            if count >= COLLECTED.0 || (count > 0 && bytes > COLLECTED.1) {
                // Another copy of the game may have removed it first.
                _ = fs::remove_file(path);
            }
        }
        Ok(())
    }
}
