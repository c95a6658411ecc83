//! Editing a level, with no window: every change that the editor makes, and their undoing.

mod areas;
mod brush;
mod document;
mod region;

pub use brush::Brush;
pub use document::Document;
pub use region::{CopiedRegion, Region};
