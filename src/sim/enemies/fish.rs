//! Fish: those that swim, and those that leap from below.

use super::spawn_zone::{SentBy, SpawnZone, count_sent};
use super::{Enemy, Stompable, Targets};
use crate::sim::prelude::*;
use crate::sim::stage::VIEW_HEIGHT;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Wavy>("wavy").register_state_as::<LeapingFishSpawner>("leaping_fish_spawner");
    app.add_observer(spawn_fish).add_observer(wave).add_observer(leap);
}

const SHAPE: Hitbox = Hitbox::SQUAT.is(Kinds::ENEMY);
const GREY_SPEED: Speed = Speed::from_steps(-4);
const RED_SPEED: Speed = Speed::from_steps(-8);
const WAVE_SPEED: Px = Px(32);
/// From the top of a wave to its bottom.
const WAVE_TICKS: u32 = 240;
const LEAP_SPEED: Px = Px::new(-5);
const LEAP_GRAVITY: Gravity = Gravity::new(13, 5);
const LEAP_GAPS: [u32; 4] = [16, 32, 72, 96];
/// How near to a hero, and how far from one, a fish comes up, in pixels.
const LEAP_DISTANCE: (u32, u32) = (32, 160);
/// The least and most speed of a leap to the side, in steps.
const LEAP_DRIFT: (u32, u32) = (5, 34);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Wavy;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct LeapingFishSpawner;

fn spawn_fish(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    match woke.object {
        Object::Fish { red, wavy, .. } => {
            let velocity = Velocity { x: if red { RED_SPEED } else { GREY_SPEED }, y: -WAVE_SPEED * i32::from(wavy) };
            let look = Look::new("fish", "swim").palette(if red { "red" } else { "" });
            let mut fish =
                commands.spawn((woke.bundle(), Enemy::worth(200), SHAPE, velocity, Facing(Side::Left), look));
            fish.insert_if((Wavy, Alarm::after(WAVE_TICKS / 2, &clock)), || wavy);
        }
        Object::LeapingFish { until, .. } => {
            commands.spawn((SpawnZone::bundle(&woke, until, &clock), LeapingFishSpawner));
        }
        _ => {}
    }
}

fn wave(fired: On<AlarmFired, Wavy>, mut fish: Query<(&mut Velocity, &mut Alarm)>) {
    if let Ok((mut velocity, mut alarm)) = fish.get_mut(fired.entity) {
        velocity.y = -velocity.y;
        alarm.at += WAVE_TICKS;
    }
}

fn leap(
    fired: On<AlarmFired, LeapingFishSpawner>,
    mut shoals: Query<(&Id, &SpawnZone, &mut Alarm)>,
    sent: Query<&SentBy>,
    heroes: Targets,
    attempt: Res<Attempt>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, zone, mut alarm)) = shoals.get_mut(fired.entity) else { return };
    let roll =
        |purpose, (least, most): (u32, u32)| (least + attempt.roll(id, purpose, &clock, most - least + 1)) as i32;
    alarm.at += LEAP_GAPS[roll(0, (0, 3)) as usize];
    let Some(hero) = zone.prey(heroes).filter(|_| count_sent(id, &sent) < attempt.calm_or_fierce(3, 4)) else {
        return;
    };

    let side = if roll(1, (0, 1)) == 0 { Side::Left } else { Side::Right };
    // One that comes up ahead does so further off, so that it is seen before a running hero reaches it.
    let distance = roll(2, LEAP_DISTANCE) + if side == Side::Left { 64 } else { 0 };
    let start = Position { x: hero.x - Px::new(distance) * side, y: scroll.top + Px::new(VIEW_HEIGHT + 32) };
    let drift = roll(3, LEAP_DRIFT) / if side == Side::Left { 2 } else { 1 };
    commands.spawn((
        (id.child(clock.now, 0), SentBy(id), start, Velocity { x: Speed::from_steps(drift) * side, y: LEAP_SPEED }),
        (Enemy::worth(200), Stompable::Flier(200), SHAPE, LEAP_GRAVITY, Facing(side)),
        Look::new("fish", "leap").palette("red"),
    ));
    commands.cue(Happening::Leap, start.offset(0, -40));
}
