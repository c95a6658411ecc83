//! Play-tests, and what they leave behind.

use std::sync::Arc;

use bevy::prelude::*;

use super::Editor;
use super::tool_state::ToolState;
use super::viewport::Viewport;
use crate::input::{Action, Party};
use crate::level::{Cell, Spot};
use crate::play::clock::Step;
use crate::play::{GameMode, LostAttempts, Playing, Session};
use crate::progress::{Journey, Settings};
use crate::screens::{Pause, Screen};
use crate::sim::course::{Course, Outcome};
use crate::sim::stage::Terrain;
use crate::sim::{Hero, Position, Setup};
use crate::tools::Replay;
use crate::tools::edit::Region;
use crate::ui::prompt::prompt;
use crate::ui::{Fill, UiLayer, row};
use crate::view::InterpolatedPosition;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastPlayTest>()
        .add_systems(OnEnter(Screen::Play), spawn_hint.run_if(in_state(GameMode::PlayTest)));
    app.add_systems(OnExit(Screen::Play), keep_the_run.run_if(in_state(GameMode::PlayTest)));
    app.add_systems(Step, follow.after(Playing).run_if(in_state(GameMode::PlayTest)).run_if(in_state(Pause::Running)));
}

/// The editor comes back this long after a play-test is decided, which leaves time to rewind.
const CLOSING_TICKS: u32 = 70;

/// The places that a hero went through, each with its area.
pub(super) type Path = Vec<(u32, Vec2)>;

#[derive(Resource, Default)]
pub(super) struct LastPlayTest {
    /// Which of the levels that have been opened it was in.
    pub opened: u32,
    pub path: Path,
    /// The maker's quickest fair finish from the start, while the level is as it was then.
    best: Option<Replay>,
}

impl LastPlayTest {
    /// The maker's best run, on the level as it is now.
    pub fn best_on(&self, editor: &Editor) -> Option<Replay> {
        let best = self
            .best
            .as_ref()
            .filter(|best| Replay::fingerprint(&best.level) == Replay::fingerprint(editor.level()))?;
        // A token that has moved since changes the hash, and nothing else.
        Some(Replay::record("", editor.level().clone().into(), best.setup.clone(), &best.inputs))
            .filter(|run| run.result.outcome == Outcome::Finished)
    }
}

/// Where the first hero of a world is.
pub(super) fn first_hero_position(world: &mut World) -> Option<(u32, Vec2)> {
    let (_, &feet) = world.query::<(&Hero, &Position)>().iter(world).min_by_key(|(hero, _)| hero.player)?;
    Some((world.resource::<Terrain>().area(), InterpolatedPosition::resting(feet).now))
}

/// Plays from a spot, or from the start. It is a copy that is played, without whatever is wrong with it.
pub(super) fn begin(world: &mut World, from: Option<Spot>) {
    let editor = world.resource::<Editor>();
    let (level, opened) = (Arc::new(editor.level().playable_part(&editor.mistakes)), editor.opened);
    let checkpoint =
        from.or_else(|| (level.start() != editor.level().start()).then(|| open_spot(editor, editor.level().start())));
    let mut journey =
        Journey::through("", level, Setup { rules: world.resource::<Settings>().rules, checkpoint, ..default() });
    journey.gather(world.resource::<Party>().players());

    Session::begin(world, journey.level().clone(), journey.setup.clone(), []);
    world.insert_resource(journey);
    world.resource_mut::<LostAttempts>().clear();
    let mut last = world.resource_mut::<LastPlayTest>();
    (last.opened, last.path) = (opened, Vec::new());
    world.resource_mut::<NextState<Screen>>().set(Screen::Play);
}

/// Plays from the pointer, or else from the middle of the view.
pub(super) fn begin_here(world: &mut World) {
    let (editor, viewport) = (world.resource::<Editor>(), world.resource::<Viewport>());
    let hover =
        world.resource::<ToolState>().hover.filter(|&cell| viewport.frame.contains(viewport.rect_of(cell).center()));
    let spot = editor.spot(hover.unwrap_or(viewport.cell_at(viewport.frame.center())));
    begin(world, Some(open_spot(editor, spot)));
}

/// The nearest cell at or above a spot that is in its area and not solid.
fn open_spot(editor: &Editor, spot: Spot) -> Spot {
    let tiles = &editor.document.area(spot.area).tiles;
    let Cell { column, row } = Region::all_of(tiles).nearest(spot.cell);
    let mut cells = (0..=row).rev().chain(row..tiles.rows()).map(|row| Cell::new(column, row));
    Spot { cell: cells.find(|&cell| !tiles.get(cell).is_solid()).unwrap_or(Cell::new(column, -1)), ..spot }
}

fn spawn_hint(mut commands: Commands) {
    let corner =
        Node { position_type: PositionType::Absolute, bottom: px(0), padding: UiRect::horizontal(px(4)), ..row(0) };
    commands.spawn((
        corner,
        Fill("ink", 0.8),
        UiLayer::Hud.z(),
        DespawnOnExit(Screen::Play),
        children![prompt(Action::Back, "edit")],
    ));
}

fn follow(world: &mut World) {
    let (session, course) = (world.resource::<Session>(), world.resource::<Course>());
    let (tick, decided_at) = (session.timeline.tick() as u32, session.ticks_taken(course));
    let here = first_hero_position(world).filter(|_| tick == decided_at);
    let path = &mut world.resource_mut::<LastPlayTest>().path;
    path.truncate(decided_at as usize - here.iter().count().min(decided_at as usize));
    path.extend(here);
    if tick >= decided_at + CLOSING_TICKS {
        world.resource_mut::<NextState<Screen>>().set(Screen::Editor);
    }
}

fn keep_the_run(world: &mut World) {
    let is_whole = world.resource::<Session>().can_set_a_time();
    if is_whole && world.resource::<Course>().outcome == Outcome::Finished {
        let run = Session::replay(world, "");
        let best = &mut world.resource_mut::<LastPlayTest>().best;
        let is_beaten = |best: &mut Replay| {
            best.result.tick > run.result.tick || Replay::fingerprint(&best.level) != Replay::fingerprint(&run.level)
        };
        best.take_if(is_beaten);
        best.get_or_insert(run);
    }
}
