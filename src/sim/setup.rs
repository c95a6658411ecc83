//! How an attempt at a level begins.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::course::Tally;
use super::prelude::*;
use super::{stage, state};
use crate::level::{Level, Spot};

/// Everything that an attempt depends on, apart from the level and the buttons.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    /// Modern or Classic.
    pub rules: RuleSet,
    /// What each hero starts as. Any beyond [`MAX_HEROES`] are left out.
    pub heroes: Vec<Power>,
    /// The players among those, counted from 0, who are not playing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub absent: Vec<u8>,
    /// Score, coins and lives so far.
    pub tally: Tally,
    /// Where to start, if not at the level's start.
    pub checkpoint: Option<Spot>,
    /// Decides every roll of the dice.
    pub seed: u64,
    /// Whether this is the harder second quest.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub second_quest: bool,
    /// The revision of the rules. It is [`REVISION`], except in a run that was stored by an earlier release.
    #[serde(skip)]
    pub revision: u32,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rules: RuleSet::Modern,
            heroes: vec![Power::Small],
            absent: Vec::new(),
            tally: Tally::default(),
            checkpoint: None,
            seed: 0,
            second_quest: false,
            revision: REVISION,
        }
    }
}

impl Setup {
    /// Each player who starts, from 0, and as what.
    pub fn players(&self) -> impl Iterator<Item = (u8, Power)> {
        (0..).zip(self.heroes.iter().copied()).take(MAX_HEROES).filter(|(player, _)| !self.absent.contains(player))
    }

    /// Replaces those.
    pub fn set_players(&mut self, players: impl IntoIterator<Item = (u8, Power)>) {
        let mut seats = [None; MAX_HEROES];
        players.into_iter().for_each(|(player, power)| seats[usize::from(player)] = Some(power));
        let seats = &seats[..seats.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
        self.heroes = seats.iter().map(|seat| seat.unwrap_or_default()).collect();
        self.absent = (0..).zip(seats).filter(|(_, seat)| seat.is_none()).map(|(player, _)| player).collect();
    }
}

/// A name for a hero's power-up components, for where there is no hero: setups, reports and the command line.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Power {
    /// Neither component.
    #[default]
    Small,
    /// `SuperMario`.
    Super,
    /// `SuperMario` and `FireMario`.
    Fire,
}

impl Power {
    /// What a hero's components amount to.
    pub fn of(hero: EntityRef<'_>) -> Self {
        match (hero.contains::<SuperMario>(), hero.contains::<FireMario>()) {
            (_, true) => Self::Fire,
            (true, false) => Self::Super,
            (false, false) => Self::Small,
        }
    }
}

/// What is being played. It does not change until the next [`begin`].
#[derive(Resource, Debug, Clone)]
pub struct Attempt {
    /// The level as its file has it. [`Terrain`] has the tiles as they are now.
    pub level: Arc<Level>,
    /// How the attempt began.
    pub setup: Setup,
}

impl Attempt {
    /// The numbers of the rule set that it began under.
    pub const fn rules(&self) -> Rules {
        self.setup.rules.rules_in(self.setup.revision)
    }

    /// Those in force in a tick with these inputs.
    pub fn rules_with(&self, inputs: &Inputs) -> Rules {
        let rules = if inputs.any(Buttons::OTHER_RULES) { self.setup.rules.other() } else { self.setup.rules };
        rules.rules_in(self.setup.revision)
    }

    /// The first of two values, or the second in a fierce level and in the second quest.
    pub fn calm_or_fierce<T>(&self, calm: T, fierce: T) -> T {
        if self.level.fierce || self.setup.second_quest { fierce } else { calm }
    }

    /// A number in `0..sides` that depends only on the seed, who asks, what for and when.
    pub fn roll(&self, who: Id, purpose: u32, clock: &Clock, sides: u32) -> u32 {
        (who.child(clock.now, purpose).mixed(self.setup.seed) % u64::from(sides)) as u32
    }
}

/// An attempt has begun in an empty world. Plugins answer by spawning what they own.
#[derive(Event, Debug)]
pub struct Begun {
    /// Where the heroes start.
    pub start: Spot,
}

/// Throws away whatever is being played, and sets the world up for tick 1 of a level.
pub fn begin(world: &mut World, level: Arc<Level>, setup: Setup) {
    state::reset(world);
    let start =
        setup.checkpoint.filter(|spot| (spot.area as usize) < level.areas.len()).unwrap_or_else(|| level.start());
    stage::load(world, &level);
    world.insert_resource(Attempt { level, setup });
    world.trigger(Begun { start });
    world.flush();
    stage::cut_to(world, start);
}
