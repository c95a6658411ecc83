//! The order of everything that happens in a tick.

use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};

use bevy::ecs::system::{RunSystemError, SystemParamValidationError};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use TickSet::*;

    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        auto_insert_apply_deferred: false,
        ..Default::default()
    });
    schedule.configure_sets((Alarms, Unfrozen).chain());
    schedule.configure_sets((Steer, Walk, Enemies, Extra, Move, Tiles, Scroll).chain().in_set(Unfrozen));
    schedule.configure_sets(Unfrozen.run_if(|clock: Res<Clock>| !clock.is_frozen()));
    schedule.add_systems(open_tick.pipe(super::behaviours::fire_alarms).in_set(Alarms));
    app.add_schedule(schedule);
}

/// One sixtieth of a second of the game.
///
/// Systems of one step are piped together, because the executor takes as long over each system as a small one takes
/// to run.
///
/// Its commands are applied together at the end, in the order of their systems. That is also when observers run, each
/// seeing what the ones before it did.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tick;

/// The steps of a [`Tick`], in order. Only the first runs while the world is frozen.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TickSet {
    /// The clock advances, and alarms fire.
    Alarms,
    /// Buttons become the heroes' velocities. Fireballs are thrown and bounce, and stars and protection wear off.
    Steer,
    /// Walkers choose their direction, and lifts and fliers follow their paths.
    Walk,
    /// Fire bars turn, and bosses decide.
    Enemies,
    /// Left empty for plugins from outside this crate.
    Extra,
    /// Velocities become positions, as far as the terrain allows. Then overlapping hit boxes are reported.
    Move,
    /// Heroes take coins, hit blocks, and meet lava, pits, checkpoints and the goal. Those who have finished celebrate.
    Tiles,
    /// The view follows the heroes. Objects near it wake, and those far from it are put away.
    Scroll,
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Unfrozen;

/// In a pipe of systems, skips the rest unless some entity matches a filter.
pub(super) fn if_any<F: QueryFilter + 'static>(_: Populated<(), F>) {}

/// In a pipe of systems, skips the rest unless `holds` is true.
pub(super) fn only_if(holds: bool) -> Result<(), RunSystemError> {
    if holds { Ok(()) } else { Err(SystemParamValidationError::skipped::<()>("there is nothing to do").into()) }
}

fn open_tick(mut clock: ResMut<Clock>, mut cues: ResMut<Messages<Cue>>) -> Clock {
    clock.advance();
    if !cues.is_empty() {
        cues.clear();
    }
    *clock
}
