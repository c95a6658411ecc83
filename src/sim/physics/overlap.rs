//! Finds the hit boxes that overlap.

use bevy::math::IRect;

use crate::sim::prelude::*;

pub(super) struct Candidate {
    bounds: IRect,
    id: Id,
    entity: Entity,
    hitbox: Hitbox,
}

/// Sweeps from left to right. The order of the touches depends on places and ids alone.
pub(super) fn report_touches(
    things: Query<(Entity, &Id, &Position, &Hitbox)>,
    // Emptied every tick: it only saves allocating.
    mut candidates: Local<Vec<Candidate>>,
    mut commands: Commands,
) {
    candidates.clear();
    // The columns in which anything but walkers is looking. Elsewhere only walkers matter, which leaves less to sort.
    let (mut left, mut right) = (i32::MAX, i32::MIN);
    things.iter().for_each(|(entity, &id, &position, &hitbox)| {
        let bounds = hitbox.bounds(position);
        if !Kinds::OBSTACLE.contains(hitbox.meets) {
            (left, right) = (left.min(bounds.min.x), right.max(bounds.max.x));
        }
        candidates.push(Candidate { bounds, id, entity, hitbox });
    });
    candidates.retain(|Candidate { bounds, hitbox, .. }| {
        (hitbox.is | hitbox.meets).contains(Kinds::OBSTACLE) || (bounds.min.x <= right && left <= bounds.max.x)
    });
    candidates.sort_unstable_by_key(|candidate| (candidate.bounds.min.x, candidate.id));

    for (index, a) in candidates.iter().enumerate() {
        let beside = candidates[index + 1..].iter().take_while(|b| b.bounds.min.x <= a.bounds.max.x);
        for b in beside.filter(|b| a.bounds.min.y <= b.bounds.max.y && b.bounds.min.y <= a.bounds.max.y) {
            for (seeker, found) in [(a, b), (b, a)] {
                if seeker.hitbox.meets.intersects(found.hitbox.is) {
                    commands.queue(by_component(Touch { entity: seeker.entity, other: found.entity }));
                }
            }
        }
    }
}
