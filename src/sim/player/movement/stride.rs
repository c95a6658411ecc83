//! What every way of moving works on: a hero's components, and the numbers of its jumps.

use bevy::ecs::query::QueryData;

use crate::sim::prelude::*;

/// From this pace a hero in the air counts as running.
pub(super) const RUNNING_PACE: i32 = 25;
pub(super) const FALL_LIMIT: i32 = 4;
pub(super) const FIRST_GRAVITY: i32 = 40;

/// One of the three jumps.
pub(super) struct Jump {
    pub(super) speed: Px,
    /// Gravity while rising with the button held.
    pub(super) rise: Px,
    pub(super) fall: Px,
}

impl Jump {
    pub(super) const fn at(pace: i32) -> Self {
        match pace {
            ..16 => Self { speed: Px::new(-4), rise: Px(32), fall: Px(112) },
            16..RUNNING_PACE => Self { speed: Px::new(-4), rise: Px(30), fall: Px(96) },
            RUNNING_PACE.. => Self { speed: Px::new(-5), rise: Px(40), fall: Px(144) },
        }
    }
}

/// What a hero's movement remembers from tick to tick.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stride {
    /// The direction of the last motion; none when an area starts.
    pub(super) heading: Option<Side>,
    pub(super) pace: i32,
    pub(super) fast: bool,
    pub(super) run_ticks: u8,
    /// The last jump's, which stays in force for drops and bounces.
    pub(super) fall_gravity: Px,
    /// Ticks left in which a jump works although the ledge has been left.
    pub(super) late_jump_ticks: u8,
    /// Ticks left in which a press of jump will still be obeyed.
    pub(super) early_jump_ticks: u8,
    /// Ticks for which a hero on a vine has leaned away from it.
    pub(super) leaning_ticks: u8,
}

pub(in crate::sim::player) fn at_rest() -> (Stride, Gravity) {
    let stride = Stride {
        heading: None,
        pace: 0,
        fast: false,
        run_ticks: 0,
        fall_gravity: Px(FIRST_GRAVITY),
        late_jump_ticks: 0,
        early_jump_ticks: 0,
        leaning_ticks: 0,
    };
    (stride, Gravity::new(FIRST_GRAVITY, FALL_LIMIT))
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(in crate::sim::player) struct Steered {
    pub(super) hero: &'static mut Hero,
    pub(super) stride: &'static mut Stride,
    pub(super) position: &'static mut Position,
    pub(super) velocity: &'static mut Velocity,
    pub(super) gravity: &'static mut Gravity,
    pub(super) facing: &'static mut Facing,
    pub(super) contacts: &'static mut Contacts,
    pub(super) body: &'static mut Body,
    pub(super) hitbox: &'static mut Hitbox,
    pub(super) is_super: Has<SuperMario>,
}
