//! Racing against one's best run: the timer and the ghost.

use bevy::prelude::*;

use super::saves::Progress;
use super::screens::Screen;

use super::ui::{Label, Tier, row};
use super::{Journey, Session, Settings, Storage};
use crate::sim::course::Course;
use crate::sim::stage::Terrain;
use crate::sim::{
    Attempt, Contacts, Depth, Facing, Hero, Position, Setup, Side, Simulation, SuperMario, TICKS_PER_SECOND,
};
use crate::tools::Replay;
use crate::view::{AfterTick, Figure, Trail, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (line_up, show_the_time).chain().run_if(in_state(Screen::Play)));
    app.add_systems(AfterTick, move_the_ghost.in_set(ViewSet::Animate).run_if(resource_exists::<Session>));
}

/// The hero of the best run, which is worked out once, in a world of its own.
#[derive(Component, Debug)]
pub struct Ghost {
    /// For each tick from 0: the area, the place and the figure.
    path: Vec<(u32, Position, Figure)>,
}

#[derive(Component)]
struct Stopwatch {
    best: Option<u32>,
}

#[derive(Component)]
struct PartOfRace;

impl Ghost {
    fn of(run: &Replay) -> Self {
        let mut game = Simulation::new(run.level.clone(), run.setup.clone());
        let mut heroes = game.world_mut().query::<(&Hero, &Position, &Contacts, &Facing, Has<SuperMario>)>();
        let (mut inputs, mut path) = (run.ticks(), Vec::new());
        while let Some((hero, &position, contacts, facing, is_super)) =
            heroes.iter(game.world()).min_by_key(|(hero, ..)| hero.player)
        {
            let is_still = path.last().is_none_or(|(_, before, _)| *before == position);
            let clip = if hero.climbing {
                "climb"
            } else if hero.swimming && !contacts.floor {
                "swim"
            } else if !contacts.floor {
                "jump"
            } else if is_still {
                "idle"
            } else {
                "walk"
            };
            let figure = Figure::new(if is_super { "hero_super" } else { "hero_small" }, clip, Depth::Actors);
            let figure = Figure { faint: true, mirrored: facing.0 == Side::Left, age: 2 * path.len() as u32, ..figure };
            path.push((game.world().resource::<Terrain>().area(), position, figure));
            let Some(buttons) = inputs.next() else { break };
            game.step(buttons);
        }
        Self { path }
    }
}

/// Whenever an attempt begins or an option changes.
fn line_up(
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
    let Setup { rules, checkpoint, second_quest, .. } = attempt.setup;
    let saved = || {
        let replay = Replay::from_ron(&progress.record_of(&journey)?.runs.get(&rules)?.replay).ok()?;
        (replay.level == attempt.level && replay.verify().is_ok()).then_some(replay)
    };
    let kept = || storage.best_run(&attempt.level, rules).filter(|_| !second_quest);
    let best = checkpoint.is_none().then(|| journey.rival.clone().or_else(saved).or_else(kept)).flatten();
    let place = Node { position_type: PositionType::Absolute, top: px(18), width: percent(100), ..row(0) };
    let stopwatch = (Stopwatch { best: best.as_ref().map(|best| best.result.tick) }, Label::new(""));
    if timer {
        commands.spawn((
            Name::new("Stopwatch"),
            PartOfRace,
            DespawnOnExit(Screen::Play),
            place,
            Tier::Hud.z(),
            children![stopwatch],
        ));
    }
    if let Some(best) = best.filter(|_| ghost) {
        commands.spawn((
            Name::new("Ghost"),
            PartOfRace,
            DespawnOnExit(Screen::Play),
            Ghost::of(&best),
            Trail::default(),
        ));
    }
}

fn move_the_ghost(
    ghost: Single<(Entity, &Ghost, &mut Trail)>,
    session: Res<Session>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let (entity, ghost, mut trail) = ghost.into_inner();
    let Some((area, position, figure)) = ghost.path.get(session.timeline.tick()).or(ghost.path.last()) else { return };
    trail.advance(Trail::resting(*position).now);
    if *area == terrain.area() {
        commands.entity(entity).insert(figure.clone());
    } else {
        commands.entity(entity).remove::<Figure>().insert(Visibility::Hidden);
    }
}

/// Minutes, seconds and hundredths.
pub(super) fn clock_face(ticks: u32) -> String {
    let hundredths = u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

fn show_the_time(stopwatch: Single<(&Stopwatch, &mut Label)>, session: Res<Session>, course: Res<Course>) {
    let (stopwatch, mut label) = stopwatch.into_inner();
    let ticks = session.ticks_taken(&course);
    let (note, colour) = match stopwatch.best {
        _ if !session.is_fair() => ("  no record".to_owned(), "slate4"),
        Some(best) => (format!("  best {best}"), if ticks <= best { "green5" } else { "red4" }),
        None => (String::new(), "white"),
    };
    label.set_if_neq(Label::new(format!("{}  {ticks:04}{note}", clock_face(ticks))).coloured(colour));
}
