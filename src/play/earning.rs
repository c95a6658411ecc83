//! Notes what an attempt earns on the tick that it does, so that leaving at any moment loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use super::clock::Step;
use super::session::Session;
use super::{DuringPlay, GameMode, Playing};
use crate::platform::{Notice, Storage};
use crate::progress::{Journey, Progress, Record, Run};
use crate::sim::course::{Course, Outcome, Tally};
use crate::sim::items::{Token, Tokens};
use crate::sim::{Attempt, Id};
use crate::view::{AfterTick, Figure, SpriteOf, ViewSet};

pub(super) fn plugin(app: &mut App) {
    let note = (note_records.run_if(in_state(GameMode::Game)), note_the_place).chain().run_if(has_ticked);
    app.add_systems(Step, note.after(Playing).in_set(DuringPlay));
    app.add_systems(AfterTick, fade_found_tokens.in_set(ViewSet::Animate).in_set(DuringPlay));
}

/// The journey moves on a moment before the screen does, and the attempt is then no longer its own.
fn has_ticked(session: Option<Res<Session>>, journey: Option<Res<Journey>>, attempt: Option<Res<Attempt>>) -> bool {
    let is_current =
        journey.zip(attempt).is_some_and(|(journey, attempt)| Arc::ptr_eq(journey.level(), &attempt.level));
    is_current && session.is_some_and(|session| session.is_changed() && !session.is_seeking())
}

fn note_records(world: &mut World) {
    let (journey, course, session) =
        (world.resource::<Journey>(), *world.resource::<Course>(), world.resource::<Session>());
    let (setup, progress) = (&world.resource::<Attempt>().setup, world.resource::<Progress>());
    let tokens = world.resource::<Tokens>().union(progress.tokens_of(journey));
    let has_finished = course.outcome == Outcome::Finished;
    let has_just_finished = has_finished && session.ticks_taken(&course) as usize == session.timeline.tick();
    if !(has_just_finished || (journey.position().is_some() && tokens != progress.tokens_of(journey))) {
        return;
    }
    let cleared = has_finished && course.warp.is_none();
    let (sets_a_score, sets_a_time) =
        (cleared && session.is_fair(), has_just_finished && cleared && session.can_set_a_time());
    let (rules, second_quest, score_before) = (setup.rules, setup.second_quest, setup.tally.score);
    let (position, source, has_a_save) = (journey.position(), journey.source(), progress.slot.is_some());

    let mut record = Record { cleared, tokens, ..default() };
    if sets_a_score {
        record.score = Tally::after_celebration(world).score.saturating_sub(score_before);
    }
    match sets_a_time.then(|| Session::replay(world, source)) {
        Some(run) if has_a_save => {
            record.runs.extend(run.to_file().map(|replay| (rules, Run { ticks: run.result.tick, replay })))
        }
        Some(run) if !second_quest => {
            if let Err(error) = world.resource_mut::<Storage>().offer_run(&run) {
                world.trigger(Notice(format!("The ghost of that run could not be kept: {error}.")));
            }
        }
        _ => {}
    }
    if let Some(position) = position {
        world.resource_mut::<Progress>().save.reach(position, second_quest).absorb(record);
    }
}

/// The bookmark is where the attempt began while it is open, and where it leads once it is decided. So rewinding to
/// before a defeat gives the life back.
fn note_the_place(world: &mut World, mut noted: Local<Outcome>) {
    let outcome = world.resource::<Course>().outcome;
    if std::mem::replace(&mut *noted, outcome) != outcome || world.is_resource_changed::<Attempt>() {
        let is_open = outcome == Outcome::Playing;
        let journey = if is_open { world.resource::<Journey>().clone() } else { Journey::after_the_attempt(world).0 };
        world.resource_mut::<Progress>().keep_place(&journey);
    }
}

fn fade_found_tokens(
    tokens: Query<(&Id, &Token)>,
    mut figures: Query<(&SpriteOf, &mut Figure)>,
    journey: Res<Journey>,
    progress: Res<Progress>,
) {
    for (id, _) in tokens.iter().filter(|(_, token)| progress.tokens_of(&journey).0.get(token.0) == Some(&true)) {
        figures.iter_mut().filter(|(sprite_of, _)| sprite_of.id == *id).for_each(|(_, mut figure)| figure.faint = true);
    }
}
