//! What the game can be told to open.

use std::path::Path;

use bevy::prelude::*;

use crate::level::{Campaign, FileKind, Level, LevelError};
use crate::platform::exchange::{File, OpenRequest};
use crate::progress::{CampaignPosition, Journey, LevelLocation};
use crate::sim::Setup;
use crate::tools::{Link, Replay};

/// Something to open. Trigger it to go there from anywhere, or insert it as a resource to start there.
#[derive(Resource, Event, Debug, Clone)]
pub enum Opening {
    /// At the title screen.
    Title,
    /// At the card of a journey's level.
    Play(Journey),
    /// With a replay.
    Watch(Replay),
    /// On the map of the pack that a journey is in.
    Pack(Journey),
    /// In the editor, with a level or a new one, and the place to save it if it has one.
    Edit(Option<Level>, Option<LevelLocation>),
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
        Ok(Self::Pack(Journey::at(CampaignPosition::first_of(Campaign::open(folder)?), setup)))
    }

    pub(super) fn of(request: &OpenRequest, setup: Setup) -> Result<Self, String> {
        match request {
            OpenRequest::Text(text) => Ok(Self::of_link(Link::read(text).map_err(|error| error.to_string())?, setup)),
            OpenRequest::Pack(folder) => Self::of_pack(folder, setup).map_err(|error| error.to_string()),
            OpenRequest::File(file) => Self::of_file(file, setup),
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
