//! The worlds and the story, from `assets/campaign.ron`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::assets;

static BUILT_IN: LazyLock<Campaign> = LazyLock::new(|| assets::load("campaign").expect("the campaign is built in"));

/// The game from its opening to its credits.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campaign {
    /// Shown before a new game.
    pub opening: Vec<Shot>,
    /// In order.
    pub worlds: Vec<Land>,
    /// Shown after the last world's scene.
    pub credits: Vec<Shot>,
}

/// One world.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    /// Shown above its map.
    pub name: String,
    /// A sheet of `assets/art` with the clip `land`.
    pub map: String,
    /// The ids of its levels, and their places on the map.
    pub stops: Vec<(String, (i16, i16))>,
    /// Shown after its last level.
    pub scene: Vec<Shot>,
}

/// One picture of the story, with its words.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shot {
    /// The setting.
    pub theme: String,
    /// A file of `assets/music`. It plays on if the shot before had the same.
    pub music: String,
    /// Who and what is in it.
    pub cast: Vec<Actor>,
    /// Who speaks, or a title.
    #[serde(default)]
    pub heading: String,
    /// What is said.
    pub lines: Vec<String>,
}

/// A figure in a [`Shot`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Actor {
    /// A sheet of `assets/art`.
    pub sheet: String,
    /// What it does once it is in its place.
    pub clip: String,
    /// Its place, from the left of the view.
    pub x: i16,
    /// Its height above the ground.
    #[serde(default)]
    pub up: i16,
    /// Whether it looks left.
    #[serde(default)]
    pub left: bool,
    /// Where it walks in from, if it does.
    #[serde(default)]
    pub enters_from: Option<i16>,
    /// Written under it.
    #[serde(default)]
    pub name: String,
}

/// A level's place in the campaign.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stop {
    world: usize,
    index: usize,
}

impl Campaign {
    /// The game's own.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }
}

impl Stop {
    /// Where a new game begins.
    pub const FIRST: Self = Self { world: 0, index: 0 };

    /// Every stop, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        let worlds = BUILT_IN.worlds.iter().enumerate();
        worlds.flat_map(|(world, land)| (0..land.stops.len()).map(move |index| Self { world, index }))
    }

    /// The stop of the level with an id.
    pub fn of(id: &str) -> Option<Self> {
        Self::all().find(|stop| stop.id() == id)
    }

    /// Its level's id.
    pub fn id(self) -> &'static str {
        &self.land().stops[self.index].0
    }

    /// Its world.
    pub fn land(self) -> &'static Land {
        &BUILT_IN.worlds[self.world]
    }

    /// The number of that world, from 1.
    pub const fn world_number(self) -> usize {
        self.world + 1
    }

    /// Its place on the map.
    pub fn place(self) -> (i16, i16) {
        self.land().stops[self.index].1
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|stop| *stop > self)
    }

    /// The first of its world.
    pub const fn start_of_world(self) -> Self {
        Self { index: 0, ..self }
    }

    /// Whether it is the last of its world.
    pub fn is_stronghold(self) -> bool {
        self.index + 1 == self.land().stops.len()
    }
}
