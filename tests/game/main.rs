//! The game's tests, in one program so that the engine is linked once.

#[cfg(all(feature = "window", feature = "physics", feature = "player", feature = "enemies"))]
mod app;
mod assets;
#[cfg(all(feature = "physics", feature = "player", feature = "enemies"))]
mod campaign;
mod docs;
mod features;
mod formats;
#[cfg(all(feature = "physics", feature = "player", feature = "enemies"))]
mod fuzz;
mod harness;
mod imports;
#[cfg(all(feature = "physics", feature = "player", feature = "enemies"))]
mod rules;
#[cfg(all(feature = "physics", feature = "player", feature = "enemies"))]
mod tools;
