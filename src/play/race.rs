//! Racing against one's best run: the timer and the ghost.

use bevy::prelude::*;

use super::ghost::Ghost;
use super::session::Session;
use super::{DuringPlay, PlayStopped};
use crate::platform::Storage;
use crate::progress::{Journey, Progress, Settings};
use crate::sim::course::Course;
use crate::sim::{Attempt, TICKS_PER_SECOND};
use crate::ui::{Label, UiLayer, row};
use crate::view::InterpolatedPosition;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (respawn_the_race, show_the_time).chain().in_set(DuringPlay))
        .add_observer(despawn_the_race);
}

#[derive(Component)]
struct Stopwatch {
    best: Option<u32>,
}

#[derive(Component)]
struct PartOfRace;

fn despawn_the_race(_: On<PlayStopped>, parts: Query<Entity, With<PartOfRace>>, mut commands: Commands) {
    parts.iter().for_each(|entity| commands.entity(entity).despawn());
}

/// Spawns the timer and the ghost anew whenever an attempt begins or an option changes.
fn respawn_the_race(
    old: Query<Entity, With<PartOfRace>>,
    settings: Res<Settings>,
    attempt: Res<Attempt>,
    (storage, progress, journey): (Res<Storage>, Res<Progress>, Res<Journey>),
    mut commands: Commands,
) {
    if !attempt.is_changed() && !settings.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let [timer, ghost] = [settings.timer, settings.ghost].map(|is_on| is_on || journey.rival.is_some());
    if !timer && !ghost {
        return;
    }
    let best = || journey.rival.clone().or_else(|| progress.best_run(&journey, &attempt, &storage));
    let best = attempt.setup.checkpoint.is_none().then(best).flatten();
    let place = Node { position_type: PositionType::Absolute, top: px(18), width: percent(100), ..row(0) };
    let stopwatch = (Stopwatch { best: best.as_ref().map(|best| best.result.tick) }, Label::new(""));
    if timer {
        commands.spawn((Name::new("Stopwatch"), PartOfRace, place, UiLayer::Hud.z(), children![stopwatch]));
    }
    if let Some(best) = best.filter(|_| ghost) {
        commands.spawn((Name::new("Ghost"), PartOfRace, Ghost::of(&best), InterpolatedPosition::default()));
    }
}

/// Minutes, seconds and hundredths.
pub(crate) fn format_ticks(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

fn show_the_time(stopwatch: Single<(&Stopwatch, &mut Label)>, session: Res<Session>, course: Res<Course>) {
    let (stopwatch, mut label) = stopwatch.into_inner();
    let ticks = session.ticks_taken(&course);
    let (note, colour) = match stopwatch.best {
        _ if !session.can_set_a_time() => ("  no record".to_owned(), "slate4"),
        Some(best) => (format!("  best {}", format_ticks(best)), if ticks <= best { "green5" } else { "red4" }),
        None => (String::new(), "white"),
    };
    label.set_if_neq(Label::new(format!("{}{note}", format_ticks(ticks))).coloured(colour));
}
