//! What can happen to an enemy. Each of its behaviours observes what concerns it.

use crate::sim::prelude::*;

/// A hero has landed on an enemy, and been paid and bounced. The enemy's own behaviours say what becomes of it.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Stomped {
    /// The enemy.
    pub entity: Entity,
}

/// A hero has touched a resting shell.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub(super) struct Kicked {
    pub entity: Entity,
    pub toward: Side,
    /// The length of the hero's chain.
    pub stomps: u8,
}

/// A winged enemy loses its wings for good.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub(super) struct WingsClipped {
    pub entity: Entity,
}

/// An [`Armoured`] enemy has been thrown up by a block.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub(super) struct Tossed {
    pub entity: Entity,
    pub toward: Side,
}

/// An enemy is beaten, and tumbles out of the level.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct KnockOut {
    /// The enemy.
    pub entity: Entity,
    /// The way that it is thrown; none to drop straight down.
    pub toward: Option<Side>,
}
