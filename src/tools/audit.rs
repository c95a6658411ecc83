//! What a fair level can be shown to do. `super-plumber audit` finds the proofs, and the tests replay them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Script;
use super::solver::Aim;
use crate::level::{Level, Spot};
use crate::sim::course::Outcome;
use crate::sim::prelude::*;
use crate::sim::{Power, Setup, Simulation};

/// Inputs that bear out a level's claims, by their names.
pub type Proofs = BTreeMap<String, Script>;

/// A hero who stands still at a start is safe for this long.
const STILL_TICKS: usize = 5 * TICKS_PER_SECOND as usize;
/// That is tried with this many rolls of the dice.
const STILL_SEEDS: u64 = 8;
/// Rhythms repeat after at most this many ticks.
const LONGEST_PERIOD: u32 = 120;
/// How long jump is held in them. Holding it longer than the last of these adds no height.
const HOLDS: [u32; 7] = [1, 6, 12, 18, 24, 30, 36];
/// A rhythm that gets no further in this many ticks is stuck.
const STUCK_TICKS: u32 = 2 * LONGEST_PERIOD;

/// Something that should be possible in a level.
#[derive(Debug, Clone)]
pub struct Claim {
    /// Such as `classic checkpoint 1`.
    pub name: String,
    /// How the attempt begins.
    pub setup: Setup,
    /// What it reaches.
    pub aim: Aim,
}

impl Claim {
    /// That a level can be finished from each start under both rule sets, with each power and in the second quest, and
    /// that each token can be taken.
    pub fn all_of(level: &Level) -> Vec<Self> {
        let goal = |name: &str, setup| Self { name: name.to_owned(), setup, aim: Aim::Goal };
        let mut claims = Vec::new();
        for (name, rules) in [("modern", RuleSet::Modern), ("classic", RuleSet::Classic)] {
            claims.push(goal(name, Setup { rules, ..Setup::default() }));
            for (number, spot) in (1..).zip(level.checkpoints()) {
                let setup = Setup { rules, checkpoint: Some(spot), ..Setup::default() };
                claims.push(goal(&format!("{name} checkpoint {number}"), setup));
            }
        }
        for (name, power) in [("super", Power::Super), ("fire", Power::Fire)] {
            claims.push(goal(name, Setup { heroes: vec![power], ..Setup::default() }));
        }
        claims.push(goal("second quest", Setup { second_quest: true, ..Setup::default() }));
        let token =
            |number| Self { aim: Aim::Token(number), ..goal(&format!("token {}", number + 1), Setup::default()) };
        claims.extend((0..level.tokens().count()).map(token));
        claims
    }

    /// Whether some inputs bear it out.
    pub fn is_shown_by(&self, level: &Arc<Level>, inputs: &Script) -> bool {
        let mut game = Simulation::new(level.clone(), self.setup.clone());
        game.play(inputs.iter()) != Outcome::Died && self.aim.is_met(&game)
    }
}

/// The start or checkpoint, if there is one, at which a small hero who stands still is soon hurt in either quest.
pub fn unsafe_start(level: &Arc<Level>) -> Option<Spot> {
    let mut game = Simulation::new(level.clone(), Setup::default());
    let mut is_unsafe = |checkpoint: Option<Spot>, seed: u64| {
        game.begin(level.clone(), Setup { checkpoint, seed, second_quest: seed % 2 == 1, ..Setup::default() });
        game.play([Buttons::empty(); STILL_TICKS]) == Outcome::Died
    };
    let mut starts = [None].into_iter().chain(level.checkpoints().map(Some));
    starts
        .find(|&start| (0..STILL_SEEDS).any(|seed| is_unsafe(start, seed)))
        .map(|start| start.unwrap_or(level.start()))
}

/// A rhythm of jumps, if there is one, with which running right finishes a level. It is one period of the inputs.
pub fn winning_rhythm(level: &Arc<Level>) -> Option<Script> {
    let mut game = Simulation::new(level.clone(), Setup::default());
    let start = game.snapshot();
    let mut heroes = game.world_mut().query_filtered::<&Position, With<Hero>>();
    let run = Buttons::RIGHT | Buttons::RUN;
    let periods = (2..=LONGEST_PERIOD).flat_map(|period| HOLDS.map(|hold| (period, hold)));
    let mut rhythms = periods.filter(|(period, hold)| hold < period).map(|(period, hold)| {
        (0..period).map(|tick| if tick < hold { run | Buttons::JUMP } else { run }).collect::<Script>()
    });
    rhythms.find(|rhythm| {
        game.restore(&start);
        let (mut furthest, mut stuck_ticks) = ((0, Px::ZERO), 0);
        while stuck_ticks < STUCK_TICKS && game.play(rhythm.iter()) == Outcome::Playing {
            let x = heroes.iter(game.world()).map(|hero| hero.x).max().unwrap_or_default();
            let now = (game.world().resource::<Scroll>().cuts, x);
            stuck_ticks = if now > furthest { 0 } else { stuck_ticks + rhythm.ticks() };
            furthest = furthest.max(now);
        }
        game.outcome() == Outcome::Finished
    })
}
