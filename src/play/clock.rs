//! Turns real time into ticks.

use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use crate::sim::TICKS_PER_SECOND;
use crate::view::render::Blend;

/// Runs [`Step`] 60 times a second, whatever the display does, and keeps [`Blend`] for the frames in between.
pub struct ClockPlugin;

impl Plugin for ClockPlugin {
    fn build(&self, app: &mut App) {
        app.init_schedule(Step).init_resource::<Pacer>().init_resource::<Blend>().init_resource::<GameSpeed>();
        app.add_systems(RunFixedMainLoop, run_steps.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop));
    }
}

/// Runs once for each tick of real time: after input is read, and before `Update`.
#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Step;

/// The share of real time that the game is given.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct GameSpeed(pub f64);

impl Default for GameSpeed {
    fn default() -> Self {
        Self(1.0)
    }
}

/// A frame that takes longer than this many ticks is a stall, and the time is dropped.
const STALL: f64 = 15.0;
/// No frame catches up more ticks than this.
const MOST_AT_ONCE: f64 = 6.0;
/// A frame within this of a whole number of ticks may be that number, with noise.
const NOISE: f64 = 0.3;
/// How far the display's rate may be from a whole number of ticks a frame, and still be followed.
const TOLERANCE: f64 = 0.005;
/// When rounding has gained or lost this many ticks, it was not noise.
const MOST_DRIFT: f64 = 6.0;
/// The backlog while in step with the display, so that each frame shows the newest tick.
const IN_STEP: f64 = 1.0 - 1e-6;

/// Decides how many ticks each frame gets. On a 60 Hz display that is exactly one, despite noise in its timing.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct Pacer {
    /// The part of a tick that has passed and not been run.
    backlog: f64,
    /// Ticks that rounding has lost, or would have.
    drift: f64,
    /// Whether the display has shown that it keeps a rate of its own.
    is_free: bool,
}

impl Pacer {
    /// The ticks to run for a frame that took this long.
    pub fn advance(&mut self, frame: Duration) -> u32 {
        let ticks = frame.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let ticks = if ticks > STALL { 1.0 } else { ticks.min(MOST_AT_ONCE) };
        let whole = ticks.round();
        let could_be_in_step = whole >= 1.0 && (ticks - whole).abs() < NOISE;
        if could_be_in_step {
            let skipped = if self.is_free { 0.0 } else { IN_STEP - self.backlog };
            let drift = (self.drift + ticks - whole - skipped).clamp(-MOST_DRIFT, MOST_DRIFT);
            self.drift = drift - drift.clamp(-TOLERANCE, TOLERANCE);
            self.is_free = drift.abs() >= MOST_DRIFT || (self.is_free && drift.abs() > NOISE);
        }
        if could_be_in_step && !self.is_free {
            self.backlog = IN_STEP;
            return whole as u32;
        }
        let due = self.backlog + ticks;
        self.backlog = due.fract();
        due as u32
    }
}

fn run_steps(world: &mut World) {
    let (frame, GameSpeed(speed)) = (world.resource::<Time<Real>>().delta(), *world.resource::<GameSpeed>());
    let mut pacer = world.resource_mut::<Pacer>();
    // A slowed game is never in step with the display, however near to it.
    pacer.is_free |= speed < 1.0;
    let (ticks, blend) = (pacer.advance(frame.mul_f64(speed)), Blend(pacer.backlog as f32));
    world.insert_resource(blend);
    (0..ticks).for_each(|_| world.run_schedule(Step));
}
