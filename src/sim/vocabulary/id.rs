//! Names for entities that are the same in every run.

use bevy::prelude::*;

/// Marks an entity as part of the simulation, and names it across snapshots and platforms, as `Entity` does not.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id(pub u64);

impl Id {
    /// A hero's id. Those of a level's objects count up from 0.
    pub const fn hero(player: u8) -> Self {
        Self(u64::MAX - player as u64)
    }

    /// The id of a tile, by its column and row, as the parent of what comes out of it.
    pub const fn tile(column: i32, row: i32) -> Self {
        Self(1 << 63 | (column as u64) << 32 | row as u32 as u64)
    }

    /// An id for something that this entity makes. `number` tells apart those made in one tick.
    pub const fn child(self, now: u32, number: u32) -> Self {
        Self(self.mixed((now as u64) << 32 | number as u64))
    }

    /// Scrambles the id together with another number.
    pub const fn mixed(self, salt: u64) -> u64 {
        scramble(scramble(self.0) ^ salt)
    }
}

/// Spreads every bit of a number over all of them, with the constants of SplitMix64.
const fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}
