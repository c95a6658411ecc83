//! The states that a search has reached, and how to get back to each.

use super::moves::{Move, Moves};
use crate::sim::Simulation;
use crate::sim::state::Snapshot;
use crate::tools::Script;

/// Only this many of the newest nodes, and one generation in several, keep a snapshot. The rest are played up to again
/// if they are needed.
const RECENT_NODES: usize = 50_000;
const FIRST_KEPT_GENERATION: u32 = 16;
/// Past this many bytes of snapshots, fewer nodes keep one.
const SNAPSHOT_BYTES: usize = 96 << 20;

struct Node {
    parent: u32,
    generation: u32,
    request: Move,
    waits: u16,
    untried: Moves,
    snapshot: Option<Box<Snapshot>>,
}

pub struct Tree {
    nodes: Vec<Node>,
    /// The node that the simulation is at, if it is at one.
    current: Option<u32>,
    /// The nodes before this one have been retired.
    oldest_recent: usize,
    /// A retired node keeps its snapshot if its generation is a multiple of this.
    kept_generation: u32,
    snapshot_bytes: usize,
}

impl Tree {
    pub fn new(start: Snapshot) -> Self {
        let snapshot_bytes = start.size();
        let root = Node {
            parent: 0,
            generation: 0,
            request: Move::default(),
            waits: 0,
            untried: Moves::default(),
            snapshot: Some(start.into()),
        };
        Self {
            nodes: vec![root],
            current: None,
            oldest_recent: 0,
            kept_generation: FIRST_KEPT_GENERATION,
            snapshot_bytes,
        }
    }

    /// The memory that it takes, in bytes.
    pub const fn size(&self) -> usize {
        self.nodes.len() * size_of::<Node>() + self.snapshot_bytes
    }

    /// How many times the route to a node has stood and waited.
    pub fn waits(&self, node: u32) -> u16 {
        self.nodes[node as usize].waits
    }

    /// Records the state that the simulation is in.
    pub fn add(&mut self, parent: u32, request: Move, waits: u16, untried: Moves, snapshot: Snapshot) -> u32 {
        let (node, generation) = (self.nodes.len(), self.nodes[parent as usize].generation + 1);
        self.snapshot_bytes += snapshot.size();
        self.nodes.push(Node { parent, generation, request, waits, untried, snapshot: Some(snapshot.into()) });
        let is_full = |tree: &Self| tree.snapshot_bytes > SNAPSHOT_BYTES;
        while self.oldest_recent < node && (self.oldest_recent + RECENT_NODES <= node || is_full(self)) {
            self.retire(self.oldest_recent as u32);
            self.oldest_recent += 1;
        }
        if is_full(self) {
            self.kept_generation = self.kept_generation.saturating_mul(2);
            (0..node as u32).for_each(|node| self.retire(node));
        }
        *self.current.insert(node as u32)
    }

    /// A node's next move, and the reluctance to try the one after, if there is one.
    pub fn take_move(&mut self, node: u32) -> Option<(Move, Option<u32>)> {
        let untried = &mut self.nodes[node as usize].untried;
        Some((untried.take()?, untried.reluctance()))
    }

    /// Frees a node's snapshot, unless later nodes rely on it.
    pub fn retire(&mut self, node: u32) {
        let node = &mut self.nodes[node as usize];
        let freed = node.snapshot.take_if(|_| !node.generation.is_multiple_of(self.kept_generation));
        self.snapshot_bytes -= freed.map_or(0, |snapshot| snapshot.size());
    }

    /// Puts the simulation in a node's state, for the caller to play on from. Returns the ticks that this took.
    pub fn go_to(&mut self, node: u32, game: &mut Simulation) -> u32 {
        if self.current.take() == Some(node) {
            return 0;
        }
        let (mut node, mut moves) = (&self.nodes[node as usize], Vec::new());
        while node.snapshot.as_ref().map(|snapshot| game.restore(snapshot)).is_none() {
            moves.push(node.request);
            node = &self.nodes[node.parent as usize];
        }
        moves.iter().rev().for_each(|played| (0..played.ticks).for_each(|_| game.step(played.buttons)));
        moves.iter().map(|played| u32::from(played.ticks)).sum()
    }

    pub fn script_to(&self, node: u32) -> Script {
        let route = std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node as usize].parent));
        let mut script = Script::default();
        for node in route.collect::<Vec<_>>().into_iter().rev() {
            let Move { buttons, ticks } = self.nodes[node as usize].request;
            script.hold(buttons, ticks.into());
        }
        script
    }
}
