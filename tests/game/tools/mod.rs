//! Snapshots, replays, links, packs, skins, editing, the solver and the command line.

pub mod cli;
#[cfg(feature = "editor")]
mod editing;
#[cfg(target_os = "linux")]
mod limits;
mod links;
mod outputs;
pub mod packs;
mod real_files;
mod replays;
mod skins;
mod snapshots;
mod solver;

use super_plumber::assets;

use crate::harness::*;

pub fn solution(id: &str) -> Replay {
    Replay::from_ron(&assets::text(&format!("replays/{id}.replay")).unwrap()).unwrap()
}
