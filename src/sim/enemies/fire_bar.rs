//! Fire bars: rows of balls that turn about a block.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Orbit>().add_observer(spawn_fire_bars);
    app.add_systems(Tick, turn_fire_bars.in_set(TickSet::FireBars));
}

/// The unit of angle.
const TURN: i64 = 8192;
const SLOW: i32 = 40;
const FAST: i32 = 56;
const SPACING: i32 = 8;
const BALL: Hitbox = Hitbox::new(2, 2, 6).is(Kinds::HAZARD);

/// Carries one ball round. Its angle depends only on the clock, so bars keep in step.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Occasional)]
struct Orbit {
    centre: Position,
    radius: Px,
    /// Clockwise, in parts of a [`TURN`] a tick.
    speed: i32,
}

impl Orbit {
    fn at(&self, now: u32) -> Position {
        let angle = i64::from(now) * i64::from(self.speed);
        Position { x: self.centre.x + sine(angle, self.radius), y: self.centre.y - sine(angle + TURN / 4, self.radius) }
    }
}

/// `length` times the sine of an angle, by Bhaskara's formula, which is within 0.2% and needs only integers.
fn sine(angle: i64, length: Px) -> Px {
    const HALF: i64 = TURN / 2;
    let within_half = angle.rem_euclid(HALF);
    let arch = within_half * (HALF - within_half);
    let size = Px((i64::from(length.0) * 16 * arch / (5 * HALF * HALF - 4 * arch)) as i32);
    if angle.rem_euclid(TURN) < HALF { size } else { -size }
}

fn spawn_fire_bars(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    let Object::FireBar { at, length, fast, clockwise } = woke.object else { return };
    let speed = if fast { FAST } else { SLOW } * if clockwise { 1 } else { -1 };
    // A ball's position is the bottom of its 8 px picture.
    let centre = Position::standing_in(at).offset(0, -4);
    for ball in 0..length {
        let orbit = Orbit { centre, radius: Px::new(SPACING * i32::from(ball)), speed };
        commands.spawn((
            woke.id.child(0, ball.into()),
            woke.placed,
            orbit.at(clock.now),
            orbit,
            BALL,
            Look::new("fire", "bar"),
        ));
    }
}

fn turn_fire_bars(mut balls: Query<(&Orbit, &mut Position)>, clock: Res<Clock>) {
    for (orbit, mut position) in &mut balls {
        *position = orbit.at(clock.now);
    }
}
