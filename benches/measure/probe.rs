//! Clocks in the running game. They count the main thread's CPU time, which leaves out a software renderer's threads.

use std::time::Duration;

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};
use cpu_time::ThreadTime;
use super_plumber::play::clock::Step;
use super_plumber::view::ViewSet;
use super_plumber::view::render::Draw;

/// The parts of a frame, in microseconds.
#[derive(Debug, Clone, Copy, Default)]
pub struct Frame {
    /// All of the main thread's work, its calls to the driver included.
    pub whole: f64,
    /// Recording and submitting the GPU's commands, and presenting, in wgpu and the driver.
    pub submitting: f64,
    /// The simulation, the view and the sound.
    pub ours: f64,
}

thread_local! {
    static BEGAN: std::cell::Cell<Duration> = const { std::cell::Cell::new(Duration::ZERO) };
    static FRAME: std::cell::RefCell<(Duration, Frame)> = default();
}

fn now() -> Duration {
    ThreadTime::now().as_duration()
}

fn start() {
    BEGAN.set(now());
}

fn position(part: fn(&mut Frame) -> &mut f64) -> impl Fn() {
    move || FRAME.with_borrow_mut(|(_, frame)| *part(frame) += (now() - BEGAN.get()).as_secs_f64() * 1e6)
}

pub fn plugin(app: &mut App) {
    use RunFixedMainLoopSystems::*;
    let ours = || position(|frame| &mut frame.ours);
    app.add_systems(
        RunFixedMainLoop,
        (start.after(FixedMainLoop).before(AfterFixedMainLoop), ours().after(AfterFixedMainLoop)),
    );
    app.add_systems(Update, (start.before(Draw), ours().after(Draw)));
    app.add_systems(PostUpdate, (start.before(ViewSet::Sound), ours().after(ViewSet::Sound)));
    let before = start.after(RenderSystems::Prepare).before(RenderSystems::Render);
    let after = position(|frame| &mut frame.submitting).after(RenderSystems::Render).before(RenderSystems::Cleanup);
    app.sub_app_mut(RenderApp).add_systems(Render, (before, after));
}

/// The frame since this was last called.
pub fn lap() -> Frame {
    let (began, frame) = FRAME.replace((now(), default()));
    Frame { whole: (now() - began).as_secs_f64() * 1e6, ..frame }
}

/// The median time of a tick and all of `Update`, in microseconds, when nothing is drawn between one and the next.
pub fn update_alone(world: &mut World) -> f64 {
    let update = |_| {
        let began = now();
        world.run_schedule(Step);
        world.run_schedule(Update);
        now() - began
    };
    let mut times: Vec<Duration> = (0..600).map(update).collect();
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e6
}

/// A line of the process's status, such as `VmRSS`, in MiB.
pub fn memory(line: &str) -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes = status.split(line).nth(1).and_then(|rest| rest.split_whitespace().nth(1)?.parse::<f64>().ok());
    kibibytes.unwrap_or(f64::NAN) / 1024.0
}
