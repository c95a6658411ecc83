//! The piranha plant: it comes out of its pipe and goes back, unless a hero is close by.

use super::{Enemy, Targets};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Plant>("plant").add_observer(spawn_plants).add_observer(come_and_go);
}

const HEIGHT: i32 = 24;
const SPEED: Px = Px(128);
const MOVING_TICKS: u32 = 48;
const WAITING_TICKS: u32 = 62;
/// It stays in while a hero's middle is this near.
const SHYNESS: Px = Px::new(32);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Plant {
    phase: Phase,
    /// Its speed on the way out.
    outward: Px,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    In,
    Coming,
    Out,
    Going,
}

fn spawn_plants(woke: On<Woke>, terrain: Res<Terrain>, clock: Res<Clock>, mut commands: Commands) {
    let Object::Plant { at } = woke.object else { return };
    let Some(mouth) = terrain.grid().mouth(at) else { return };
    let (lip, hangs) = (Terrain::lip(mouth), mouth.outward.1 > 0);
    let (position, outward, shape) = match hangs {
        true => (lip, SPEED, Hitbox::new(5, 14, 20)),
        false => (lip.offset(0, HEIGHT), -SPEED, Hitbox::SQUAT),
    };
    let look = Look { inverted: hangs, ..Look::new("plant", "bite").depth(Depth::Tucked) };
    let plant = (Plant { phase: Phase::In, outward }, Velocity::default(), Alarm::after(1, &clock));
    commands.spawn((woke.bundle_at(position), Enemy::worth(200), plant, shape, look));
}

fn come_and_go(
    fired: On<AlarmFired, Plant>,
    mut plants: Query<(&mut Plant, &Position, &mut Velocity, &mut Alarm, &mut Hitbox)>,
    heroes: Targets,
    clock: Res<Clock>,
) {
    let Ok((mut plant, position, mut velocity, mut alarm, mut hitbox)) = plants.get_mut(fired.entity) else { return };
    let is_shy = position.nearest(heroes).is_some_and(|(_, distance)| distance <= SHYNESS);
    let (phase, speed, ticks) = match plant.phase {
        Phase::In if is_shy => (Phase::In, Px::ZERO, 1),
        Phase::In => (Phase::Coming, plant.outward, MOVING_TICKS),
        Phase::Coming => (Phase::Out, Px::ZERO, WAITING_TICKS),
        Phase::Out => (Phase::Going, -plant.outward, MOVING_TICKS),
        Phase::Going => (Phase::In, Px::ZERO, WAITING_TICKS),
    };
    (plant.phase, velocity.y, *alarm) = (phase, speed, Alarm::after(ticks, &clock));
    hitbox.is = if phase == Phase::In { Kinds::empty() } else { Kinds::ENEMY };
}
