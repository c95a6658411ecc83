//! The simulation in a world of its own.

use std::sync::Arc;

use bevy::app::Plugins;

use super::course::{Course, Outcome};
use super::prelude::*;
use super::state::{self, Snapshot, Snapshotter};
use super::{Setup, SimulationPlugins, Status, begin};
use crate::level::Level;

/// Runs the game's own plugins and schedule with nothing around them.
///
/// ```
/// use super_plumber::prelude::*;
///
/// let mut game = Simulation::new(Level::open("1-1")?, Setup::default());
/// let start = game.snapshot();
/// for _ in 0..60 {
///     game.step(Buttons::RIGHT | Buttons::RUN);
/// }
/// assert_eq!(game.status().tick, 60);
/// game.restore(&start);
/// assert_eq!(game.status().tick, 0);
/// # Ok::<(), LevelError>(())
/// ```
pub struct Simulation {
    world: World,
    tick: Schedule,
    snapshotter: Snapshotter,
    /// What the [`Inputs`] resource is known to hold. Looking it up is a noticeable part of a tick.
    held: Option<Inputs>,
    /// Counts round and round.
    steps: u8,
}

impl Simulation {
    /// A level, ready for its first tick.
    pub fn new(level: impl Into<Arc<Level>>, setup: Setup) -> Self {
        Self::with_plugins(level, setup, ())
    }

    /// A simulation with plugins of your own beside [`SimulationPlugins`].
    pub fn with_plugins<M>(level: impl Into<Arc<Level>>, setup: Setup, plugins: impl Plugins<M>) -> Self {
        let mut app = App::empty();
        app.add_plugins(SimulationPlugins).add_plugins(plugins);
        app.finish();
        let mut world = std::mem::take(app.world_mut());
        let tick = world.resource_mut::<Schedules>().remove(Tick).expect("the simulation's plugins add the schedule");
        begin(&mut world, level.into(), setup);
        Self { snapshotter: Snapshotter::new(&world), world, tick, held: None, steps: 0 }
    }

    /// Starts another attempt, which is quicker than making another simulation. Earlier snapshots no longer apply.
    pub fn begin(&mut self, level: impl Into<Arc<Level>>, setup: Setup) {
        begin(&mut self.world, level.into(), setup);
    }

    /// Runs one tick with these buttons held: one hero's [`Buttons`], or everyone's [`Inputs`].
    pub fn step(&mut self, inputs: impl Into<Inputs>) {
        let inputs = inputs.into();
        if self.held.replace(inputs) != Some(inputs) {
            *self.world.resource_mut::<Inputs>() = inputs;
        }
        self.tick.run(&mut self.world);
        // Bevy lists every removed component until this is called, which an `App` does in each frame.
        self.steps = self.steps.wrapping_add(1);
        if self.steps == 0 {
            self.world.clear_trackers();
        }
    }

    /// Steps through the inputs until they end or the attempt is decided.
    pub fn play<I: Into<Inputs>>(&mut self, inputs: impl IntoIterator<Item = I>) -> Outcome {
        for input in inputs {
            if self.outcome() != Outcome::Playing {
                break;
            }
            self.step(input);
        }
        self.outcome()
    }

    /// Whether the attempt is decided.
    pub fn outcome(&self) -> Outcome {
        self.world.resource::<Course>().outcome
    }

    /// How the attempt stands.
    pub fn status(&mut self) -> Status {
        Status::of(&mut self.world)
    }

    /// A digest of the whole state, the same on every platform.
    pub fn hash(&mut self) -> u64 {
        state::hash(&mut self.world)
    }

    /// Saves the whole state.
    pub fn snapshot(&mut self) -> Snapshot {
        self.snapshotter.save(&self.world)
    }

    /// Goes back, or forward, to a saved state.
    ///
    /// # Panics
    ///
    /// If the snapshot is from another simulation or an earlier attempt.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.snapshotter.restore(&mut self.world, snapshot);
    }

    /// About how long the next tick takes, in ticks of an ordinary level. It is the same on every machine.
    pub fn tick_cost(&mut self) -> u32 {
        self.snapshotter.tick_cost(&self.world)
    }

    /// The entities and resources.
    pub const fn world(&self) -> &World {
        &self.world
    }

    /// The simulation's world, for queries and changes.
    pub const fn world_mut(&mut self) -> &mut World {
        self.held = None;
        &mut self.world
    }
}
