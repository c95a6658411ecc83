//! Finds inputs that finish a level, by playing the real simulation and going back when a try goes wrong.
//!
//! The search is best-first. A rough chart of the tiles says which state is most promising and which buttons to try
//! there first. States in a cell that has often been visited count as less promising, which is what makes the search
//! back up, wait and look elsewhere when the chart is wrong.

mod chart;
mod moves;
mod probe;
mod tree;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use bevy::platform::collections::{HashMap, HashSet};

use self::chart::Chart;
use self::probe::{GAITS, Key, Probe};
use self::tree::Tree;
use super::Script;
use crate::level::{Level, Spot};
use crate::sim::course::Outcome;
use crate::sim::items::Tokens;
use crate::sim::{Attempt, Setup, Simulation};

/// No input is held for fewer ticks than this, so that a person could play the route.
pub const SHORTEST_HOLD: u32 = 4;

/// What each earlier visit to a cell adds to a state's cost, in tenths of a tick.
const VISIT_COST: u32 = 6;
/// The same, times the square of the visits by routes that have waited as long.
const CROWDING_COST: u32 = 12;
/// Getting up to speed takes this many moves in one cell, and is no sign of being stuck.
const FREE_VISITS: u32 = 6;
const WAIT_COST: u32 = 80;

/// Charting this many places takes about as long as trying a move.
const PLACES_PER_MOVE: u32 = 200;

/// What a search is for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Aim {
    /// To finish the level.
    #[default]
    Goal,
    /// To take the token with this number, from 0.
    Token(usize),
}

impl Aim {
    /// Whether a simulation has got there.
    pub fn is_met(self, game: &Simulation) -> bool {
        match self {
            Self::Goal => game.outcome() == Outcome::Finished,
            Self::Token(number) => game.world().resource::<Tokens>().0.get(number) == Some(&true),
        }
    }
}

/// How a search stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// There is more to try.
    Searching,
    /// These inputs meet the aim. They have been played again from the start to make sure.
    Solved(Script),
    /// The search has nothing left to try, or no room. That does not prove that the level cannot be finished.
    GaveUp,
}

/// A search that can be advanced a little at a time.
pub struct Solver {
    game: Simulation,
    aim: Aim,
    probe: Probe,
    chart: Chart,
    tree: Tree,
    /// Nodes with moves left to try: cheapest first, and of those the newest.
    open: BinaryHeap<(Reverse<u32>, u32)>,
    seen: HashSet<Key>,
    visits: Vec<u32>,
    visits_after_waiting: HashMap<(usize, u16), u32>,
    /// The place to stand that is nearest to the goal so far, and its cost.
    furthest: (u32, Spot),
}

impl Solver {
    /// A search of a level, from the state that a setup gives.
    pub fn new(level: impl Into<Arc<Level>>, setup: Setup) -> Self {
        Self::for_game(Simulation::new(level, setup))
    }

    /// A search from the present state of a simulation, which may have plugins of your own.
    pub fn for_game(game: Simulation) -> Self {
        Self::aiming(game, Aim::Goal)
    }

    /// The same, for any aim.
    pub fn aiming(mut game: Simulation, aim: Aim) -> Self {
        let level = game.world().resource::<Attempt>().level.clone();
        let chart = Chart::new(&level, aim);
        let (probe, tree) = (Probe::new(&mut game), Tree::new(game.snapshot()));
        let (open, visits) = (BinaryHeap::new(), vec![0; chart.cells() * GAITS]);
        Self {
            game,
            aim,
            probe,
            chart,
            tree,
            open,
            seen: HashSet::new(),
            visits,
            visits_after_waiting: HashMap::new(),
            furthest: (u32::MAX, level.start()),
        }
    }

    /// Tries up to this many moves, each of which takes some microseconds.
    pub fn advance(&mut self, moves: u32) -> Progress {
        if !self.chart.spread(moves.saturating_mul(PLACES_PER_MOVE)) {
            return Progress::Searching;
        }
        if self.seen.is_empty() {
            self.tree.go_to(0, &mut self.game);
            self.consider(0, moves::Move::default());
        }
        for _ in 0..moves {
            let Some((Reverse(cost), node)) = self.open.pop().filter(|_| !self.tree.is_full()) else {
                return Progress::GaveUp;
            };
            let Some((chosen, reluctance)) = self.tree.take_move(node) else { continue };
            if let Some(reluctance) = reluctance {
                self.open.push((Reverse(cost.saturating_add(reluctance)), node));
            }
            self.tree.go_to(node, &mut self.game);
            let played = self.probe.play(chosen, &mut self.game);
            if self.aim.is_met(&self.game) {
                if let Some(script) = self.verified(node, played) {
                    return Progress::Solved(script);
                }
            } else if self.game.outcome() == Outcome::Playing {
                self.consider(node, played);
            }
            if reluctance.is_none() {
                self.tree.retire(node);
            }
        }
        Progress::Searching
    }

    /// Searches for up to a time. It stops sooner once it has got no further for a third of that.
    #[cfg(not(target_family = "wasm"))]
    pub fn search_for(&mut self, limit: std::time::Duration) -> Option<Script> {
        /// Moves between looks at the time.
        const SLICE: u32 = 200;
        let began = std::time::Instant::now();
        let (mut best, mut improved_at) = (self.furthest.0, began);
        loop {
            match self.advance(SLICE) {
                Progress::Solved(inputs) => return Some(inputs),
                Progress::GaveUp => return None,
                Progress::Searching => {}
            }
            let now = std::time::Instant::now();
            if self.furthest.0 < best || self.seen.is_empty() {
                (best, improved_at) = (self.furthest.0, now);
            }
            if now - began >= limit || now - improved_at >= limit / 3 {
                return None;
            }
        }
    }

    /// Gives the simulation back, in whatever state the search left it.
    pub fn into_game(self) -> Simulation {
        self.game
    }

    /// The place nearest to the goal where a hero has stood so far.
    pub const fn furthest(&self) -> Spot {
        self.furthest.1
    }

    fn consider(&mut self, parent: u32, played: moves::Move) {
        let Some(sight) = self.probe.look(&self.game, &self.chart) else { return };
        let waits = self.tree.waits(parent).saturating_add(played.is_wait().into());
        if !self.seen.insert(sight.key.after(waits)) {
            return;
        }
        if let Some(spot) = sight.standing.filter(|_| sight.cost < self.furthest.0) {
            self.furthest = (sight.cost, spot);
        }
        let crowding = sight.bucket.map_or(0, |bucket| self.visit(bucket, waits));
        let cost = sight.cost.saturating_add(crowding).saturating_add(WAIT_COST * u32::from(waits));
        let node = self.tree.add(parent, played, waits, sight.moves, self.game.snapshot());
        self.open.push((Reverse(cost), node));
    }

    /// Counts a visit, and says what the earlier ones add to its cost.
    fn visit(&mut self, bucket: usize, waits: u16) -> u32 {
        let visits = self.visits[bucket];
        self.visits[bucket] += 1;
        // After a wait everything else has moved on, so the way ahead is worth a fresh try.
        let recent = match waits {
            0 => visits,
            _ => *self.visits_after_waiting.entry((bucket, waits)).and_modify(|visits| *visits += 1).or_default(),
        };
        let crowding = recent.saturating_sub(FREE_VISITS).saturating_pow(2).saturating_mul(CROWDING_COST);
        crowding.saturating_add(VISIT_COST * visits)
    }

    fn verified(&mut self, node: u32, last: moves::Move) -> Option<Script> {
        let mut script = self.tree.script_to(node);
        script.hold(last.buttons, last.ticks.into());
        self.tree.go_to(0, &mut self.game);
        (self.game.play(script.iter()) != Outcome::Died && self.aim.is_met(&self.game)).then_some(script)
    }
}
