//! A game from its first level to its last: what comes next, and what is carried along.

use std::sync::Arc;

use bevy::prelude::*;

use super::screens::Screen;
use crate::level::{Level, LevelError, built_in_ids};
use crate::sim::course::{Course, Outcome, Tally};
use crate::sim::{Power, Setup};

/// The levels being played, and how the next attempt begins.
#[derive(Resource, Debug, Clone)]
pub struct Journey {
    /// Each level, with its id if it is built in.
    stops: Vec<(Option<&'static str>, Arc<Level>)>,
    index: usize,
    /// How the present attempt began, or the next one will.
    pub setup: Setup,
}

impl Journey {
    /// All the built-in levels, from the first.
    pub fn campaign(setup: Setup) -> Result<Self, LevelError> {
        let stops = built_in_ids().into_iter().map(|id| Ok((Some(id), Level::open(id)?.into())));
        Ok(Self { stops: stops.collect::<Result<_, _>>()?, index: 0, setup })
    }

    /// The campaign from a built-in level on, if `source` is the id of one; otherwise this level alone.
    pub fn through(source: &str, level: Arc<Level>, setup: Setup) -> Self {
        let index = built_in_ids().into_iter().position(|id| id == source);
        match index.and_then(|index| Some(Self { index, ..Self::campaign(setup.clone()).ok()? })) {
            Some(campaign) => campaign,
            None => Self { stops: vec![(None, level)], index: 0, setup },
        }
    }

    /// The level being played.
    pub fn level(&self) -> &Arc<Level> {
        &self.stops[self.index].1
    }

    /// Its id, if it is built in.
    pub fn id(&self) -> Option<&'static str> {
        self.stops[self.index].0
    }

    /// The id of any of its levels, if that is built in.
    pub fn id_of(&self, level: &Level) -> Option<&'static str> {
        self.stops.iter().find(|(_, stop)| **stop == *level)?.0
    }

    /// The number of the level's world, if it is built in.
    pub fn world(&self) -> Option<&'static str> {
        world_of(self.id())
    }

    /// Takes note of how an attempt ended, and says which screen follows.
    pub fn conclude(&mut self, course: Course, tally: Tally, heroes: Vec<Power>) -> Screen {
        self.setup =
            Setup { tally, heroes, checkpoint: course.checkpoint, seed: self.setup.seed.wrapping_add(1), ..self.setup };
        if course.outcome != Outcome::Finished {
            return if tally.lives == 0 { Screen::GameOver } else { Screen::Card };
        }
        self.setup.checkpoint = None;
        if self.index + 1 == self.stops.len() {
            return Screen::Clear;
        }
        self.index += 1;
        Screen::Card
    }

    /// Starts afresh after the last life, from where the rules allow.
    pub fn try_again(&mut self) {
        if !self.setup.rules.rules().continues_at_level {
            self.index = self.stops.iter().position(|(id, _)| world_of(*id) == self.world()).unwrap_or(0);
        }
        self.setup = Setup { rules: self.setup.rules, seed: self.setup.seed, ..default() };
    }
}

fn world_of(id: Option<&str>) -> Option<&str> {
    id?.split('-').next()
}
