//! A game from level to level: what comes next, and what is carried along.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::SystemTime;

use bevy::prelude::*;

use super::campaign_position::CampaignPosition;
use super::my_levels::LevelLocation;
use crate::level::{Level, Object};
use crate::sim::course::{Course, Outcome, Tally};
use crate::sim::{Hero, Power, REVISION, Setup};
use crate::tools::Replay;

/// The level being played, and how the next attempt begins.
#[derive(Resource, Debug, Clone)]
pub struct Journey {
    position: Option<CampaignPosition>,
    level: Arc<Level>,
    /// How the present attempt began, or the next one will.
    pub setup: Setup,
    /// A run to race against.
    pub rival: Option<Replay>,

    /// Where the level is kept, if it is the player's own and the editor can save it there.
    pub location: Option<LevelLocation>,
    pub(crate) file: Option<WatchedFile>,
}

/// A file, and its time and length when it was last read.
#[derive(Debug, Clone)]
pub(crate) struct WatchedFile(pub PathBuf, pub Option<(SystemTime, u64)>);

impl WatchedFile {
    pub fn new(path: PathBuf) -> Self {
        let stamp = path.metadata().ok().and_then(|facts| Some((facts.modified().ok()?, facts.len())));
        Self(path, stamp)
    }
}

/// What follows an attempt.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum AfterAttempt {
    /// The level is played again.
    Retry,
    /// The last life is lost.
    GameOver,
    /// The journey has moved on to another level.
    Onward,
    /// This stronghold has fallen. The journey has moved on, unless it was the last.
    Conquest(CampaignPosition),
    /// A level that is not in the campaign is finished.
    Finished,
}

impl Journey {
    /// The campaign, from one of its levels.
    pub fn at(position: CampaignPosition, setup: Setup) -> Self {
        Self { position: Some(position), ..Self::through("", position.level(), setup) }
    }

    /// The campaign from a built-in level on, if `source` is the id of one; otherwise this level alone.
    pub fn through(source: &str, level: Arc<Level>, setup: Setup) -> Self {
        Self { position: CampaignPosition::of(source), level, setup, rival: None, location: None, file: None }
    }

    /// A replay's level, begun as it was, with its ghost to beat.
    pub fn against(rival: Replay) -> Self {
        let setup = Setup { checkpoint: None, tally: default(), revision: REVISION, ..rival.setup.clone() };
        Self { rival: Some(rival.clone()), ..Self::through("", rival.level, setup) }
    }

    /// This journey, made to follow changes to its level's file if it has one.
    pub fn watching(self, file: Option<PathBuf>) -> Self {
        let is_ron = |path: &PathBuf| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("ron"));
        Self {
            location: file.clone().filter(is_ron).map(LevelLocation::File),
            file: file.map(WatchedFile::new),
            ..self
        }
    }

    pub(crate) fn replace_level(&mut self, level: Arc<Level>) {
        (self.level, self.setup.checkpoint) = (level, None);
    }

    /// The level being played.
    pub const fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// Its place in the campaign, if it has one.
    pub const fn position(&self) -> Option<CampaignPosition> {
        self.position
    }

    /// Its id, if it is in a campaign.
    pub fn id(&self) -> Option<&'static str> {
        self.position.map(CampaignPosition::id)
    }

    /// Its id if it is built in, which is all that a replay needs to have of it, and otherwise nothing.
    pub fn source(&self) -> &'static str {
        self.position.filter(|position| position.is_built_in()).map_or("", CampaignPosition::id)
    }

    /// Moves to the start of a level, with the same power, lives and score.
    pub fn go_to(&mut self, position: CampaignPosition) {
        *self = Self::at(position, Setup { checkpoint: None, seed: 0, ..self.setup.clone() });
    }

    /// The level that finishing the present one leads to: the next, or the one that a warp names.
    pub fn leads_to(&self, course: &Course) -> Option<CampaignPosition> {
        let warp = self.level.objects().find_map(|(spot, object)| match object {
            Object::Warp { level, .. } if Some(spot) == course.warp => self.position?.with_id(level),
            _ => None,
        });
        self.position.and_then(|position| warp.or(position.next()))
    }

    /// Has these players start the next attempt. Those who were already there keep their powers.
    pub fn gather(&mut self, players: impl Iterator<Item = u8>) {
        let before = self.setup.clone();
        let known = |player| before.players().find(|(known, _)| *known == player);
        self.setup.set_players(players.map(|player| known(player).unwrap_or((player, Power::Small))));
    }

    /// A world's journey as it is once its attempt, which is decided, has been taken note of and paid for in full.
    pub(crate) fn after_the_attempt(world: &mut World) -> (Self, AfterAttempt) {
        let mut heroes = world.query::<(Entity, &Hero)>();
        let powers = heroes.iter(world).map(|(entity, hero)| (hero.player, Power::of(world.entity(entity)))).collect();
        let (mut journey, course) = (world.resource::<Self>().clone(), *world.resource::<Course>());
        let sequel = journey.conclude(course, Tally::after_celebration(world), powers);
        (journey, sequel)
    }

    /// Takes note of how an attempt ended.
    pub fn conclude(&mut self, course: Course, tally: Tally, heroes: Vec<(u8, Power)>) -> AfterAttempt {
        let seed = self.setup.seed.wrapping_add(1);
        self.setup = Setup { tally, checkpoint: course.checkpoint, seed, ..self.setup.clone() };
        self.setup.set_players(heroes);
        if course.outcome != Outcome::Finished {
            return if tally.lives == 0 { AfterAttempt::GameOver } else { AfterAttempt::Retry };
        }
        self.setup.checkpoint = None;
        let Some(finished) = self.position else { return AfterAttempt::Finished };
        self.go_to(self.leads_to(&course).unwrap_or(finished));
        if finished.is_stronghold() && course.warp.is_none() {
            AfterAttempt::Conquest(finished)
        } else {
            AfterAttempt::Onward
        }
    }

    /// Starts afresh after the last life, from where the rules allow.
    pub fn try_again(&mut self) {
        let Setup { rules, seed, second_quest, .. } = self.setup;
        self.setup = Setup { rules, seed, second_quest, ..default() };
        if let Some(position) = self.position.filter(|_| !rules.rules().continues_at_level) {
            self.go_to(position.start_of_world());
        }
    }
}
