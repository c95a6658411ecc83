//! Bubbles, which bring a hero who is defeated, left behind or new to one who is in play.

use super::Piping;
use crate::sim::prelude::*;
use crate::sim::stage::{VIEW_HEIGHT, VIEW_WIDTH};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(catch);
}

/// A bubble starts no further than this outside the view.
const OFFSTAGE: Px = Px::new(16);
/// A bubble moves this share of the way in a tick, and at least `SLOWEST`.
const EAGERNESS: i32 = 14;
const SLOWEST: Px = Px::new(2);
/// A bubble floats for at least this long.
const SHORTEST_RIDE: u32 = 45;
/// A bubble hovers this far above its host until it may burst.
const HOVER: i32 = 48;
/// Half of the distance between the bubbles of two players.
const ABREAST: i32 = 12;
/// After this long a bubble no longer waits for its host to have something underfoot.
const LONGEST_RIDE: u32 = 8 * TICKS_PER_SECOND;
/// A bubble bursts this near to its host.
const BURSTING_GAP: Px = Px::new(12);
const PROTECTION_TICKS: u32 = 6 * BEAT;

fn catch(
    rescue: On<Rescue>,
    mut heroes: Query<(&mut Hero, &Position)>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((mut hero, position)) = heroes.get_mut(rescue.entity) else { return };
    *hero = Hero { player: hero.player, ..Hero::default() };
    let near_the_view = |at: Px, edge: Px, size: i32| at.clamp(edge - OFFSTAGE, edge + Px::new(size) + OFFSTAGE);
    let start = Position {
        x: near_the_view(position.x, scroll.left, VIEW_WIDTH),
        y: near_the_view(position.y, scroll.top, VIEW_HEIGHT),
    };
    commands.entity(rescue.entity).remove::<(Body, Hitbox, Dying, Piping, Alarm)>().insert((
        (Bubbled { since: clock.now }, Scripted),
        (start, Velocity::default(), Gravity::default(), Contacts::default()),
        Look::new("hero_small", "float").depth(Depth::Effects),
    ));
    commands.cue(Happening::Bubble, start);
}

/// A hero is let out exactly where its host is, since that place is known to be clear of walls.
pub(in crate::sim) fn float(
    mut bubbles: Query<(Entity, &Hero, &Bubbled, &mut Position, &mut Facing, &mut Look)>,
    hosts: Query<(&Hero, &Position, &Contacts, Has<Scripted>), InPlay>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (entity, hero, bubble, mut position, mut facing, mut look) in &mut bubbles {
        let nearest = hosts.iter().min_by_key(|(hero, at, ..)| ((at.x - position.x).abs(), hero.player));
        let Some((host, &at, contacts, is_busy)) = nearest else { continue };
        let age = clock.now - bubble.since;
        let is_safe = contacts.floor || host.swimming || host.climbing || age >= LONGEST_RIDE;
        let may_burst = is_safe && !is_busy && age >= SHORTEST_RIDE;
        let goal = if may_burst { at } else { at.offset(ABREAST * (2 * i32::from(hero.player) - 3), -HOVER) };
        let approach = |from: Px, to: Px| {
            let stride = SLOWEST + (to - from).abs() / EAGERNESS;
            from + (to - from).clamp(-stride, stride)
        };
        facing.0 = Side::of((at.x - position.x).0).unwrap_or(facing.0);
        *position = Position { x: approach(position.x, goal.x), y: approach(position.y, goal.y) };
        if may_burst && (at.x - position.x).abs().max((at.y - position.y).abs()) <= BURSTING_GAP {
            (*position, *look) = (at, Look::new("hero_small", "idle").depth(Depth::Heroes));
            let protection = Protected { until: clock.now + PROTECTION_TICKS };
            commands.entity(entity).remove::<(Bubbled, Scripted)>().insert((Body::HERO, Hitbox::HERO, protection));
            commands.trigger(Released { entity });
            commands.cue(Happening::Pop, at);
        }
    }
}
