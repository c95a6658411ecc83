//! The attempt in the game's own world: ticking it, winding it back and writing it down.

use std::sync::Arc;

use bevy::prelude::*;

use crate::level::Level;
use crate::sim::course::{Course, Outcome};
use crate::sim::state::{Archivist, Snapshot};
use crate::sim::{self, Attempt, Buttons, Cue, Inputs, Setup, Status, Tick};
use crate::tools::{Replay, Rewindable, Timeline};
use crate::view::AfterTick;

/// The history of the attempt being shown.
#[derive(Resource)]
pub struct Session {
    archivist: Archivist,
    /// Its inputs, and where in them it is.
    pub timeline: Timeline,
    /// How things stood on the tick that decided it.
    pub decided: Option<Status>,
    /// Whether time has been wound back in it.
    pub rewound: bool,
    /// Whether the rules have been switched off in it, so that its inputs no longer tell its story.
    pub tampered: bool,
    /// Whether an assist has been on in it.
    pub assisted: bool,
    /// Whether anyone but the first player has been in it.
    shared: bool,
}

struct Live<'a> {
    world: &'a mut World,
    archivist: &'a mut Archivist,
    decided: &'a mut Option<Status>,
}

impl Rewindable for Live<'_> {
    fn step(&mut self, inputs: Inputs) {
        let was_open = is_open(self.world);
        *self.world.resource_mut::<Inputs>() = inputs;
        self.world.run_schedule(Tick);
        if was_open && !is_open(self.world) {
            *self.decided = Some(Status::of(self.world));
        }
    }

    fn snapshot(&mut self) -> Snapshot {
        self.archivist.save(self.world)
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.archivist.restore(self.world, snapshot);
    }
}

fn is_open(world: &World) -> bool {
    world.resource::<Course>().outcome == Outcome::Playing
}

impl Session {
    /// Starts an attempt, plays some inputs of it unseen, and shows it.
    pub fn begin(world: &mut World, level: Arc<Level>, setup: Setup, inputs: impl IntoIterator<Item = Inputs>) {
        let shared = setup.heroes.len() > 1;
        sim::begin(world, level, setup);
        let (mut archivist, mut decided) = (Archivist::new(world), None);
        let timeline = Timeline::new(&mut Live { world, archivist: &mut archivist, decided: &mut decided }, inputs);
        let holds = |buttons| timeline.inputs().iter().any(|inputs| inputs.any(buttons));
        let (assisted, shared) = (holds(Buttons::ASSISTS), shared || holds(Buttons::JOIN));
        world.insert_resource(Self { archivist, timeline, decided, rewound: false, tampered: false, assisted, shared });
        world.resource_mut::<Messages<Cue>>().clear();
        world.run_schedule(AfterTick);
    }

    /// Plays a new tick, and shows it.
    pub fn play(world: &mut World, inputs: Inputs) {
        let is_open = is_open(world);
        let mut session = world.resource_mut::<Self>();
        session.assisted |= is_open && inputs.any(Buttons::ASSISTS);
        session.shared |= is_open && inputs.any(Buttons::JOIN);
        Self::drive(world, |timeline, live| timeline.play(live, inputs));
    }

    /// Goes to a tick, and shows it. Only a move to the very next one makes sounds and particles.
    pub fn seek(world: &mut World, tick: usize) {
        Self::drive(world, |timeline, live| {
            let from = timeline.tick();
            timeline.seek(live, tick);
            if timeline.tick() != from + 1 {
                live.world.resource_mut::<Messages<Cue>>().clear();
            }
        });
    }

    fn drive(world: &mut World, drive: impl FnOnce(&mut Timeline, &mut Live<'_>)) {
        world.resource_scope(|world, mut session: Mut<'_, Self>| {
            let Self { archivist, timeline, decided, .. } = &mut *session;
            drive(timeline, &mut Live { world, archivist, decided });
        });
        world.run_schedule(AfterTick);
    }

    /// Whether the attempt can set a record.
    pub const fn is_fair(&self) -> bool {
        !self.rewound && !self.tampered && !self.assisted && !self.shared
    }

    /// The ticks that count for the timer: those until the attempt was decided.
    pub fn ticks_taken(&self, course: &Course) -> u32 {
        let decided = self.decided.as_ref().filter(|_| course.outcome != Outcome::Playing);
        decided.map_or(self.timeline.tick() as u32, |status| status.tick)
    }

    /// The attempt so far as a replay. `source` is the level's id, if it has one.
    pub fn replay(world: &mut World, source: &str) -> Replay {
        let decided = world.resource::<Self>().decided.clone().filter(|_| !is_open(world));
        let result = decided.unwrap_or_else(|| Status::of(world));
        let (session, Attempt { level, setup }) = (world.resource::<Self>(), world.resource::<Attempt>().clone());
        let mut replay = Replay::of_party(source, level, setup, session.timeline.inputs().iter().copied(), result);
        replay.rewound = session.rewound;
        replay
    }
}
