//! A folder as a store.

use std::any::Any;
use std::fs::{self, File};
use std::io;
use std::path::PathBuf;
use std::time::{SystemTime, UNIX_EPOCH};

use super::{Storage, Store};
use crate::level::{limits, read_text};

impl Storage {
    /// The game's folder within the platform's data folder.
    pub fn lasting() -> Self {
        dirs::data_dir().map_or_else(Self::default, |data| Self(Box::new(data.join("super-plumber"))))
    }
}

impl Store for PathBuf {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        let path = self.join(name);
        path.try_exists()?.then(|| read_text(&path, 2 * limits::FILE_BYTES).map_err(io::Error::other)).transpose()
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let path = self.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self))?;
        // The error's own text would be mostly the name of a temporary file.
        crate::files::write_whole(&path, |file| file.write_all(text.as_bytes())).map_err(|error| error.kind().into())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.join(name))
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.join(from), self.join(to))
    }

    /// The system lets go of the lock if the game is killed.
    fn take_turn(&mut self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self)?;
        let file = File::create(self.join("lock"))?;
        file.lock()?;
        Ok(Box::new(file))
    }

    fn archive(&mut self, collection: &str, text: &str) -> io::Result<()> {
        let time = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        self.write(&format!("{collection}/{}.ron", time.as_micros()), text)
    }
}
