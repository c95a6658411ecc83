//! The attempt in the game's own world: ticking it, winding it back and writing it down.

use std::sync::Arc;

use bevy::prelude::*;

use crate::level::Level;
use crate::sim::course::{Course, Outcome};
use crate::sim::state::{Snapshot, Snapshotter};
use crate::sim::{self, Attempt, Buttons, Cue, Inputs, Setup, Status, Tick};
use crate::tools::{Replay, Rewindable, Timeline};
use crate::view::AfterTick;
use crate::view::render::Draw;

pub(super) fn plugin(app: &mut App) {
    let is_seeking = |session: Option<Res<Session>>| session.is_some_and(|session| session.is_seeking());
    app.add_systems(Update, go_on_seeking.run_if(is_seeking).before(Draw));
}

/// The [work](Rewindable::tick_cost) that a seek does at once, and that it goes on with in each later frame.
const FIRST_SEEK: u32 = 1_000;
pub(crate) const WORK_PER_FRAME: u32 = 5_000;

fn go_on_seeking(world: &mut World) {
    if let Some(tick) = world.resource::<Session>().wanted {
        Session::seek_within(world, tick, WORK_PER_FRAME);
    }
}

/// The history of the attempt being shown.
#[derive(Resource)]
pub struct Session {
    snapshotter: Snapshotter,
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
    /// Whether it began at the level's start.
    is_whole: bool,
    /// The tick that a seek has yet to reach.
    wanted: Option<usize>,
}

struct Live<'a> {
    world: &'a mut World,
    snapshotter: &'a mut Snapshotter,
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
        self.snapshotter.save(self.world)
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.snapshotter.restore(self.world, snapshot);
    }

    fn tick_cost(&mut self) -> u32 {
        self.snapshotter.tick_cost(self.world)
    }
}

fn is_open(world: &World) -> bool {
    world.resource::<Course>().outcome == Outcome::Playing
}

impl Session {
    /// Starts an attempt and shows it, with some inputs ahead to [seek](Self::seek) in.
    pub fn begin(world: &mut World, level: Arc<Level>, setup: Setup, inputs: impl IntoIterator<Item = Inputs>) {
        let (shared, is_whole) = (setup.heroes.len() > 1, setup.checkpoint.is_none());
        sim::begin(world, level, setup);
        let (mut snapshotter, mut decided) = (Snapshotter::new(world), None);
        let timeline =
            Timeline::unplayed(&mut Live { world, snapshotter: &mut snapshotter, decided: &mut decided }, inputs);
        let holds = |buttons| timeline.inputs().iter().any(|inputs| inputs.any(buttons));
        let (assisted, shared) = (holds(Buttons::ASSISTS), shared || holds(Buttons::JOIN));
        world.insert_resource(Self {
            snapshotter,
            timeline,
            decided,
            rewound: false,
            tampered: false,
            assisted,
            shared,
            is_whole,
            wanted: None,
        });
        world.resource_mut::<Messages<Cue>>().clear();
        world.run_schedule(AfterTick);
    }

    /// Plays a new tick, and shows it.
    pub fn play(world: &mut World, inputs: Inputs) {
        let is_open = is_open(world);
        let mut session = world.resource_mut::<Self>();
        session.assisted |= is_open && inputs.any(Buttons::ASSISTS);
        session.shared |= is_open && inputs.any(Buttons::JOIN);
        session.wanted = None;
        Self::drive(world, |timeline, live| timeline.play(live, inputs));
        world.run_schedule(AfterTick);
    }

    /// Goes to a tick, and shows it. Only a move to the very next one makes sounds and particles. A seek that is much
    /// work goes on in later frames, and the picture stands still until it is over.
    pub fn seek(world: &mut World, tick: usize) {
        Self::seek_within(world, tick, FIRST_SEEK);
    }

    fn seek_within(world: &mut World, tick: usize, work: u32) {
        let from = world.resource::<Self>().timeline.tick();
        let has_arrived = Self::drive(world, |timeline, live| timeline.seek_within(live, tick, work));
        let mut session = world.resource_mut::<Self>();
        session.wanted = Some(tick.min(session.timeline.inputs().len())).filter(|_| !has_arrived);
        if session.timeline.tick() != from + 1 || !has_arrived {
            world.resource_mut::<Messages<Cue>>().clear();
        }
        if has_arrived {
            world.run_schedule(AfterTick);
        }
    }

    fn drive<T>(world: &mut World, drive: impl FnOnce(&mut Timeline, &mut Live<'_>) -> T) -> T {
        world.resource_scope(|world, mut session: Mut<'_, Self>| {
            let Self { snapshotter, timeline, decided, .. } = &mut *session;
            drive(timeline, &mut Live { world, snapshotter, decided })
        })
    }

    /// Whether a seek has yet to arrive.
    pub const fn is_seeking(&self) -> bool {
        self.wanted.is_some()
    }

    /// How many ticks a seek has yet to play.
    pub fn ticks_to_seek(&self) -> usize {
        self.wanted.map_or(0, |wanted| wanted.saturating_sub(self.timeline.tick()))
    }

    /// How many ticks can be played in one step of the clock, without making the frame late.
    pub fn ticks_per_step(world: &mut World) -> usize {
        Self::drive(world, |_, live| (FIRST_SEEK / live.tick_cost()).max(1) as usize)
    }

    /// Whether the attempt can set a record.
    pub const fn is_fair(&self) -> bool {
        !self.rewound && !self.tampered && !self.assisted && !self.shared
    }

    /// Whether its time can be a record too, for which it must have begun at the level's start.
    pub const fn can_set_a_time(&self) -> bool {
        self.is_fair() && self.is_whole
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
