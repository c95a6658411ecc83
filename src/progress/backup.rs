//! One file with everything that the player has earned, made or chosen. `docs/saves.md` has the format.

use std::collections::BTreeMap;
use std::io;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::save::Save;
use super::saved_game::{Progress, Unstored};
use super::settings::Settings;
use super::slot::Slot;
use super::{best_runs, last_attempt, my_levels, pack_list, settings};
use crate::level::{self, FileKind, LevelError};
use crate::platform::{Storage, exchange};
use crate::tools::Replay;

const VERSION: u32 = 1;
const DRAFTS: &str = "drafts";
/// A pack among the player's levels is this many folders deep.
const DEEPEST: usize = 4;
const MOST_FILES: usize = 20_000;

/// Texts by their names in a [`Store`](crate::platform::Store).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Backup {
    version: u32,
    backed_up: BTreeMap<String, String>,
}

/// Whether a name is one that the game itself stores, and so stays inside its folder on any system.
fn is_ours(name: &str) -> bool {
    let is_plain = |part: &str| {
        !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']) && !part.contains(char::is_control)
    };
    let is_within = |folder: &str| name.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'));
    let is_kept = ["saves", DRAFTS, my_levels::FOLDER, best_runs::FOLDER].into_iter().any(is_within);
    (is_kept || [settings::NAME, last_attempt::LAST].contains(&name))
        && name.split('/').all(is_plain)
        && name.split('/').count() <= DEEPEST
}

impl Backup {
    /// A backup of all that a game has stored, and of what it has not been able to.
    pub fn of(world: &World) -> Self {
        let (storage, mut backed_up) = (world.resource::<Storage>(), BTreeMap::new());
        let mut names =
            Vec::from(["saves", DRAFTS, my_levels::FOLDER, best_runs::FOLDER, last_attempt::LAST].map(String::from));
        while let Some(name) = names.pop() {
            match storage.read(&name) {
                Ok(Some(text)) => _ = backed_up.insert(name, text),
                _ => names
                    .extend(storage.list(&name).into_iter().map(|it| format!("{name}/{it}")).filter(|it| is_ours(it))),
            }
        }
        for progress in world.resource::<Unstored>().0.iter().chain([world.resource::<Progress>()]) {
            backed_up.extend(progress.slot.map(|slot| (slot.name(), progress.save.to_ron())));
        }
        let mut options = Settings::read(&**storage).unwrap_or_default();
        options.take_changes(world.resource::<Settings>(), &world.resource::<settings::Stored>().0);
        backed_up.insert(settings::NAME.into(), options.to_ron());
        Self { version: VERSION, backed_up }
    }

    /// The text of its file, or the limit for which the game would refuse to open that.
    pub fn to_file(&self) -> Result<String, String> {
        let style = ron::ser::PrettyConfig::new().new_line("\n");
        let text = ron::ser::to_string_pretty(self, style).expect("a backup has a RON form") + "\n";
        self.check(&text).map(|()| text)
    }

    fn check(&self, text: &str) -> Result<(), String> {
        if text.len() > exchange::LIMIT || self.backed_up.len() > MOST_FILES {
            return Err(format!("a backup has at most {} MiB and {MOST_FILES} files", exchange::LIMIT >> 20));
        }
        let stray = self.backed_up.keys().find(|name| !is_ours(name));
        stray.map_or(Ok(()), |name| {
            Err(format!("{:?} is not a file that the game keeps", name.chars().take(60).collect::<String>()))
        })
    }

    /// Reads the text of one, or says why not.
    pub fn from_ron(text: &str) -> Result<Self, String> {
        let text = &level::plain_lines(text);
        let backup = ron::from_str::<Self>(text);
        let version = backup.as_ref().map(|it| it.version).ok().or_else(|| level::version_of(text));
        if let Some(version) = version.filter(|it| *it > VERSION && FileKind::of(text) == Some(FileKind::Backup)) {
            return Err(format!("it is from a newer game, in version {version} of the format"));
        }
        let backup = backup.map_err(|error| LevelError::of_syntax(error, text, FileKind::Backup).without_file())?;
        backup.check(text).map(|()| backup)
    }

    /// Adds it to what a game has, and takes nothing away. Returns what could not be restored, and why.
    pub fn restore(&self, world: &mut World) -> Vec<String> {
        let restore =
            |(name, text): (&String, &String)| restore(world, name, text).err().map(|error| format!("{name}: {error}"));
        self.backed_up.iter().filter_map(restore).collect()
    }
}

fn restore(world: &mut World, name: &str, text: &str) -> io::Result<()> {
    if name == settings::NAME {
        let options = Settings::from_ron(text).map_err(io::Error::other)?;
        world.resource_mut::<Settings>().take_changes(&options, &default());
        return Ok(());
    }
    let mut storage = world.resource_mut::<Storage>();
    if let Some((slot, mut save)) = Slot::named(name).zip(Save::from_ron(text).ok()) {
        return slot.write(&mut save, &mut **storage).map(drop);
    }
    if let Some(run) = name.starts_with(best_runs::FOLDER).then(|| Replay::from_ron(text).ok()).flatten() {
        return storage.offer_run(&run);
    }
    match name {
        pack_list::NAME => pack_list::restore(text, &mut **storage),
        last_attempt::LAST if storage.has_last_attempt() => Ok(()),
        _ => {
            // What differs from the file that is there is put beside it, once.
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "ron"));
            let mut names =
                [name.to_owned()].into_iter().chain((2..1000).map(|number| format!("{stem}-{number}.{extension}")));
            let is_usable =
                |name: &String| storage.read(name).is_ok_and(|there| there.is_none_or(|there| there == text));
            let name = names.find(is_usable).ok_or_else(|| io::Error::other("the storage cannot be read"))?;
            storage.write(&name, text)
        }
    }
}
