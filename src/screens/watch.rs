//! Watching a replay.

use bevy::prelude::*;

use super::sharing::share;
use super::states::Screen;
use crate::input::{Action, Controller, Pointer};
use crate::platform::Notice;
use crate::play::clock::Step;
use crate::play::{GameMode, Session, format_ticks};
use crate::progress::Journey;
use crate::sim::course::Outcome;
use crate::sim::{Buttons, Inputs};
use crate::tools::{Link, Replay};
use crate::ui::prompt::{prompt, prompt_for_both};
use crate::ui::{Fill, Label, column, page, row};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Watch), (load, spawn_controls).chain());
    app.add_systems(
        Step,
        wind.pipe(go)
            .run_if(in_state(Screen::Watch))
            .run_if(|session: Option<Res<Session>>| session.is_some_and(|it| !it.is_seeking())),
    );
    app.add_systems(Update, (handle_buttons, show_progress).chain().run_if(in_state(Screen::Watch)));
}

/// In quarters of a tick for each tick of real time.
const SPEEDS: [(usize, &str); 6] = [(1, "1/4"), (2, "1/2"), (4, "1"), (8, "2"), (16, "4"), (32, "8")];
const NORMAL_SPEED: usize = 2;
/// Ticks passed in each tick of seeking.
const SEEKING_SPEED: isize = 6;
/// While paused, a direction has to be held this long before it repeats.
const REPEAT_DELAY: u32 = 18;
/// A decided attempt is shown for this much longer.
const CLOSING_TICKS: usize = 200;
const PAD: [(Buttons, &str); 6] = [
    (Buttons::LEFT, "<"),
    (Buttons::UP, "^"),
    (Buttons::DOWN, "v"),
    (Buttons::RIGHT, ">"),
    (Buttons::RUN, "RUN"),
    (Buttons::JUMP, "JUMP"),
];

/// The replay to show on [`Screen::Watch`], and how it is being played.
#[derive(Resource, Debug)]
pub struct ReplayViewer {
    replay: Replay,
    /// The title screen's own showing, which any button ends.
    pub(crate) is_demo: bool,

    is_paused: bool,
    speed: usize,
    quarters: usize,
    held_for: u32,
}

impl ReplayViewer {
    /// A viewer for a replay that has been verified.
    pub const fn new(replay: Replay, is_demo: bool) -> Self {
        Self { replay, is_demo, is_paused: false, speed: NORMAL_SPEED, quarters: 0, held_for: 0 }
    }
}

#[derive(Component)]
struct ProgressBar;

#[derive(Component)]
struct Readout;

#[derive(Component)]
struct Lamp(Buttons);

fn load(world: &mut World) {
    let replay = world.resource::<ReplayViewer>().replay.clone();
    let closing = if replay.result.outcome == Outcome::Playing { 0 } else { CLOSING_TICKS };
    let inputs = replay.ticks().chain(std::iter::repeat_n(Inputs::default(), closing));
    Session::begin(world, replay.level.clone(), replay.setup.clone(), inputs);
}

fn spawn_controls(viewer: Res<ReplayViewer>, mut commands: Commands) {
    let strip = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        padding: UiRect::vertical(px(2)),
        ..column(0)
    };
    commands.spawn(page(Screen::Watch, 0)).with_children(|page| {
        page.spawn((strip, Fill("ink", 0.88))).with_children(|strip| {
            if viewer.is_demo {
                strip.spawn(Label::new("DEMO - press any button"));
                return;
            }
            strip.spawn((
                ProgressBar,
                Fill("gold2", 1.0),
                Node { position_type: PositionType::Absolute, left: px(0), top: px(-2), height: px(2), ..default() },
            ));
            strip.spawn(row(6)).with_children(|line| {
                line.spawn((Node { width: px(250), ..default() }, children![(Readout, Label::new(""))]));
                for (button, name) in PAD {
                    line.spawn((Lamp(button), Label::new(name)));
                }
            });
            strip.spawn((
                Node { width: percent(100), justify_content: JustifyContent::SpaceEvenly, ..row(0) },
                children![
                    prompt(Action::Jump, "pause"),
                    prompt_for_both(Action::Left, Action::Right, "seek"),
                    prompt_for_both(Action::Down, Action::Up, "speed"),
                    prompt(Action::Run, "take over"),
                    prompt(Action::Rewind, "share"),
                    prompt(Action::Back, "leave")
                ],
            ));
        });
    });
}

fn handle_buttons(
    (controller, pointer, mode): (Single<&Controller>, Res<Pointer>, Res<State<GameMode>>),
    mut viewer: ResMut<ReplayViewer>,
    mut session: ResMut<Session>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let pressed = |action| controller.just_pressed(action);
    let has_ended = session.timeline.tick() == session.timeline.inputs().len();
    if pressed(Action::Back) || (viewer.is_demo && (controller.any_just_pressed() || pointer.released || has_ended)) {
        next.set(if *mode == GameMode::PlayTest { Screen::Editor } else { Screen::Title });
    } else if pressed(Action::Run) && !session.is_seeking() {
        let Replay { level, setup, .. } = &viewer.replay;
        let journey = Journey::through("", level.clone(), setup.clone());
        if *mode == GameMode::Game {
            commands.trigger(Notice("Practice: it ends with this level, and nothing is saved.".into()));
        }

        commands.insert_resource(journey);
        session.rewound = true;
        next.set(Screen::Play);
    } else if pressed(Action::Rewind) {
        let link = Link::Replay(viewer.replay.clone());
        commands.queue(move |world: &mut World| share(world, &link));
    } else if pressed(Action::Jump) || pressed(Action::Confirm) {
        viewer.is_paused = !viewer.is_paused && !has_ended;
        if has_ended {
            commands.queue(|world: &mut World| Session::seek(world, 0));
        }
    }
    viewer.speed = (viewer.speed + usize::from(pressed(Action::Up)))
        .saturating_sub(pressed(Action::Down).into())
        .min(SPEEDS.len() - 1);
}

/// How many ticks to move by, and whether to play each of them aloud.
fn wind(
    mut controller: Single<&mut Controller>,
    mut viewer: ResMut<ReplayViewer>,
    mut soundtrack: ResMut<Soundtrack>,
) -> (isize, bool) {
    let way = controller.take().axes().0 as isize;
    viewer.held_for = if way == 0 { 0 } else { viewer.held_for + 1 };
    *soundtrack = match (viewer.is_paused, way) {
        (true, _) => Soundtrack::Paused,
        (false, ..0) => Soundtrack::Rewinding,
        (false, 0..) => Soundtrack::Level,
    };
    if viewer.is_paused {
        return (if viewer.held_for == 1 || viewer.held_for > REPEAT_DELAY { way } else { 0 }, true);
    }
    let quarters = viewer.quarters + SPEEDS[viewer.speed].0;
    viewer.quarters = quarters % 4;
    if way == 0 { (quarters as isize / 4, true) } else { (way * SEEKING_SPEED, false) }
}

fn go(In((ticks, aloud)): In<(isize, bool)>, world: &mut World) {
    let from = world.resource::<Session>().timeline.tick();
    let to = from.saturating_add_signed(ticks).min(from + Session::ticks_per_step(world));
    let first = if aloud && to > from { from + 1 } else { to };
    (first..=to).for_each(|tick| Session::seek(world, tick));
}

fn show_progress(
    mut bar: Single<&mut Node, With<ProgressBar>>,
    mut readout: Single<&mut Label, With<Readout>>,
    mut lamps: Query<(&Lamp, &mut Label), Without<Readout>>,
    viewer: Res<ReplayViewer>,
    session: Res<Session>,
) {
    let (tick, inputs) = (session.timeline.tick(), session.timeline.inputs());
    bar.width = percent(100.0 * tick as f32 / inputs.len().max(1) as f32);
    let pace = if viewer.is_paused { "paused".to_owned() } else { format!("x{}", SPEEDS[viewer.speed].1) };
    let marks = [(session.assisted, "  assisted"), (viewer.replay.rewound, "  rewound")];
    let mark = marks.into_iter().find_map(|(holds, mark)| holds.then_some(mark)).unwrap_or_default();
    readout.set_if_neq(Label::new(format!("{}  tick {tick:04}  {pace}{mark}", format_ticks(tick as u32))));
    let held = tick.checked_sub(1).map_or(Buttons::empty(), |index| inputs[index].0[0]);
    for (lamp, mut label) in &mut lamps {
        let lit = label.clone().coloured(if held.contains(lamp.0) { "gold2" } else { "slate3" });
        label.set_if_neq(lit);
    }
}
