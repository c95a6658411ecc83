//! The states that a search has reached, and how to get back to each.

use super::moves::{Move, Moves};
use crate::sim::Simulation;
use crate::sim::state::Snapshot;
use crate::tools::Script;

/// A search stops at this many states, which take about a gigabyte.
const MOST_NODES: usize = 4_000_000;
/// Only this many of the newest nodes, and one generation in `KEPT_GENERATION`, keep a snapshot. The rest are played
/// up to again if they are needed.
const RECENT_NODES: usize = 50_000;
const KEPT_GENERATION: u32 = 16;

struct Node {
    parent: u32,
    generation: u32,
    arrival: Move,
    waits: u16,
    untried: Moves,
    snapshot: Option<Box<Snapshot>>,
}

pub struct Tree {
    nodes: Vec<Node>,
    /// The node that the simulation is at, if it is at one.
    current: Option<u32>,
}

impl Tree {
    pub fn new(start: Snapshot) -> Self {
        let root = Node {
            parent: 0,
            generation: 0,
            arrival: Move::default(),
            waits: 0,
            untried: Moves::default(),
            snapshot: Some(start.into()),
        };
        Self { nodes: vec![root], current: None }
    }

    pub const fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES
    }

    /// How many times the route to a node has stood and waited.
    pub fn waits(&self, node: u32) -> u16 {
        self.nodes[node as usize].waits
    }

    /// Records the state that the simulation is in.
    pub fn add(&mut self, parent: u32, arrival: Move, waits: u16, untried: Moves, snapshot: Snapshot) -> u32 {
        let (node, generation) = (self.nodes.len(), self.nodes[parent as usize].generation + 1);
        self.nodes.push(Node { parent, generation, arrival, waits, untried, snapshot: Some(snapshot.into()) });
        if let Some(old) = node.checked_sub(RECENT_NODES) {
            self.retire(old as u32);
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
        node.snapshot.take_if(|_| !node.generation.is_multiple_of(KEPT_GENERATION));
    }

    /// Puts the simulation in a node's state, for the caller to play on from.
    pub fn go_to(&mut self, node: u32, game: &mut Simulation) {
        if self.current.take() == Some(node) {
            return;
        }
        let Node { parent, arrival, ref snapshot, .. } = self.nodes[node as usize];
        match snapshot {
            Some(snapshot) => game.restore(snapshot),
            None => {
                self.go_to(parent, game);
                (0..arrival.ticks).for_each(|_| game.step(arrival.buttons));
            }
        }
    }

    pub fn script_to(&self, node: u32) -> Script {
        let route = std::iter::successors(Some(node), |&node| (node > 0).then(|| self.nodes[node as usize].parent));
        let mut script = Script::default();
        for node in route.collect::<Vec<_>>().into_iter().rev() {
            let Move { buttons, ticks } = self.nodes[node as usize].arrival;
            script.hold(buttons, ticks.into());
        }
        script
    }
}
