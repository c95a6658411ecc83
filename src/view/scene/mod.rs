//! Decides what a level looks like, with no renderer: the window and `picture` both draw what this says.

mod scenery;
mod tileset;
mod tiling;

pub use scenery::{Scenery, signpost};
pub use tileset::Tileset;
pub use tiling::{TILE_DEPTHS, TileLook};
