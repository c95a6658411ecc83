//! Snapshots, replays, the solver and the command line.

mod cli;
mod replays;
mod snapshots;
mod solver;

use super_plumber::assets;

use crate::harness::*;

pub fn solution(id: &str) -> Replay {
    Replay::from_ron(&assets::text(&format!("replays/{id}.replay")).unwrap()).unwrap()
}
