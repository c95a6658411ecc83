//! Finds the hit boxes that overlap.

use bevy::math::IRect;

use crate::sim::prelude::*;

/// The last obstacle that a walker meets decides its way. Those before it matter only if a touch takes that one away.
const MOST_OBSTACLES_EACH: usize = 8;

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

    let touches = find_touches(candidates);
    find_jostles(candidates, if touches.is_empty() { 1 } else { MOST_OBSTACLES_EACH }, links, jostles);
    if !touches.is_empty() {
        jostles.sort_unstable_by_key(Meeting::order);
    }
    let mut rest = &jostles[..];
    for touch in touches {
        let before;
        (before, rest) = rest.split_at(rest.partition_point(|jostle| jostle.order() < touch.order()));
        report_jostles(before, candidates, &mut commands);
        commands.queue(by_component(Touch { entity: candidates[touch.0].entity, other: candidates[touch.1].entity }));
    }
    report_jostles(rest, candidates, &mut commands);
}

/// Few things look for more than obstacles, so each of those looks at all the rest.
fn find_touches(candidates: &[Candidate]) -> Vec<Meeting> {
    let mut touches = Vec::new();
    for (index, seeker) in candidates.iter().enumerate().filter(|(_, it)| !Kinds::OBSTACLE.contains(it.hitbox.meets)) {
        for (other, found) in candidates.iter().enumerate().take_while(|(_, it)| it.bounds.min.x <= seeker.bounds.max.x)
        {
            if other != index && seeker.hitbox.meets.intersects(found.hitbox.is) && overlap(seeker.bounds, found.bounds)
            {
                touches.push(Meeting(index, other));
            }
        }
    }
    touches.sort_unstable_by_key(Meeting::order);
    touches
}

/// Sweeps from left to right, with a chain of the obstacles in each row, so that a crowd costs in step with its size.
fn find_jostles(candidates: &[Candidate], most_each: usize, links: &mut Vec<(usize, u32)>, jostles: &mut Vec<Meeting>) {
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
            let near =
                chain.map(|link| link.0).take_while(|&it| candidates[it].bounds.min.x + widest >= walker.bounds.min.x);
            let met = near.filter(|&other| other != index && overlap(walker.bounds, candidates[other].bounds));
            met.take(most_each).for_each(|other| jostles.push(Meeting(index, other)));
        }
        jostles[first..].sort_unstable_by_key(|jostle| jostle.1);
    }
}

fn report_jostles(jostles: &[Meeting], candidates: &[Candidate], commands: &mut Commands) {
    let describe = |&Meeting(walker, obstacle): &Meeting| {
        let (walker, obstacle) = (&candidates[walker], &candidates[obstacle]);
        let away = if (walker.x, walker.id) < (obstacle.x, obstacle.id) { Side::Left } else { Side::Right };
        Jostle { entity: walker.entity, obstacle: obstacle.entity, away }
    };
    if !jostles.is_empty() {
        commands.trigger(Jostles(jostles.iter().map(describe).collect()));
    }
}
