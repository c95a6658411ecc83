//! Opening what the player hands the game: links, level files, replays and packs. And making links.

use std::path::Path;

use bevy::prelude::*;

use super::exchange::{self, Arrival, File};
use super::saves::Restore;
use super::screens::{Options, Screen, Viewer};
use super::{Journey, Notice, Opening, Settings, Stop};
use crate::level::{Campaign, FileKind, Level, LevelError, limits};
use crate::sim::Setup;
use crate::tools::{Link, Replay};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
}

impl File {
    /// The level in it, which may have mistakes if `from_ron` allows them.
    pub(super) fn level(&self, from_ron: fn(&str) -> Result<Level, LevelError>) -> Result<Level, LevelError> {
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

    pub(super) fn is_text_level(&self) -> bool {
        self.name.to_lowercase().ends_with(".txt")
    }
}

impl Opening {
    /// What a link leads to.
    pub fn of_link(link: Link, setup: Setup) -> Self {
        match link {
            Link::Level(level) => Self::Play(Journey::through("", level, setup)),
            Link::Race(rival) => Self::Play(Journey::against(rival)),
            Link::Replay(replay) => Self::Watch(replay),
        }
    }

    /// A pack, from where it was left.
    pub fn of_pack(folder: &Path, setup: Setup) -> Result<Self, LevelError> {
        Ok(Self::Pack(Journey::at(Stop::first_of(Campaign::open(folder)?), setup)))
    }

    fn of(arrival: &Arrival, setup: Setup) -> Result<Self, String> {
        match arrival {
            Arrival::Text(text) => Ok(Self::of_link(Link::read(text).map_err(|error| error.to_string())?, setup)),
            Arrival::Pack(folder) => Self::of_pack(folder, setup).map_err(|error| error.to_string()),
            Arrival::File(file) => Self::of_file(file, setup),
        }
    }

    /// A level's file, or a replay's.
    pub(super) fn of_file(file: &File, setup: Setup) -> Result<Self, String> {
        let opening = match FileKind::of(&file.text) {
            Some(FileKind::Replay) => {
                Replay::from_ron(&file.text).map(Self::Watch).map_err(|error| error.in_file(&file.name))
            }
            _ => file
                .level(Level::from_ron)
                .map(|level| Self::Play(Journey::through("", level.into(), setup).watching(file.path.clone()))),
        };
        opening.map_err(|error| error.to_string())
    }
}

/// The editor sees to what arrives while it is open. Nothing interrupts a saved game or a play-test.
fn receive(
    arrival: On<Arrival>,
    (screen, options, journey): (Res<State<Screen>>, Res<State<Options>>, Option<Res<Journey>>),
    (settings, viewer): (Res<Settings>, Option<Res<Viewer>>),
    mut commands: Commands,
) {
    let is_elsewhere = matches!(**screen, Screen::Starting | Screen::Title | Screen::Shelf | Screen::Slots);
    let is_busy = !is_elsewhere && journey.is_some_and(|journey| journey.is_trial || journey.stop().is_some());
    let is_busy = is_busy || (*screen == Screen::Watch && viewer.is_some_and(|viewer| viewer.is_trial));
    match &*arrival {
        Arrival::Text(text) if text == exchange::EDITOR_ADDRESS && is_elsewhere && cfg!(feature = "editor") => {
            return commands.queue(|world: &mut World| Opening::Edit(None, None).begin(world));
        }
        Arrival::File(file) if is_elsewhere && FileKind::of(&file.text) == Some(FileKind::Backup) => {
            return commands.trigger(Restore(file.text.clone()));
        }
        _ => {}
    }
    let is_stray_text = matches!(&*arrival, Arrival::Text(text) if !Link::is_in(text)) && *screen != Screen::Shelf;
    if *screen == Screen::Editor || is_stray_text {
        return;
    }
    if is_busy || *options != Options::Closed {
        return commands.trigger(Notice("Go to the title screen to open that.".into()));
    }
    match Opening::of(&arrival, Setup { rules: settings.rules, ..default() }) {
        Ok(opening) => commands.queue(move |world: &mut World| opening.begin(world)),
        Err(cause) => commands.trigger(Notice(format!("That cannot be opened: {cause}."))),
    }
}

/// Puts a link on the clipboard, and says so.
pub(super) fn share(world: &mut World, link: &Link) {
    let site =
        Some(world.resource::<Settings>().site.clone()).filter(|site| !site.is_empty() && exchange::needs_an_address());
    let site = site.or_else(exchange::own_address).unwrap_or_default();
    let advice =
        if site.is_empty() { "Your friend pastes it on the title screen." } else { "Paste it into a message." };
    match link.to_url(&site) {
        Ok(url) => exchange::copy(world, &url, format!("The link is copied. {advice}")),
        Err(cause) => world.trigger(Notice(format!("No link could be made: {cause}."))),
    }
}
