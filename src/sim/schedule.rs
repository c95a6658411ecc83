//! The order of everything that happens in a tick.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, SingleThreadedExecutor};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    use TickSet::*;

    let mut schedule = Schedule::new(Tick);
    schedule.set_executor(SingleThreadedExecutor::new()).set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        auto_insert_apply_deferred: false,
        ..Default::default()
    });
    let decide = (Alarms, Steer, Powers, Walk, Swing, Enemies, Extra).chain();
    let react = (Tiles, Landmarks, Celebrate, Scroll).chain();
    schedule.configure_sets((decide, Move, react).chain().in_set(Unfrozen));
    schedule.configure_sets(Unfrozen.run_if(|clock: Res<Clock>| !clock.is_frozen()));
    schedule.configure_sets((Powers, Swing, Enemies, Celebrate).in_set(Sometimes));
    schedule.configure_sets(Sometimes.run_if(any_with_component::<Occasional>));
    schedule.add_systems(open_tick.before(Unfrozen));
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

/// The steps of a [`Tick`], in order. None runs while the world is frozen.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum TickSet {
    /// Alarms ring.
    Alarms,
    /// Buttons become the heroes' velocities.
    Steer,
    /// Fireballs are thrown and bounce. Stars and protection wear off.
    Powers,
    /// Walkers choose their direction.
    Walk,
    /// Lifts and fliers follow their paths.
    Swing,
    /// Fire bars turn, and bosses decide.
    Enemies,
    /// Left empty for plugins from outside this crate.
    Extra,
    /// Velocities become positions, as far as the terrain allows. Then overlapping hit boxes are reported.
    Move,

    /// Heroes take coins, hit blocks, and meet lava and pits.
    Tiles,
    /// Heroes reach checkpoints and the goal.
    Landmarks,
    /// Heroes who have finished play their part.
    Celebrate,

    /// The view follows the heroes. Objects near it wake, and those far from it are put away.
    Scroll,
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Unfrozen;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Sometimes;

fn open_tick(mut clock: ResMut<Clock>, mut cues: ResMut<Messages<Cue>>) {
    clock.advance();
    if !cues.is_empty() {
        cues.clear();
    }
}
