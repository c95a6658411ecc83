//! The rules, each in a tiny level.

mod course;
mod enemies;
mod items;
mod movement;
mod terrain;
