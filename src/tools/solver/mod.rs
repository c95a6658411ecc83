//! Finds inputs that finish a level, by playing the real simulation and going back when a try goes wrong.
//!
//! The search is best-first. A rough chart of the tiles says which state is most promising and which buttons to try
//! there first. States in a cell that has often been visited count as less promising, which is what makes the search
//! back up, wait and look elsewhere when the chart is wrong.

mod chart;
mod moves;
mod tree;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use bevy::platform::collections::{HashMap, HashSet};

use self::chart::Chart;
use self::moves::{Key, Probe};
use self::tree::Tree;
use super::Script;
use crate::level::{Level, Spot};
use crate::sim::course::Outcome;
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

/// How a search stands.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Progress {
    /// There is more to try.
    Searching,
    /// These inputs finish the level. They have been played again from the start to make sure.
    Solved(Script),
    /// The search has nothing left to try, or no room. That does not prove that the level cannot be finished.
    GaveUp,
}

/// A search that can be advanced a little at a time.
pub struct Solver {
    game: Simulation,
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
    pub fn for_game(mut game: Simulation) -> Self {
        let level = game.world().resource::<Attempt>().level.clone();
        let chart = Chart::new(&level);
        let (probe, tree) = (Probe::new(&mut game), Tree::new(game.snapshot()));
        let (open, visits) = (BinaryHeap::new(), vec![0; chart.cells() * moves::GAITS]);
        Self {
            game,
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
            match self.game.outcome() {
                Outcome::Died => {}
                Outcome::Playing => self.consider(node, played),
                Outcome::Finished => {
                    if let Some(script) = self.verified(node, played) {
                        return Progress::Solved(script);
                    }
                }
            }
            if reluctance.is_none() {
                self.tree.retire(node);
            }
        }
        Progress::Searching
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
        let visits = &mut self.visits[sight.bucket];
        // After a wait everything else has moved on, so the way ahead is worth a fresh try.
        let recent = match waits {
            0 => *visits,
            _ => *self.visits_after_waiting.entry((sight.bucket, waits)).and_modify(|visits| *visits += 1).or_default(),
        };
        let crowding = (VISIT_COST * *visits)
            .saturating_add(recent.saturating_sub(FREE_VISITS).saturating_pow(2).saturating_mul(CROWDING_COST));
        let cost = sight.cost.saturating_add(crowding).saturating_add(WAIT_COST * u32::from(waits));
        *visits += 1;
        let node = self.tree.add(parent, played, waits, sight.moves, self.game.snapshot());
        self.open.push((Reverse(cost), node));
    }

    fn verified(&mut self, node: u32, last: moves::Move) -> Option<Script> {
        let mut script = self.tree.script_to(node);
        script.hold(last.buttons, last.ticks.into());
        self.tree.go_to(0, &mut self.game);
        (self.game.play(script.iter()) == Outcome::Finished).then_some(script)
    }
}
