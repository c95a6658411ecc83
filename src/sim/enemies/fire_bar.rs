//! Fire bars: rows of balls that turn about a block.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Orbit>("orbit").add_observer(spawn_fire_bars);
}

/// The unit of angle.
const TURN: usize = 1024;
const SLOW: i32 = 5;
const FAST: i32 = 7;
const SPACING: i32 = 8;
const BALL: Hitbox = Hitbox::new(2, 2, 6).is(Kinds::HAZARD);

/// Carries one ball round. Its angle depends only on the clock, so bars keep in step.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Orbit {
    centre: Position,
    radius: Px,
    /// Clockwise, in parts of a [`TURN`] a tick.
    speed: i32,
}

impl Orbit {
    fn at(&self, now: u32) -> Position {
        let angle = now.wrapping_mul(self.speed as u32) as usize % TURN;
        Position { x: self.centre.x + sine(angle, self.radius), y: self.centre.y - sine(angle + TURN / 4, self.radius) }
    }
}

/// `length` times the sine of an angle.
fn sine(angle: usize, length: Px) -> Px {
    /// In 4096ths, by Bhaskara's formula, which is within 0.2% and needs only integers.
    static SINES: [i16; TURN] = {
        const HALF: usize = TURN / 2;
        let (mut sines, mut angle) = ([0; TURN], 0);
        while angle < HALF {
            let arch = (angle * (HALF - angle)) as u64;
            sines[angle] = (4096 * 16 * arch / (5 * (HALF * HALF) as u64 - 4 * arch)) as i16;
            sines[angle + HALF] = -sines[angle];
            angle += 1;
        }
        sines
    };
    length * i32::from(SINES[angle % TURN]) / 4096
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

pub(super) fn turn_fire_bars(mut balls: Query<(&Orbit, &mut Position)>, clock: Res<Clock>) {
    balls.iter_mut().for_each(|(orbit, mut position)| *position = orbit.at(clock.now));
}
