//! The level's clock.

use super::{Course, Outcome};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_resource::<Countdown>().add_observer(wind_up);
    app.add_systems(Tick, count_down.in_set(TickSet::Countdown));
}

const TICKS_PER_UNIT: u32 = 24;
const HURRY_BELOW: u32 = 100;

/// The time left.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Countdown {
    /// As the clock shows it.
    pub units: u32,
    /// Whether the clock has been at 0 for a whole unit.
    pub ran_out: bool,
}

impl Countdown {
    /// Whether time is running low.
    pub const fn is_low(&self) -> bool {
        self.units < HURRY_BELOW
    }
}

fn wind_up(_: On<Begun>, attempt: Res<Attempt>, mut countdown: ResMut<Countdown>) {
    countdown.units = attempt.level.time;
}

fn count_down(clock: Res<Clock>, mut commands: Commands) {
    if clock.now.is_multiple_of(TICKS_PER_UNIT) {
        commands.run_system_cached(take_a_unit);
    }
}

fn take_a_unit(
    heroes: Query<Entity, With<Hero>>,
    course: Res<Course>,
    mut countdown: ResMut<Countdown>,
    mut commands: Commands,
) {
    if course.outcome != Outcome::Playing {
        return;
    }
    if countdown.units == HURRY_BELOW {
        commands.cue(Happening::Hurry, Position::default());
    }
    countdown.ran_out = countdown.units == 0;
    countdown.units = countdown.units.saturating_sub(1);
    for entity in heroes.iter().filter(|_| countdown.ran_out) {
        commands.trigger(Kill { entity });
    }
}
