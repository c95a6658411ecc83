//! Stretches of an area in which something keeps coming for the heroes.

use super::Targets;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<SpawnZone>("spawn_zone").register_state_as::<SentBy>("sent_by");
}

/// The stretch, from its left end to its right.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SpawnZone(pub Px, pub Px);

/// The enemy came from the [`SpawnZone`] with this id.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct SentBy(pub Id);

impl SpawnZone {
    /// What the entity of a stretch needs. Its alarm fires in the next tick.
    pub fn bundle(woke: &Woke, until: i32, clock: &Clock) -> impl Bundle {
        (woke.bundle(), Self(Px::tiles(woke.object.at().column), Px::tiles(until + 1)), Alarm::after(1, clock))
    }

    /// The furthest hero who is in the stretch.
    pub fn prey(self, heroes: Targets) -> Option<Position> {
        heroes.iter().filter(|hero| (self.0..self.1).contains(&hero.x)).max_by_key(|hero| (hero.x, hero.y)).copied()
    }
}

/// How many enemies that a spawn zone sent are still about.
pub(super) fn count_sent(by: Id, sent: &Query<&SentBy>) -> usize {
    sent.iter().filter(|sender| sender.0 == by).count()
}
