//! Saved games: progress, records and ghosts, stored as they are earned.

mod save;
mod slot;
pub(super) mod transfer;

use bevy::prelude::*;

pub use save::{Bookmark, Record, Run, Save, SaveError};
pub use slot::{SetAside, Slot};
pub use transfer::Import;

use super::clock::Step;
use super::screens::{Playing, Screen};
use super::ui::Notice;
use super::{Journey, Session, Stop, Storage};
use crate::sim::course::{Course, Outcome, Tally};
use crate::sim::items::{Token, Tokens};
use crate::sim::{Attempt, Id, Power, RuleSet, Setup};
use crate::tools::Replay;
use crate::view::{AfterTick, Figure, Portrays, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Progress>().add_plugins(transfer::plugin);
    app.add_systems(OnEnter(Screen::Title), |mut progress: ResMut<Progress>| *progress = default());
    app.add_systems(
        Step,
        note_what_is_earned
            .after(Playing)
            .run_if(resource_exists_and_changed::<Session>)
            .run_if(in_state(Screen::Play)),
    );
    app.add_systems(AfterTick, fade_found_tokens.in_set(ViewSet::Animate).run_if(in_state(Screen::Play)));
    app.add_systems(Last, store.run_if(resource_changed::<Progress>));
}

/// The game being played. Whenever it changes it is stored, if it has a slot.
#[derive(Resource, Debug, Default)]
pub struct Progress {
    /// None in a game that was not started from a save.
    pub slot: Option<Slot>,
    /// What has been done.
    pub save: Save,
}

impl Progress {
    /// The journey that the save's bookmark describes, in the campaign that has a stop.
    pub fn resume(&self, first: Stop, rules: RuleSet) -> Journey {
        let Bookmark { ref level, second_quest, power, tally } = self.save.bookmark;
        let place = first.fellow(level).filter(|&stop| self.save.record(stop, second_quest).is_some());
        let second_quest = second_quest && place.is_some();
        let tally = if tally.lives == 0 { Tally::default() } else { tally };
        Journey::at(place.unwrap_or(first), Setup { rules, heroes: vec![power], tally, second_quest, ..default() })
    }

    /// Notes where a journey has got to, and what it carries.
    pub fn keep_place(&mut self, journey: &Journey) {
        let (Some(stop), setup) = (journey.stop(), &journey.setup) else { return };
        self.save.reach(stop, setup.second_quest);
        let power = setup.players().next().map_or(Power::Small, |(_, power)| power);
        self.save.bookmark =
            Bookmark { level: stop.id().into(), second_quest: setup.second_quest, power, tally: setup.tally };
    }

    /// What has been done in the level that a journey is at.
    pub fn record_of(&self, journey: &Journey) -> Option<&Record> {
        self.save.record(journey.stop()?, journey.setup.second_quest)
    }

    /// The tokens that have been found there.
    pub fn tokens_of(&self, journey: &Journey) -> Tokens {
        self.record_of(journey).map(|record| record.tokens).unwrap_or_default()
    }
}

/// A token and the goal count from the tick that they are reached. The score waits for the time to be counted.
fn note_what_is_earned(world: &mut World) {
    let (journey, course, session) =
        (world.resource::<Journey>(), *world.resource::<Course>(), world.resource::<Session>());
    let (setup, progress) = (&world.resource::<Attempt>().setup, world.resource::<Progress>());
    // The journey moves on a moment before the screen does.
    let is_current = std::sync::Arc::ptr_eq(journey.level(), &world.resource::<Attempt>().level);
    let Some(stop) = journey.stop().filter(|_| is_current) else { return };
    let tokens = world.resource::<Tokens>().union(progress.tokens_of(journey));
    let has_finished = course.outcome == Outcome::Finished;
    let has_just_finished = has_finished && session.ticks_taken(&course) as usize == session.timeline.tick();
    let cleared = has_finished && course.warp.is_none();
    let sets_records = cleared && session.is_fair();
    let earned = world.resource::<Tally>().score.saturating_sub(setup.tally.score);
    let score = if sets_records && course.is_over { earned } else { 0 };
    let best_score = progress.record_of(journey).map_or(0, |record| record.score);
    if tokens == progress.tokens_of(journey) && !has_just_finished && score <= best_score {
        return;
    }

    let (rules, second_quest, onward) = (setup.rules, setup.second_quest, journey.leads_to(&course));
    let source = journey.source();
    let mut record = Record { cleared, tokens, score, ..default() };
    if sets_records && has_just_finished && setup.checkpoint.is_none() {
        let replay: Replay = Session::replay(world, source);
        record.runs.insert(rules, Run { ticks: replay.result.tick, replay: replay.to_ron() });
    }
    let save = &mut world.resource_mut::<Progress>().save;
    save.reach(stop, second_quest).absorb(record);
    if let Some(onward) = onward.filter(|_| has_finished) {
        save.reach(onward, second_quest);
    }
}

fn fade_found_tokens(
    tokens: Query<(&Id, &Token)>,
    mut figures: Query<(&Portrays, &mut Figure)>,
    journey: Res<Journey>,
    progress: Res<Progress>,
) {
    for (id, _) in tokens.iter().filter(|(_, token)| progress.tokens_of(&journey).0.get(token.0) == Some(&true)) {
        figures.iter_mut().filter(|(portrays, _)| portrays.id == *id).for_each(|(_, mut figure)| figure.faint = true);
    }
}

/// After a failure everything is still in memory, and the next change tries again with all of it.
fn store(mut progress: ResMut<Progress>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let Progress { slot: Some(slot), save } = progress.bypass_change_detection() else { return };
    if let Ok(Some(text)) | Err(text) = slot.write_and_report(save, &mut **storage) {
        commands.trigger(Notice(text));
    }
}
