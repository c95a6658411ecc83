//! Turns velocities into positions.

use super::sweep::Sweep;
use crate::sim::prelude::*;

/// Feet that have sunk less than this into a lift still get on it.
const BOARDING_DEPTH: Px = Px::new(6);

const BELT_SPEED: Px = Px::new(1);

type Lifts = [(Id, Position, Carrier)];

pub(super) fn move_things(
    mut movers: Query<
        (&mut Position, &mut Velocity, Option<&Gravity>, Option<(&Body, &mut Contacts)>, Has<Hero>),
        Without<Carrier>,
    >,
    carriers: Query<(&Id, &Position, &Carrier)>,
    // Emptied every tick: it only saves allocating.
    mut lifts: Local<Vec<(Id, Position, Carrier)>>,
    terrain: Res<Terrain>,
    scroll: Res<Scroll>,
    attempt: Res<Attempt>,
) {
    let overshoot = attempt.rules().fall_overshoot;
    lifts.clear();
    carriers.iter().for_each(|(&id, &position, &carrier)| lifts.push((id, position, carrier)));
    let lifts = (!lifts.is_empty()).then_some(&lifts[..]);
    movers.iter_mut().for_each(|(mut position, mut velocity, gravity, body, is_hero)| {
        let (position, velocity) = (&mut *position, &mut *velocity);
        let Some((&body, mut contacts)) = body else {
            position.x += velocity.x.distance();
            position.y += velocity.y;
            fall(velocity, gravity, overshoot);
            return;
        };

        let start = *position;
        let stood = contacts.floor;
        let (mut right, mut down) = (velocity.x.distance(), Px::ZERO);
        if !stood {
            down = velocity.y;
            fall(velocity, gravity, overshoot);
        } else if let Some(carried) = lifts.and_then(|lifts| ride(lifts, body, start)) {
            right += carried.x;
            down = carried.y;
        } else if let Footing::Belt(side) = contacts.underfoot {
            right += BELT_SPEED * side;
        }
        if is_hero && scroll.fence > Px::ZERO {
            right = hold_at_fence(right, start.x - Px::HALF_TILE - scroll.fence, velocity);
        }

        let contacts = &mut *contacts;
        *contacts = Contacts::default();
        let mut sweep = Sweep { terrain: &terrain, body, position, velocity, contacts };
        sweep.go(right, down, lifts.map(|lifts| move |at: Position| lift_under(lifts, body, start, at)));
        contacts.landed = contacts.floor && !stood;
    });
}

/// The limit bites only in the upper half of a pixel, so a long fall's speed keeps cycling just above it.
fn fall(velocity: &mut Velocity, gravity: Option<&Gravity>, overshoot: i32) {
    let Some(gravity) = gravity else { return };
    velocity.y += gravity.pull;
    let is_far_over = velocity.y.whole() > gravity.limit.whole() + overshoot;
    if velocity.y >= gravity.limit && (velocity.y.fraction() >= Px(128) || is_far_over) {
        velocity.y = gravity.limit;
    }
}

fn hold_at_fence(right: Px, room: Px, velocity: &mut Velocity) -> Px {
    let furthest_left = -room.max(Px::ZERO);
    if right < furthest_left {
        velocity.x = velocity.x.with_steps(velocity.x.steps().max(0));
    }
    right.max(furthest_left)
}

/// How far the lift that these feet stood on has just moved.
fn ride(lifts: &Lifts, body: Body, feet: Position) -> Option<Position> {
    let underfoot =
        lifts.iter().filter(|(.., lift)| lift.was.y == feet.y && lift.is_level_with(lift.was.x, body, feet.x));
    let (_, now, lift) = underfoot.min_by_key(|(id, ..)| *id)?;
    Some(Position { x: now.x - lift.was.x, y: now.y - lift.was.y })
}

/// The highest lift that feet have come down through, on their way between two places.
fn lift_under(lifts: &Lifts, body: Body, from: Position, to: Position) -> Option<Px> {
    let crossed = lifts.iter().filter(|(_, now, lift)| {
        from.y < lift.was.y + BOARDING_DEPTH && to.y >= now.y && lift.is_level_with(now.x, body, to.x)
    });
    crossed.map(|(_, now, _)| now.y).min()
}
