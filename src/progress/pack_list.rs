//! Which save belongs to which pack. A pack is known again after it has been renamed, moved or edited, and two that
//! have one name are kept apart. `docs/saves.md` has the format.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::level::{Campaign, plain_lines};
use crate::platform::Store;
use crate::sim::state::stable_hash;

pub(super) const NAME: &str = "saves/packs.ron";
const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PackList {
    version: u32,
    packs: Vec<Entry>,
}

/// A pack as it was when it was last opened.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The number in the name of its save.
    save: u64,
    folder: String,
    name: String,
    /// Digests of the ids of its levels, and of their tiles.
    ids: u64,
    tiles: u64,
}

impl PackList {
    fn from_ron(text: &str) -> Option<Self> {
        ron::from_str::<Self>(&plain_lines(text)).ok().filter(|list| list.version == VERSION)
    }

    /// Changes the stored list. One that cannot be read is kept under another name.
    fn change(store: &mut dyn Store, change: impl FnOnce(&mut Vec<Entry>)) -> io::Result<()> {
        let _lock = store.lock();
        let stored = store.read(NAME).map_or(Some(None), |text| text.map(|text| Self::from_ron(&text)));
        let is_unreadable = matches!(stored, Some(None));
        let mut list = stored.flatten().unwrap_or(Self { version: VERSION, packs: Vec::new() });
        change(&mut list.packs);
        if is_unreadable {
            store.set_aside(NAME)?;
        }
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
        store.write(NAME, &(ron::ser::to_string_pretty(&list, style).map_err(io::Error::other)? + "\n"))
    }
}

/// The number of a pack's save. A pack that is new to the list has the digest of its name, unless another has that.
pub(super) fn number_of(pack: &Campaign, store: &mut dyn Store) -> u64 {
    let levels: Vec<_> = pack.ids().filter_map(|id| pack.level(id)).collect();
    let mut own = Entry {
        save: stable_hash(pack.name.as_str()),
        folder: pack.folder.to_string_lossy().into(),
        name: pack.name.clone(),
        ids: stable_hash(Vec::from_iter(pack.ids())),
        tiles: stable_hash(Vec::from_iter(levels.iter().flat_map(|level| &level.areas).map(|area| &area.tiles))),
    };
    // If the list cannot be stored then nor can the save, which says so.
    _ = PackList::change(store, |packs| {
        let likeness = |it: &Entry| {
            [it.name == own.name, it.ids == own.ids, it.tiles == own.tiles].map(u8::from).iter().sum::<u8>()
        };
        let stayed = packs.iter().position(|it| it.folder == own.folder && likeness(it) >= 1);
        let moved = || packs.iter().position(|it| likeness(it) >= 2 && !Path::new(&it.folder).exists());
        match stayed.or_else(moved) {
            Some(index) => own.save = packs.remove(index).save,
            None => {
                while packs.iter().any(|it| it.save == own.save) {
                    own.save = stable_hash((own.save, &own.folder));
                }
            }
        }
        packs.push(own.clone());
    });
    own.save
}

/// Adds the packs of a list from a backup that the stored one lacks.
pub(super) fn restore(text: &str, store: &mut dyn Store) -> io::Result<()> {
    let restored = PackList::from_ron(text).ok_or_else(|| io::Error::other("the list of packs cannot be read"))?;
    PackList::change(store, |packs| {
        for entry in restored.packs {
            if packs.iter().all(|it| it.save != entry.save) {
                packs.push(entry);
            }
        }
    })
}
