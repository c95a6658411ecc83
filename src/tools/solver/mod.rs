//! Finds inputs that finish a level, by playing the real simulation and going back when a try goes wrong.
//!
//! The search is best-first. A rough chart of the tiles says which state is most promising and which buttons to try
//! there first. States in a cell that has often been visited count as less promising, which is what makes the search
//! back up, wait and look elsewhere when the chart is wrong.

mod aim;
mod chart;
mod moves;
mod probe;
mod tree;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;
use std::time::Duration;

use bevy::platform::collections::{HashMap, HashSet};

pub use self::aim::Aim;
use self::chart::Chart;
pub use self::moves::SHORTEST_HOLD;
use self::probe::{Key, Probe};
use self::tree::Tree;
use super::Script;
use crate::level::{Level, Spot};
use crate::sim::course::Outcome;
use crate::sim::{Attempt, Setup, Simulation, state};

/// What each earlier visit to a cell adds to a state's cost, in tenths of a tick.
const VISIT_COST: u32 = 6;
/// What crowding adds to a state's cost: this, times the square of the visits by routes that have waited as long.
const CROWDING_COST: u32 = 12;
/// Getting up to speed takes this many moves in one cell, and is no sign of being stuck.
const FREE_VISITS: u32 = 6;
const WAIT_COST: u32 = 80;

/// Charting this many places is one unit of work, as an ordinary tick is.
const PLACES_PER_TICK: u32 = 25;
/// The work of a move beside its ticks: restoring a state, judging the new one and saving it.
const MOVE_OVERHEAD: u32 = 4;
/// What counts as a second of work. A typical core does about this much in a second.
pub const WORK_PER_SECOND: u64 = 1_200_000;
/// By default a search gives up once its chart, its states and their indices take this many bytes.
const MOST_BYTES: usize = 384 << 20;
/// What the indices take for each state, with the room that they keep to grow into.
const INDEX_BYTES: usize = 128;
/// Visits are counted in pages of this many, which are made as they are needed.
const VISITS_PER_PAGE: usize = 1024;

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
    visits: Vec<Option<Box<[u32; VISITS_PER_PAGE]>>>,
    /// By the bucket, the number of waits, and the number of hidden blocks nearby that have been found.
    later_visits: HashMap<(usize, u16, u8), u32>,
    /// All the work so far, and what it was when the search last got further.
    work: u64,
    improved_at: u64,
    /// The place to stand that is nearest to the goal so far, and its cost.
    furthest: (u32, Spot),
    most_bytes: usize,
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

    /// A search from the present state of a simulation, for any aim.
    pub fn aiming(mut game: Simulation, aim: Aim) -> Self {
        let level = game.world().resource::<Attempt>().level.clone();
        let chart = Chart::new(level.clone(), aim);
        let (probe, tree) = (Probe::new(&mut game), Tree::new(game.snapshot()));
        Self {
            game,
            aim,
            probe,
            chart,
            tree,
            open: BinaryHeap::new(),
            seen: HashSet::new(),
            visits: Vec::new(),
            later_visits: HashMap::new(),
            work: 0,
            improved_at: 0,
            furthest: (u32::MAX, level.start()),
            most_bytes: MOST_BYTES,
        }
    }

    /// Gives up at this much memory, in place of 384 MiB.
    pub const fn within_bytes(mut self, bytes: usize) -> Self {
        self.most_bytes = bytes;
        self
    }

    /// Does as much work as trying this many moves in an ordinary level, each of which takes some microseconds.
    pub fn advance(&mut self, moves: u32) -> Progress {
        if self.chart.is_too_large() || self.chart.size() > self.most_bytes {
            return Progress::GaveUp;
        }
        let work = moves.saturating_mul(SHORTEST_HOLD + MOVE_OVERHEAD);
        if !self.chart.spread(work.saturating_mul(PLACES_PER_TICK)) {
            return Progress::Searching;
        }
        if self.seen.is_empty() {
            self.tree.go_to(0, &mut self.game);
            self.consider(0, moves::Move::default());
        }
        let until = self.work + u64::from(work);
        while self.work < until {
            let Some((Reverse(cost), node)) = self.open.pop() else { return Progress::GaveUp };
            let Some((chosen, reluctance)) = self.tree.take_move(node) else { continue };
            if let Some(reluctance) = reluctance {
                self.open.push((Reverse(cost.saturating_add(reluctance)), node));
            }
            let replayed = self.tree.go_to(node, &mut self.game);
            let played = self.probe.play(chosen, &mut self.game);
            self.work +=
                u64::from(replayed + u32::from(played.ticks) + MOVE_OVERHEAD) * u64::from(self.game.tick_cost());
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
        let indices = (self.seen.len() + self.later_visits.len()) * INDEX_BYTES;
        let bytes = self.chart.size() + self.tree.size() + indices + state::journals_size(self.game.world());
        if bytes > self.most_bytes { Progress::GaveUp } else { Progress::Searching }
    }

    /// How much of a limit the search has used, from 0 to 1. It is all used once the search has got no further for a
    /// third of it. The limit is of [work](WORK_PER_SECOND) and not of time, so a busy machine gives the same answers.
    pub fn share_used(&self, limit: Duration) -> f64 {
        let used = self.work.max(3 * (self.work - self.improved_at));
        (used as f64 / (limit.as_secs_f64() * WORK_PER_SECOND as f64)).min(1.0)
    }

    /// Searches until a limit is [used](Self::share_used).
    pub fn search_for(&mut self, limit: Duration) -> Option<Script> {
        const SLICE: u32 = 200;
        loop {
            match self.advance(SLICE) {
                Progress::Solved(inputs) => return Some(inputs),
                Progress::Searching if self.share_used(limit) < 1.0 => {}
                Progress::Searching | Progress::GaveUp => return None,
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
            (self.furthest, self.improved_at) = ((sight.cost, spot), self.work);
        }
        let crowding = sight.bucket.map_or(0, |bucket| self.visit(bucket, waits, sight.found_blocks));
        let cost = sight.cost.saturating_add(crowding).saturating_add(WAIT_COST * u32::from(waits));
        let node = self.tree.add(parent, played, waits, sight.moves, self.game.snapshot());
        self.open.push((Reverse(cost), node));
    }

    /// Counts a visit, and says what the earlier ones add to its cost.
    fn visit(&mut self, bucket: usize, waits: u16, found_blocks: u8) -> u32 {
        let page = bucket / VISITS_PER_PAGE;
        self.visits.resize(self.visits.len().max(page + 1), None);
        let count = &mut self.visits[page].get_or_insert_with(|| Box::new([0; _]))[bucket % VISITS_PER_PAGE];
        let visits = std::mem::replace(count, *count + 1);
        // After a wait everything else has moved on, and a hidden block that has been found is a new floor. Either
        // makes the way ahead worth a fresh try.
        let recent = match (waits, found_blocks) {
            (0, 0) => visits,
            _ => *self.later_visits.entry((bucket, waits, found_blocks)).and_modify(|visits| *visits += 1).or_default(),
        };
        let visits = if found_blocks > 0 { recent } else { visits };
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
