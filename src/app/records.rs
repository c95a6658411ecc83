//! Keeps every attempt as a replay, and the best run of each level.

use bevy::prelude::*;

use super::screens::Screen;
use super::{Journey, Notice, Session, Storage};
use crate::level::Level;
use crate::sim::RuleSet;
use crate::sim::course::{Course, Outcome};
use crate::tools::Replay;

pub(super) fn plugin(app: &mut App) {
    let note_the_source = |journey: Res<Journey>, mut commands: Commands| {
        commands.insert_resource(Source(journey.source(), journey.is_trial))
    };
    app.add_systems(OnEnter(Screen::Play), note_the_source);
    app.init_resource::<Storage>().add_systems(OnExit(Screen::Play), record_the_attempt.pipe(report));
    let on_closing = record_the_attempt.pipe(report).run_if(on_message::<AppExit>).run_if(in_state(Screen::Play));
    app.add_systems(Last, on_closing.after(bevy::window::ExitSystems));
}

/// The id of the level being played, and whether that is a play-test. By the time that an attempt is recorded, the journey has moved on.
#[derive(Resource)]
struct Source(&'static str, bool);

const LAST: &str = "replays/last.ron";

fn name_of_best(level: &Level, rules: RuleSet) -> String {
    format!("replays/best/{}-{rules:?}.ron", Replay::fingerprint(level)).to_lowercase()
}

impl Storage {
    /// The latest attempt, if it still plays as it did.
    pub fn last_attempt(&self) -> Option<Replay> {
        self.replay(LAST)
    }

    /// The quickest finish from a level's start alone, without rewinding or assists, if it still plays as it did.
    pub fn best_run(&self, level: &Level, rules: RuleSet) -> Option<Replay> {
        self.replay(&name_of_best(level, rules))
    }

    fn replay(&self, name: &str) -> Option<Replay> {
        Replay::from_ron(&self.read(name).ok()??).ok().filter(|replay| replay.verify().is_ok())
    }
}

fn report(In(result): In<std::io::Result<()>>, mut commands: Commands) {
    if let Err(error) = result {
        commands.trigger(Notice(format!("The replay of that attempt could not be kept: {error}.")));
    }
}

fn record_the_attempt(world: &mut World) -> std::io::Result<()> {
    let session = world.resource::<Session>();
    if session.tampered || world.resource::<Source>().1 || session.timeline.tick() == 0 {
        return Ok(());
    }
    let (source, is_fair) = (world.resource::<Source>().0, session.is_fair());
    let reached_the_goal = world.resource::<Course>().warp.is_none();
    let replay = Session::replay(world, source);
    let (text, mut storage) = (replay.to_ron(), world.resource_mut::<Storage>());
    let is_whole = replay.setup.checkpoint.is_none() && !replay.setup.second_quest && reached_the_goal;
    if replay.result.outcome == Outcome::Finished && is_fair && is_whole {
        let name = name_of_best(&replay.level, replay.setup.rules);
        let best = storage.replay(&name);
        // One that this version cannot play is kept beside the new one.
        if best.is_none() && !matches!(storage.read(&name), Ok(None)) {
            storage.set_aside(&name)?;
        }
        if best.is_none_or(|best| replay.result.tick < best.result.tick) {
            storage.write(&name, &text)?;
        }
    }
    storage.jot(LAST, &text)?;
    storage.archive("replays/attempts", &text)
}
