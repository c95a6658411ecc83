//! A short report of how an attempt stands.

use serde::{Deserialize, Serialize};

use super::course::{Course, Outcome, Tally};
use super::prelude::*;
use super::{Power, state};

/// How an attempt stands. `super-plumber run` prints it as JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Status {
    /// Ticks so far.
    pub tick: u32,
    /// Whether the attempt is decided.
    pub outcome: Outcome,
    /// Pixels from the area's left edge to the left of the first hero's 16 px frame.
    pub x: f64,
    /// Pixels from the area's bottom edge up to that hero's feet.
    pub y: f64,
    /// Whether that hero stands on something.
    pub grounded: bool,
    /// The first hero's power-ups.
    pub power: Power,
    /// Points.
    pub score: u32,
    /// Coins toward the next life.
    pub coins: u8,
    /// Lives, the present one included.
    pub lives: u8,
    /// A digest of the whole state, as 16 hexadecimal digits.
    pub hash: String,
}

impl Status {
    /// Reports on the attempt in a world. With no hero, the hero's part is all zeroes.
    pub fn of(world: &mut World) -> Self {
        let hash = format!("{:016x}", state::hash(world));
        let first = world.query::<(Entity, &Hero)>().iter(world).min_by_key(|(_, hero)| hero.player);
        let hero = first.map(|(entity, _)| world.entity(entity));
        let position = hero.and_then(|hero| hero.get::<Position>());
        let Tally { score, coins, lives } = *world.resource::<Tally>();
        Self {
            tick: world.resource::<Clock>().tick,
            outcome: world.resource::<Course>().outcome,
            x: position.map_or(0.0, |position| (position.x - Px::HALF_TILE).to_f64()),
            y: position.map_or(0.0, |position| (world.resource::<Terrain>().height() - position.y).to_f64()),
            grounded: hero.and_then(|hero| hero.get::<Contacts>()).is_some_and(|contacts| contacts.floor),
            power: hero.map(Power::of).unwrap_or_default(),
            score,
            coins,
            lives,
            hash,
        }
    }
}
