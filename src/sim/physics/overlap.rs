//! Finds the hit boxes that overlap.

use bevy::math::IRect;

use crate::sim::prelude::*;

#[derive(Clone, Copy)]
struct Candidate {
    bounds: IRect,
    x: Px,
    id: Id,
    entity: Entity,
    hitbox: Hitbox,
}

/// The indices of a candidate that was looking, and of one that it found.
#[derive(Clone, Copy)]
struct Meeting(usize, usize);

impl Meeting {
    /// From left to right, so that it depends on places and ids alone.
    fn order(&self) -> (usize, usize, bool) {
        (self.0.min(self.1), self.0.max(self.1), self.0 > self.1)
    }
}

/// Emptied every tick: it only saves allocating.
#[derive(Default)]
pub(super) struct Scratch {
    candidates: Vec<Candidate>,
    jostles: Vec<Meeting>,
    /// An obstacle's index, and the link to the one before it in the same row of tiles.
    links: Vec<(usize, u32)>,
}

pub(super) fn report_touches(
    things: Query<(Entity, &Id, &Position, &Hitbox)>,
    attempt: Res<Attempt>,
    mut scratch: Local<Scratch>,
    mut commands: Commands,
) {
    let Scratch { candidates, jostles, links } = &mut *scratch;
    candidates.clear();
    // The columns in which anything but walkers is looking. Elsewhere only walkers matter, which leaves less to sort.
    let (mut left, mut right) = (i32::MAX, i32::MIN);
    things.iter().for_each(|(entity, &id, &position, &hitbox)| {
        let bounds = hitbox.bounds(position);
        if !Kinds::OBSTACLE.contains(hitbox.meets) {
            (left, right) = (left.min(bounds.min.x), right.max(bounds.max.x));
        }
        candidates.push(Candidate { bounds, x: position.x, id, entity, hitbox });
    });
    candidates.retain(|Candidate { bounds, hitbox, .. }| {
        (hitbox.is | hitbox.meets).contains(Kinds::OBSTACLE) || (bounds.min.x <= right && left <= bounds.max.x)
    });
    candidates.sort_unstable_by_key(|candidate| (candidate.bounds.min.x, candidate.id));

    if candidates.windows(2).all(|pair| pair[0].bounds.max.x < pair[1].bounds.min.x) {
        return;
    }

    let (has_touches, rules) = (has_touches(candidates), attempt.rules());
    find_jostles(
        candidates,
        (rules.obstacles_looked_at, if has_touches { rules.obstacles_met } else { 1 }),
        links,
        jostles,
    );
    if has_touches {
        let (candidates, jostles, most_each) = (candidates.clone(), jostles.clone(), rules.touches_at_once);
        commands.queue(move |world: &mut World| report_in_order(world, &candidates, jostles, most_each));
    } else if !jostles.is_empty() {
        commands.trigger(describe(jostles, candidates));
    }
}

impl Candidate {
    /// Whether it looks for more than obstacles.
    const fn is_seeker(&self) -> bool {
        !Kinds::OBSTACLE.contains(self.hitbox.meets)
    }

    fn touches(&self, other: &Self) -> bool {
        self.is_seeker() && self.hitbox.meets.intersects(other.hitbox.is) && overlap(self.bounds, other.bounds)
    }
}

/// Few things are seekers, so each of those looks at all the rest.
fn has_touches(candidates: &[Candidate]) -> bool {
    candidates.iter().filter(|it| it.is_seeker()).any(|seeker| {
        let mut near = candidates.iter().take_while(|it| it.bounds.min.x <= seeker.bounds.max.x);
        near.any(|other| other.entity != seeker.entity && seeker.touches(other))
    })
}

/// Reports the touches and the jostles in the [order](Meeting::order) of their meetings.
///
/// A touch is looked for only once those before it have taken effect. So a pile of shells, whose every pair overlaps,
/// costs a touch for each two of them, and no list of pairs is ever made.
fn report_in_order(world: &mut World, candidates: &[Candidate], mut jostles: Vec<Meeting>, most_each: usize) {
    jostles.sort_unstable_by_key(Meeting::order);
    let (mut jostles, mut touches) = (&jostles[..], vec![0; candidates.len()]);
    let mut report = |world: &mut World, touch: Option<Meeting>| {
        let before;
        let is_before = |jostle: &Meeting| touch.is_none_or(|touch| jostle.order() < touch.order());
        (before, jostles) = jostles.split_at(jostles.partition_point(is_before));
        if !before.is_empty() {
            world.trigger(describe(before, candidates));
        }
        if let Some(Meeting(seeker, other)) = touch {
            by_component(Touch { entity: candidates[seeker].entity, other: candidates[other].entity }).apply(world);
        }
        world.flush();
    };
    let is_there = |world: &World, index: usize| world.get_entity(candidates[index].entity).is_ok();
    let everyone: Vec<usize> = (0..candidates.len()).collect();
    let seekers: Vec<usize> = everyone.iter().copied().filter(|&index| candidates[index].is_seeker()).collect();
    for (left, first) in candidates.iter().enumerate() {
        let partners = if first.is_seeker() { &everyone } else { &seekers };
        let partners = partners[partners.partition_point(|&right| right <= left)..].iter().copied();
        for right in partners.take_while(|&right| candidates[right].bounds.min.x <= first.bounds.max.x) {
            if !overlap(first.bounds, candidates[right].bounds) {
                continue;
            }
            if !is_there(world, left) {
                break;
            }
            for (seeker, other) in [(left, right), (right, left)] {
                let is_due = touches[seeker] < most_each && candidates[seeker].touches(&candidates[other]);
                if is_due && is_there(world, seeker) && is_there(world, other) {
                    touches[seeker] += 1;
                    report(world, Some(Meeting(seeker, other)));
                }
            }
        }
    }
    report(world, None);
}

/// Sweeps from left to right, with a chain of the obstacles in each row, so that a crowd costs in step with its size.
fn find_jostles(
    candidates: &[Candidate],
    (looked_at, most_each): (usize, usize),
    links: &mut Vec<(usize, u32)>,
    jostles: &mut Vec<Meeting>,
) {
    const ROWS: usize = 32;
    let rows = |it: &Candidate| (it.bounds.min.y >> 4..(it.bounds.max.y >> 4) + 1).map(|row| row as usize % ROWS);
    let (mut chains, mut linked, mut widest) = ([u32::MAX; ROWS], 0, 0);
    links.clear();
    jostles.clear();
    for (index, walker) in candidates.iter().enumerate().filter(|(_, it)| it.hitbox.meets == Kinds::OBSTACLE) {
        while let Some(next) = candidates.get(linked).filter(|next| next.bounds.min.x <= walker.bounds.max.x) {
            if next.hitbox.is.contains(Kinds::OBSTACLE) {
                widest = widest.max(next.bounds.width());
                for row in rows(next) {
                    links.push((linked, std::mem::replace(&mut chains[row], links.len() as u32)));
                }
            }
            linked += 1;
        }
        let first = jostles.len();
        for row in rows(walker) {
            let chain = std::iter::successors(links.get(chains[row] as usize), |link| links.get(link.1 as usize));
            let near = chain
                .take(looked_at)
                .map(|link| link.0)
                .take_while(|&it| candidates[it].bounds.min.x + widest >= walker.bounds.min.x);
            let met = near.filter(|&other| other != index && overlap(walker.bounds, candidates[other].bounds));
            met.take(most_each).for_each(|other| jostles.push(Meeting(index, other)));
        }
        jostles[first..].sort_unstable_by_key(|jostle| jostle.1);
    }
}

fn describe(jostles: &[Meeting], candidates: &[Candidate]) -> Jostles {
    let describe = |&Meeting(walker, obstacle): &Meeting| {
        let (walker, obstacle) = (&candidates[walker], &candidates[obstacle]);
        let away = if (walker.x, walker.id) < (obstacle.x, obstacle.id) { Side::Left } else { Side::Right };
        Jostle { entity: walker.entity, obstacle: obstacle.entity, away }
    };
    Jostles(jostles.iter().map(describe).collect())
}
