//! A level's place in a campaign.

use std::cmp::Ordering;
use std::sync::{Arc, Mutex, PoisonError};

use crate::level::{Campaign, CampaignWorld, Level};

/// A level's place in the built-in campaign, or in a pack.
#[derive(Debug, Clone, Copy, Default)]
pub struct CampaignPosition {
    pack: Option<&'static Campaign>,
    world: usize,
    index: usize,
}

impl CampaignPosition {
    /// Where a new game begins.
    pub const FIRST: Self = Self { pack: None, world: 0, index: 0 };

    /// Where a pack begins. The pack stays in memory, once however often it is opened.
    pub fn first_of(pack: Campaign) -> Self {
        static OPENED: Mutex<Vec<&'static Campaign>> = Mutex::new(Vec::new());
        let mut opened = OPENED.lock().unwrap_or_else(PoisonError::into_inner);
        let known = opened.iter().copied().find(|known| **known == pack);
        Self { pack: known.or_else(|| Some(*opened.push_mut(Box::leak(pack.into())))), ..Self::FIRST }
    }

    /// Every position in the built-in campaign, in order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        Self::FIRST.in_campaign()
    }

    /// The position of the built-in level with an id.
    pub fn of(id: &str) -> Option<Self> {
        Self::FIRST.with_id(id)
    }

    /// Every position in its own campaign, in order.
    pub fn in_campaign(self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        let worlds = self.campaign().worlds.iter().enumerate();
        worlds.flat_map(move |(world, world_entry)| {
            (0..world_entry.levels.len()).map(move |index| Self { world, index, ..self })
        })
    }

    /// The position in its own campaign whose level has an id.
    pub fn with_id(self, id: &str) -> Option<Self> {
        let exact = self.in_campaign().find(|position| position.id() == id);
        exact.or_else(|| self.in_campaign().find(|position| position.id().eq_ignore_ascii_case(id)))
    }

    /// Its campaign.
    pub fn campaign(self) -> &'static Campaign {
        self.pack.unwrap_or_else(|| Campaign::built_in())
    }

    /// Whether its campaign is the game's own.
    pub const fn is_built_in(self) -> bool {
        self.pack.is_none()
    }

    /// Its level's id.
    pub fn id(self) -> &'static str {
        &self.world_entry().levels[self.index]
    }

    /// Its level.
    pub fn level(self) -> Arc<Level> {
        self.campaign().level(self.id()).expect("a campaign has the levels that it lists")
    }

    /// Its world and its number there, such as `2-3`.
    pub fn number(self) -> String {
        format!("{}-{}", self.world + 1, self.index + 1)
    }

    /// Its world.
    pub fn world_entry(self) -> &'static CampaignWorld {
        &self.campaign().worlds[self.world]
    }

    /// The number of its world, from 1.
    pub const fn world_number(self) -> usize {
        self.world + 1
    }

    /// Its place on the map.
    pub fn place(self) -> (i16, i16) {
        self.world_entry().places[self.index]
    }

    /// The one after it.
    pub fn next(self) -> Option<Self> {
        self.in_campaign().find(|position| *position > self)
    }

    /// The first of its campaign.
    pub const fn first(self) -> Self {
        Self { pack: self.pack, ..Self::FIRST }
    }

    /// The first of its world.
    pub const fn start_of_world(self) -> Self {
        Self { index: 0, ..self }
    }

    /// Whether it is the last of its world.
    pub fn is_stronghold(self) -> bool {
        self.index + 1 == self.world_entry().levels.len()
    }
}

impl Ord for CampaignPosition {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |position: &Self| (position.pack.map(std::ptr::from_ref), position.world, position.index);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for CampaignPosition {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for CampaignPosition {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for CampaignPosition {}
