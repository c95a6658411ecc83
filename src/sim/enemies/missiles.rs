//! What enemies throw: flames, hammers, shock waves and rocks. All of them hurt, and none can be fought.

use crate::sim::behaviours::{DespawnOnAlarm, Rebounded, Walks, walker};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Flame>("flame").register_state_as::<Wave>("wave").register_state_as::<Rock>("rock");
    app.add_observer(level_flames_off).add_observer(break_waves).add_observer(drop_rocks);
}

const FLAME_SPEED: Speed = Speed::from_steps(20);
const HAMMER_GRAVITY: Gravity = Gravity::new(16, 4);
const WAVE: Walks = Walks::at(28);
const WAVE_TICKS: u32 = 200;
/// A rock hangs for this long, as a warning.
const ROCK_TICKS: u32 = 50;
const ROCK_GRAVITY: Gravity = Gravity::new(40, 4);
/// With no roof in view, rocks hang this far below the top of it.
const ROCK_HEADROOM: Px = Px::tiles(3);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Flame;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Wave;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Rock;

const fn hazard(half_width: u8, low: u8, high: u8) -> Hitbox {
    Hitbox::new(half_width, low, high).is(Kinds::HAZARD)
}

/// The flame moves up or down until it is at the height `level`.
pub(super) fn breathe_flame(id: Id, mouth: Position, side: Side, level: Px, clock: &Clock, commands: &mut Commands) {
    let drop = level.whole() - mouth.y.whole();
    let flight =
        (Velocity { x: FLAME_SPEED * side, y: Px::new(drop.signum()) }, Alarm::after(drop.unsigned_abs(), clock));
    commands.spawn((id, Flame, mouth, Facing(side), flight, hazard(2, 0, 4), Look::new("fire", "flame")));
    commands.cue(Happening::Flame, mouth);
}

fn level_flames_off(fired: On<AlarmFired, Flame>, mut flames: Query<&mut Velocity>) {
    if let Ok(mut velocity) = flames.get_mut(fired.entity) {
        velocity.y = Px::ZERO;
    }
}

pub(super) fn throw_hammer(id: Id, hand: Position, velocity: Velocity, commands: &mut Commands) {
    let facing = Facing(Side::of(velocity.x.0).unwrap_or(Side::Left));
    commands.spawn((id, hand, velocity, facing, HAMMER_GRAVITY, hazard(3, 5, 11), Look::new("hammer_bro", "hammer")));
    commands.cue(Happening::Hammer, hand);
}

/// Sends a wave each way along the floor.
pub(super) fn shake_the_floor(parent: Id, feet: Position, clock: &Clock, commands: &mut Commands) {
    for (number, side) in [(8, Side::Left), (9, Side::Right)] {
        let wave = (Wave, walker(WAVE, side), hazard(4, 0, 10), Look::new("fire", "wave"));
        commands.spawn((parent.child(clock.now, number), feet, wave, DespawnOnAlarm, Alarm::after(WAVE_TICKS, clock)));
    }
    commands.cue(Happening::Quake, feet);
}

fn break_waves(rebounded: On<Rebounded>, mut waves: Query<&mut Alarm, With<Wave>>, clock: Res<Clock>) {
    if let Ok(mut alarm) = waves.get_mut(rebounded.entity) {
        *alarm = Alarm::after(1, &clock);
    }
}

/// Hangs a rock high above a place, under the roof if one is in view.
pub(super) fn loosen_rock(
    id: Id,
    below: Position,
    terrain: &Terrain,
    scroll: &Scroll,
    clock: &Clock,
    commands: &mut Commands,
) {
    let (column, highest) = (below.x.tile(), (scroll.top + ROCK_HEADROOM).tile() - 1);
    let Some(row) = (highest..below.y.tile() - 3).find(|&row| !terrain.get(Cell::new(column, row)).is_solid()) else {
        return;
    };
    let place = Position { x: below.x, y: Px::tiles(row + 1) };
    commands.spawn((id, Rock, place, Velocity::default(), Alarm::after(ROCK_TICKS, clock), Look::new("fire", "rock")));
    commands.cue(Happening::Crack, place);
}

fn drop_rocks(fired: On<AlarmFired, Rock>, mut commands: Commands) {
    commands.entity(fired.entity).insert((ROCK_GRAVITY, hazard(4, 1, 11)));
}
