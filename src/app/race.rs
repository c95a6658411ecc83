//! Racing against one's best run: the timer and the ghost.

use bevy::prelude::*;

use super::saves::Progress;
use super::screens::Screen;

use super::ui::{Label, Tier, row};
use super::{Journey, Session, Settings, Storage};
use crate::sim::course::Course;
use crate::sim::stage::Terrain;
use crate::sim::{
    Attempt, Contacts, Depth, Facing, Hero, Inputs, Position, Side, Simulation, SuperMario, TICKS_PER_SECOND,
};
use crate::tools::Replay;
use crate::view::{AfterTick, Figure, Trail, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (line_up, show_the_time).chain().run_if(in_state(Screen::Play)));
    app.add_systems(AfterTick, move_the_ghost.in_set(ViewSet::Animate).run_if(resource_exists::<Session>));
}

/// The hero of the best run, which is played in a world of its own, as far as it has been wanted.
#[derive(Component)]
pub struct Ghost {
    game: Simulation,
    inputs: std::vec::IntoIter<Inputs>,
    heroes: QueryState<(&'static Hero, &'static Position, &'static Contacts, &'static Facing, Has<SuperMario>)>,
    /// One for each tick from 0.
    path: Vec<Pose>,
}

struct Pose {
    area: u32,
    position: Position,
    clip: &'static str,
    is_super: bool,
    side: Side,
}

/// A ghost that is behind catches up by this much [work](Simulation::tick_cost) in a tick.
const CATCHING_UP: u32 = 500;

#[derive(Component)]
struct Stopwatch {
    best: Option<u32>,
}

#[derive(Component)]
struct PartOfRace;

impl Ghost {
    fn of(run: &Replay) -> Self {
        let mut game = Simulation::new(run.level.clone(), run.setup.clone());
        let heroes = game.world_mut().query();
        let mut ghost = Self { game, inputs: Vec::from_iter(run.ticks()).into_iter(), heroes, path: Vec::new() };
        ghost.note_the_pose();
        ghost
    }

    /// Its pose at a tick, or the nearest that is known by now.
    fn pose_at(&mut self, tick: usize) -> Option<&Pose> {
        let mut work = 0;
        while self.path.len() <= tick && work < CATCHING_UP {
            let Some(inputs) = self.inputs.next() else { break };
            work += self.game.tick_cost();
            self.game.step(inputs);
            self.note_the_pose();
        }
        self.path.get(tick).or(self.path.last())
    }

    fn note_the_pose(&mut self) {
        let first = self.heroes.iter(self.game.world()).min_by_key(|(hero, ..)| hero.player);
        let Some((hero, &position, contacts, facing, is_super)) = first else { return };
        let clip = match (contacts.floor, self.path.last().is_none_or(|before| before.position == position)) {
            _ if hero.climbing => "climb",
            (false, _) if hero.swimming => "swim",
            (false, _) => "jump",
            (true, true) => "idle",
            (true, false) => "walk",
        };
        self.path.push(Pose {
            area: self.game.world().resource::<Terrain>().area(),
            position,
            clip,
            is_super,
            side: facing.0,
        });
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
    let best = || journey.rival.clone().or_else(|| progress.best_run(&journey, &attempt, &storage));
    let best = attempt.setup.checkpoint.is_none().then(best).flatten();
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
    ghost: Single<(Entity, &mut Ghost, &mut Trail)>,
    session: Res<Session>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let ((entity, mut ghost, mut trail), tick) = (ghost.into_inner(), session.timeline.tick());
    let Some(&Pose { area, position, clip, is_super, side }) = ghost.pose_at(tick) else { return };
    trail.advance(Trail::resting(position).now);
    if area == terrain.area() {
        let figure = Figure::new(if is_super { "hero_super" } else { "hero_small" }, clip, Depth::Actors);
        commands.entity(entity).insert(Figure {
            faint: true,
            mirrored: side == Side::Left,
            age: 2 * tick as u32,
            ..figure
        });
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
        _ if !session.can_set_a_time() => ("  no record".to_owned(), "slate4"),
        Some(best) => (format!("  best {}", clock_face(best)), if ticks <= best { "green5" } else { "red4" }),
        None => (String::new(), "white"),
    };
    label.set_if_neq(Label::new(format!("{}{note}", clock_face(ticks))).coloured(colour));
}
