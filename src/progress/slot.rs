//! The places that a save is kept in.

use std::io;

use super::campaign_position::CampaignPosition;
use super::save::{Save, SaveError};
use crate::level::Campaign;
use crate::platform::Store;

/// One of the places for a save.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Slot(u8, Option<u64>);

/// A save that could not be opened has been moved out of the way.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("The old save is kept as {name}, because it cannot be opened: {cause}.")]
pub struct SetAside {
    /// Its new name.
    pub name: String,
    /// Why it could not be opened.
    pub cause: SaveError,
}

/// Why a game was not stored.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unwritten {
    #[error("the slot has been erased")]
    Erased,
    #[error(transparent)]
    Failed(#[from] io::Error),
}

impl Slot {
    /// The slots of the game's own campaign.
    pub const ALL: [Self; 3] = [Self(1, None), Self(2, None), Self(3, None)];

    /// The slot that a pack has to itself.
    pub fn of_pack(pack: &Campaign, store: &mut dyn Store) -> Self {
        Self(1, Some(super::pack_list::number_of(pack, store)))
    }

    /// The slot with a [name](Self::name).
    pub(super) fn named(name: &str) -> Option<Self> {
        let number = name.strip_prefix("saves/pack-").and_then(|rest| u64::from_str_radix(rest.get(..16)?, 16).ok());
        Self::ALL.into_iter().chain([Self(1, number)]).find(|slot| slot.name() == name)
    }

    /// The slot's number, from 1.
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

    /// Adds a save from elsewhere to what is there. The better of each record is kept, and the further place.
    pub fn write(self, save: &mut Save, store: &mut dyn Store) -> io::Result<Option<SetAside>> {
        self.update(save, &mut None, CampaignPosition::FIRST, store).map_err(io::Error::other)
    }

    /// Stores a game of the campaign that a position is in. `seen` is what this copy of the game last had in the slot.
    ///
    /// The game first takes in what other copies have added since. If they have moved the bookmark too, the further
    /// one is stored. What is there and cannot be opened is kept under another name.
    pub(super) fn update(
        self,
        save: &mut Save,
        seen: &mut Option<Save>,
        position: CampaignPosition,
        store: &mut dyn Store,
    ) -> Result<Option<SetAside>, Unwritten> {
        let _lock = store.lock()?;
        let (stored, set_aside) = match self.read(store) {
            Ok(stored) if seen.as_ref().is_some_and(|seen| !stored.as_ref().is_some_and(|it| it.includes(seen))) => {
                return Err(Unwritten::Erased);
            }
            Ok(stored) => (stored, None),
            Err(cause) => {
                let name = store.set_aside(&self.name())?;
                *seen = None;
                (None, Some(SetAside { name, cause }))
            }
        };
        let before = seen.as_ref().map(|seen| seen.bookmark.clone());
        let theirs = stored.as_ref().map(|it| it.bookmark.clone()).filter(|theirs| Some(theirs) != before.as_ref());
        let theirs = theirs
            .filter(|theirs| Some(&save.bookmark) == before.as_ref() || !save.bookmark.is_beyond(theirs, position));
        save.absorb(stored.unwrap_or_default());
        let written = Save { bookmark: theirs.unwrap_or_else(|| save.bookmark.clone()), ..save.clone() };
        let text = written.to_ron();
        if text.len() > Save::LIMIT {
            return Err(io::Error::other(format!("a save has at most {} MiB", Save::LIMIT >> 20)).into());
        }
        store.write(&self.name(), &text)?;
        // While theirs stands it must go on counting as a change, or the next write would replace it.
        let bookmark =
            if written.bookmark == save.bookmark { written.bookmark.clone() } else { before.unwrap_or_default() };
        *seen = Some(Save { bookmark, ..written });
        Ok(set_aside)
    }

    /// Empties it. What cannot be opened is only set aside.
    pub fn erase(self, store: &mut dyn Store) -> io::Result<()> {
        let _lock = store.lock()?;
        match self.read(store) {
            Ok(None) => Ok(()),
            Ok(Some(_)) => store.remove(&self.name()),
            Err(_) => store.set_aside(&self.name()).map(drop),
        }
    }
}
