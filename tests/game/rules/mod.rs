//! The rules, each in a tiny level.

mod cast;
mod course;
mod enemies;
mod items;
mod machines;
mod movement;
mod party;
mod passages;
mod soak;
mod terrain;
mod water;
