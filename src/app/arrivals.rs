//! Opening what the player hands the game: links, level files, replays and packs. And making links.

use std::path::Path;

use bevy::prelude::*;

use super::exchange::{self, Arrival, File};
use super::screens::{Options, Screen};
use super::{Journey, Notice, Opening, Settings, Stop};
use crate::level::{Campaign, Level, LevelError, limits};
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
    /// What a link leads to. A replay in it has been verified.
    pub fn of_link(text: &str, setup: Setup) -> Result<Self, String> {
        let link = Link::read(text).map_err(|error| error.to_string())?;
        if let Link::Race(replay) | Link::Replay(replay) = &link {
            replay.verify().map_err(|error| error.to_string())?;
        }
        Ok(match link {
            Link::Level(level) => Self::Play(Journey::through("", level, setup)),
            Link::Race(rival) => Self::Play(Journey::against(rival)),
            Link::Replay(replay) => Self::Watch(replay),
        })
    }

    /// A pack, from where it was left.
    pub fn of_pack(folder: &Path, setup: Setup) -> Result<Self, LevelError> {
        Ok(Self::Pack(Journey::at(Stop::first_of(Campaign::open(folder)?), setup)))
    }

    fn of(arrival: &Arrival, setup: Setup) -> Result<Self, String> {
        match arrival {
            Arrival::Text(text) => Self::of_link(text, setup),
            Arrival::Pack(folder) => Self::of_pack(folder, setup).map_err(|error| error.to_string()),
            Arrival::File(file) => match (file.level(Level::from_ron), Replay::from_ron(&file.text)) {
                (Ok(level), _) => Ok(Self::Play(Journey::through("", level.into(), setup).watching(file.path.clone()))),
                (_, Ok(replay)) => replay.verify().map(|()| Self::Watch(replay)).map_err(|error| error.to_string()),
                (Err(error), _) => Err(error.to_string()),
            },
        }
    }
}

/// The editor sees to what arrives while it is open. Nothing interrupts a saved game or a play-test.
fn receive(
    arrival: On<Arrival>,
    (screen, options, journey): (Res<State<Screen>>, Res<State<Options>>, Option<Res<Journey>>),
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let is_elsewhere = matches!(**screen, Screen::Starting | Screen::Title | Screen::Shelf | Screen::Slots);
    let is_busy = !is_elsewhere && journey.is_some_and(|journey| journey.is_trial || journey.stop().is_some());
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
    let site = exchange::own_address().unwrap_or_else(|| world.resource::<Settings>().site.clone());
    let copied = link.to_url(&site).map_err(|error| error.to_string()).and_then(|url| exchange::copy(world, &url));
    world.trigger(Notice(match copied {
        Ok(()) if site.is_empty() => "The link is copied. Your friend pastes it on the title screen.".into(),
        Ok(()) => "The link is copied. Paste it into a message.".into(),
        Err(cause) => format!("No link could be made: {cause}."),
    }));
}
