//! The level's clock.

use super::{Course, Outcome};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_resource::<Countdown>("countdown")
        .register_state_as::<CountdownTimer>("countdown_timer")
        .add_observer(wind_up)
        .add_observer(count_down);
}

const TICKS_PER_UNIT: u32 = 24;
const HURRY_BELOW: u32 = 100;

/// The time left.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Countdown {
    /// As the clock shows it.
    pub units: u32,
}

impl Countdown {
    /// Whether time is running low.
    pub const fn is_low(&self) -> bool {
        self.units < HURRY_BELOW
    }
}

/// The entity whose alarm fires once for each unit of the clock.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct CountdownTimer;

fn wind_up(
    _: On<Begun>,
    attempt: Res<Attempt>,
    clock: Res<Clock>,
    mut countdown: ResMut<Countdown>,
    mut commands: Commands,
) {
    countdown.units = attempt.level.time;
    commands.spawn((Id::hero(0).child(0, 0), CountdownTimer, Alarm::after(TICKS_PER_UNIT, &clock)));
}

fn count_down(
    fired: On<AlarmFired, CountdownTimer>,
    mut timers: Query<&mut Alarm, With<CountdownTimer>>,
    heroes: Query<(Entity, Has<Scripted>), With<Hero>>,
    (attempt, course, inputs): (Res<Attempt>, Res<Course>, Res<Inputs>),
    mut countdown: ResMut<Countdown>,
    mut commands: Commands,
) {
    let Some(mut alarm) = timers.get_mut(fired.entity).ok().filter(|_| course.outcome == Outcome::Playing) else {
        return;
    };
    alarm.at += TICKS_PER_UNIT;
    let is_out_of_hand = !heroes.is_empty() && heroes.iter().all(|(_, is_scripted)| is_scripted);
    if inputs.any(Buttons::NO_CLOCK) || (is_out_of_hand && attempt.rules().clock_waits) {
        return;
    }
    if countdown.units == HURRY_BELOW {
        commands.cue(Happening::Hurry, Position::default());
    }
    match countdown.units.checked_sub(1) {
        Some(units) => countdown.units = units,
        None => heroes.iter().for_each(|(entity, _)| commands.trigger(Kill { entity })),
    }
}
