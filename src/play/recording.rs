//! Keeps the latest attempts as replays.

use std::io;

use bevy::prelude::*;

use super::session::Session;
use super::{DuringPlay, GameMode, PlayStarted, PlayStopped};
use crate::platform::life_cycle::may_end;
use crate::platform::{Notice, Storage};
use crate::progress::{Journey, Progress};
use crate::sim::Buttons;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(note_the_source).add_observer(record_at_the_end);
    let on_hiding = record_the_attempt::<false>.pipe(report).run_if(may_end).in_set(DuringPlay);
    app.add_systems(Last, on_hiding.after(bevy::window::ExitSystems));
}

/// The built-in id of the level being recorded, or an empty one. By the time that an attempt ends, the journey has
/// moved on. A play-test has none of this resource, and is not recorded.
#[derive(Resource)]
struct Source(&'static str);

fn note_the_source(_: On<PlayStarted>, journey: Res<Journey>, mode: Res<State<GameMode>>, mut commands: Commands) {
    match **mode {
        GameMode::Game => commands.insert_resource(Source(journey.source())),
        GameMode::PlayTest => commands.remove_resource::<Source>(),
    }
}

fn record_at_the_end(_: On<PlayStopped>, mut commands: Commands) {
    commands.run_system_cached(record_the_attempt::<true>.pipe(report));
}

fn report(In(result): In<io::Result<()>>, progress: Res<Progress>, mut commands: Commands) {
    // A save that could not be stored matters more, and has said so.
    if let Some(error) = result.err().filter(|_| !progress.is_unstored()) {
        commands.trigger(Notice(format!("The replay of that attempt could not be kept: {error}.")));
    }
}

/// An attempt in which no button was pressed is not kept, so a game that is left alone writes nothing.
fn record_the_attempt<const IS_OVER: bool>(world: &mut World) -> io::Result<()> {
    let (session, Some(&Source(id))) = (world.resource::<Session>(), world.get_resource()) else { return Ok(()) };
    let played = &session.timeline.inputs()[..session.timeline.tick()];
    if session.tampered || !played.iter().any(|inputs| inputs.any(Buttons::PAD - Buttons::RUN)) {
        return Ok(());
    }
    let text = Session::replay(world, id).to_file().map_err(io::Error::other)?;
    let is_over = IS_OVER || !world.resource::<Messages<AppExit>>().is_empty();
    world.resource_mut::<Storage>().keep_attempt(&text, is_over)
}
