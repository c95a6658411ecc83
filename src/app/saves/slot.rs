//! The places that a save is kept in.

use bevy::prelude::*;

use super::{Save, SaveError};
use crate::app::Store;

/// One of the places for a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot(u8, Option<u64>);

/// A save that could not be opened has been moved out of the way.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SetAside {
    /// Its new name.
    pub name: String,
    /// Why it could not be opened.
    pub cause: SaveError,
}

impl Slot {
    /// Those of the game's own campaign.
    pub const ALL: [Self; 3] = [Self(1, None), Self(2, None), Self(3, None)];

    /// The one that a pack of this name has to itself.
    pub fn of_pack(name: &str) -> Self {
        Self(1, Some(crate::sim::state::stable_hash(name)))
    }

    /// From 1.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// The name of its text in a store.
    pub fn name(self) -> String {
        self.1.map_or_else(|| format!("saves/slot-{}.ron", self.0), |pack| format!("saves/pack-{pack:016x}.ron"))
    }

    /// What is in it, if anything is.
    pub fn read(self, store: &dyn Store) -> Result<Option<Save>, SaveError> {
        let text = store.read(&self.name()).map_err(|error| SaveError::Damaged(error.to_string()))?;
        text.as_deref().map(Save::from_ron).transpose()
    }

    /// Stores a save, which first takes in what is there, since another copy of the game may have added to that.
    /// If what is there cannot be opened, it is kept under another name.
    pub fn write(self, save: &mut Save, store: &mut dyn Store) -> std::io::Result<Option<SetAside>> {
        let _turn = store.take_turn()?;
        let mut set_aside = None;
        match self.read(store) {
            Ok(stored) => save.absorb(stored.unwrap_or_default()),
            Err(cause) => set_aside = Some(SetAside { name: store.set_aside(&self.name())?, cause }),
        }
        store.write(&self.name(), &save.to_ron())?;
        Ok(set_aside)
    }

    /// Empties it. What cannot be opened is only set aside.
    pub fn erase(self, store: &mut dyn Store) -> std::io::Result<()> {
        let _turn = store.take_turn()?;
        match self.read(store) {
            Ok(None) => Ok(()),
            Ok(Some(_)) => store.remove(&self.name()),
            Err(_) => store.set_aside(&self.name()).map(drop),
        }
    }

    /// Stores a save, and says what the player needs to know about that, if anything.
    pub(in crate::app) fn write_and_report(
        self,
        save: &mut Save,
        store: &mut dyn Store,
    ) -> Result<Option<String>, String> {
        let number = self.0;
        match self.write(save, store) {
            Ok(None) => Ok(None),
            Ok(Some(SetAside { name, cause })) => {
                Ok(Some(format!("The old save {number} is kept as {name}, because {cause}.")))
            }
            Err(error) => Err(format!("Could not save: {error}. The last good save is still there.")),
        }
    }
}
