//! The blooper: it sinks until it is almost level with a hero, and lunges up toward them.

use super::{Enemy, Targets};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Blooper>("blooper").add_observer(spawn_bloopers).add_observer(pulse);
}

/// Pixels a tick, on each axis, in the parts of a lunge.
const LUNGE: [i32; 3] = [1, 2, 1];
const PART_TICKS: u32 = 8;
const SINKING_SPEED: Px = Px(128);
const SINKING_TICKS: u32 = 2 * BEAT;
/// It lunges once it is no more than this above a hero, so one who keeps to the floor and is small is passed over.
const STRIKING_HEIGHT: Px = Px::new(24);
/// Its feet stay this far under the surface.
const DEPTH: Px = Px::new(32);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Blooper {
    /// The next part of its lunge, or none while it sinks.
    part: Option<u8>,
}

fn spawn_bloopers(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    if let Object::Blooper { .. } = woke.object {
        let motion = (Blooper { part: None }, Velocity::default(), Facing(Side::Left), Alarm::after(1, &clock));
        let shape = Hitbox::new(5, 6, 16).is(Kinds::ENEMY);
        commands.spawn((woke.bundle(), Enemy::worth(200), shape, motion, Look::new("blooper", "sink")));
    }
}

fn pulse(
    fired: On<AlarmFired, Blooper>,
    mut bloopers: Query<(&Id, &mut Blooper, &Position, &mut Velocity, &mut Facing, &mut Look, &mut Alarm)>,
    heroes: Targets,
    (attempt, terrain, scroll, clock): (Res<Attempt>, Res<Terrain>, Res<Scroll>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((&id, mut blooper, &position, mut velocity, mut facing, mut look, mut alarm)) =
        bloopers.get_mut(fired.entity)
    else {
        return;
    };
    let prey = heroes.iter().min_by_key(|hero| ((hero.x - position.x).abs(), hero.x, hero.y));
    let lowest = prey.map_or(terrain.height(), |hero| hero.y).min(terrain.height()) - STRIKING_HEIGHT;
    if blooper.part.is_none() && position.y >= lowest {
        blooper.part = Some(0);
        // It is slow to notice that a hero has got past.
        if let Some(hero) = prey.filter(|_| attempt.roll(id, 0, &clock, attempt.calm_or_fierce(2, 1)) == 0) {
            facing.0 = Side::toward(position.x, hero.x);
        }
        if scroll.shows(position) {
            commands.cue(Happening::Lunge, position);
        }
    }
    let speed = blooper.part.and_then(|part| LUNGE.get(usize::from(part)));
    alarm.at += if blooper.part.is_some() && speed.is_none() { SINKING_TICKS } else { PART_TICKS };
    blooper.part = speed.and(blooper.part).map(|part| part + 1);
    (*velocity, look.pose) = match speed.map(|&speed| Px::new(speed)) {
        Some(speed) => {
            // Out of water it keeps to the same depth under the top of the area.
            let surface = Some(terrain.surface()).filter(|surface| *surface < terrain.height()).unwrap_or_default();
            let room = (position.y - surface - DEPTH).max(Px::ZERO) / PART_TICKS as i32;
            (Velocity { x: Speed::from(speed) * facing.0, y: -speed.min(room) }, "lunge")
        }
        None => (Velocity::vertical(SINKING_SPEED), "sink"),
    };
}
