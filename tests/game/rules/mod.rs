//! The rules, each in a tiny level.

mod cast;
mod corners;
mod course;
mod crowds;
mod enemies;
mod items;
mod machines;
mod model;
mod movement;
mod party;
mod passages;
mod soak;
mod terrain;
mod water;
