//! Keeps the latest attempts as replays.

use std::io;

use bevy::prelude::*;

use crate::app::life_cycle::may_end;
use crate::app::screens::Screen;
use crate::app::{Journey, Notice, Session, Storage};
use crate::sim::Buttons;
use crate::tools::Replay;

pub(super) fn plugin(app: &mut App) {
    let note_the_source = |journey: Res<Journey>, mut commands: Commands| {
        commands.insert_resource(Source { id: journey.source(), is_trial: journey.is_trial })
    };
    app.add_systems(OnEnter(Screen::Play), note_the_source);
    app.add_systems(OnExit(Screen::Play), record_the_attempt::<true>.pipe(report));
    let on_hiding = record_the_attempt::<false>.pipe(report).run_if(may_end).run_if(in_state(Screen::Play));
    app.add_systems(Last, on_hiding.after(bevy::window::ExitSystems));
}

/// What is being played. By the time that an attempt is recorded, the journey has moved on.
#[derive(Resource)]
struct Source {
    id: &'static str,
    is_trial: bool,
}

pub(super) const LAST: &str = "replays/last.ron";

impl Storage {
    /// Whether there is a [latest attempt](Self::last_attempt). This reads nothing of it.
    pub fn has_last_attempt(&self) -> bool {
        self.list("replays").iter().any(|name| LAST.ends_with(&format!("/{name}")))
    }

    /// The latest attempt, which has not been verified.
    pub fn last_attempt(&self) -> Option<Replay> {
        Replay::from_ron(&self.read(LAST).ok()??).ok()
    }
}

fn report(In(result): In<io::Result<()>>, progress: Res<super::Progress>, mut commands: Commands) {
    // A save that could not be stored matters more, and has said so.
    if let Some(error) = result.err().filter(|_| !progress.is_unstored()) {
        commands.trigger(Notice(format!("The replay of that attempt could not be kept: {error}.")));
    }
}

/// An attempt in which no button was pressed is not kept, so a game that is left alone writes nothing.
fn record_the_attempt<const IS_OVER: bool>(world: &mut World) -> io::Result<()> {
    let (session, &Source { id, is_trial }) = (world.resource::<Session>(), world.resource::<Source>());
    let played = &session.timeline.inputs()[..session.timeline.tick()];
    if session.tampered || is_trial || !played.iter().any(|inputs| inputs.any(Buttons::PAD - Buttons::RUN)) {
        return Ok(());
    }
    let text = Session::replay(world, id).to_file().map_err(io::Error::other)?;
    let is_over = IS_OVER || !world.resource::<Messages<AppExit>>().is_empty();
    let mut storage = world.resource_mut::<Storage>();
    storage.jot(LAST, &text)?;
    if is_over { storage.archive("replays/attempts", &text) } else { Ok(()) }
}
