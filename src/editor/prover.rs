//! Runs the solver after each change, a slice of each frame, so that it works alike in a browser.

use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::dialogs::Dialog;
use super::play_test::{Path, first_hero_position};
use super::tool_state::ToolState;
use super::{Editing, Editor, dialogs, panning};
use crate::level::Spot;
use crate::platform::Notice;
use crate::progress::Settings;
use crate::screens::{ReplayViewer, Screen};
use crate::sim::{Attempt, Buttons, Setup, Simulation};
use crate::tools::solver::{Progress, Solver};
use crate::tools::{Replay, Script};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Proof>().add_systems(Update, prove.in_set(Editing::Show));
}

/// The search waits for the level to be left alone this long.
const PAUSE: f32 = 0.3;
/// It has this share of the time, and in a frame at least and at most this much.
const SHARE: u32 = 3;
const SLICES: (Duration, Duration) = (Duration::from_millis(4), Duration::from_millis(20));
const MOVES_BETWEEN_LOOKS: u32 = 20;
/// It has as much work as `solve` has by default.
const LIMIT: Duration = Duration::from_secs(5);
/// It has less memory than `solve` has, because the window and the level's history need theirs.
const MOST_BYTES: usize = 160 << 20;
/// A level with more tiles is searched only when that is asked for, since its chart takes much memory.
const MOST_TILES_UNASKED: usize = 200_000;

/// What is known about whether the level can be finished.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Verdict {
    /// The search has not ended.
    #[default]
    Thinking,
    /// The level has mistakes.
    Faulty,
    /// The level is too large to search unasked.
    Unasked,
    /// This run finishes it.
    Proven(Box<Replay>),
    /// The search got no further than here.
    Stuck(Spot),
}

/// The search, and what has come of it.
#[derive(Resource, Default)]
pub struct Proof {
    /// What is known so far.
    pub verdict: Verdict,
    /// The way that the proof goes.
    pub(super) route: Path,
    work: Work,
    /// The level's version, and when it became that.
    about: ((u32, u64), f32),
    is_asked: bool,
    /// A simulation that is kept for the next search, because making one takes longer than a slice.
    spare: Option<Simulation>,
}

#[derive(Default)]
enum Work {
    #[default]
    None,
    Searching(Box<Solver>),
    /// The solution is played, for its route. These ticks are left, from the last.
    Tracing(Box<Simulation>, Script, Vec<Buttons>),
}

impl Proof {
    /// How much of its work the search has done, from 0 to 1.
    pub(super) fn share_done(&self) -> f64 {
        if let Work::Searching(solver) = &self.work { solver.share_used(LIMIT) } else { 0.0 }
    }

    fn position(&mut self) {
        match std::mem::take(&mut self.work) {
            Work::None => {}
            Work::Searching(solver) => self.spare = Some(solver.into_game()),
            Work::Tracing(game, ..) => self.spare = Some(*game),
        }
    }

    fn decide(&mut self, verdict: Verdict) {
        self.position();
        let words = match &verdict {
            Verdict::Proven(run) => format!("can be finished in {} ticks", run.result.tick),
            other => format!("{other:?}"),
        };
        info!("proof: {words}");
        self.verdict = verdict;
    }

    /// Does some microseconds of the work.
    fn advance(&mut self) {
        match &mut self.work {
            Work::None => {}
            Work::Searching(solver) => {
                let progress = solver.advance(MOVES_BETWEEN_LOOKS);
                let furthest = solver.furthest();
                match progress {
                    Progress::Searching if solver.share_used(LIMIT) < 1.0 => {}
                    Progress::Searching | Progress::GaveUp => self.decide(Verdict::Stuck(furthest)),
                    Progress::Solved(script) => {
                        self.position();
                        let Some(mut game) = self.spare.take() else { return };
                        let Attempt { level, setup } = game.world().resource::<Attempt>().clone();
                        game.begin(level, setup);
                        let ticks: Vec<Buttons> = script.iter().collect();
                        self.work = Work::Tracing(game.into(), script, ticks.into_iter().rev().collect());
                    }
                }
            }
            Work::Tracing(game, script, ticks) => match ticks.pop().filter(|_| game.outcome() == default()) {
                Some(buttons) => {
                    game.step(buttons);
                    self.route.extend(first_hero_position(game.world_mut()));
                }
                None => {
                    let Attempt { level, setup } = game.world().resource::<Attempt>().clone();
                    let run = Replay::of_party("", level, setup, script.iter().map(Into::into), game.status());
                    self.decide(Verdict::Proven(run.into()));
                }
            },
        }
    }
}

fn prove(
    mut proof: ResMut<Proof>,
    (editor, tools, catalogue): (Res<Editor>, Res<ToolState>, Res<Catalogue>),
    (settings, time): (Res<Settings>, Res<Time<Real>>),
) {
    if proof.about.0 != editor.version() {
        proof.position();
        *proof = Proof { about: (editor.version(), time.elapsed_secs()), spare: proof.spare.take(), ..default() };
        if !editor.mistakes.is_empty() {
            proof.decide(Verdict::Faulty);
        }
    }
    let is_at_rest = !tools.is_dragging() && tools.pending.is_none() && time.elapsed_secs() >= proof.about.1 + PAUSE;
    if proof.verdict != Verdict::Thinking || !is_at_rest {
        return;
    }
    if editor.level().tile_count() > MOST_TILES_UNASKED && !proof.is_asked {
        return proof.decide(Verdict::Unasked);
    }
    let deadline = Instant::now() + (time.delta() / SHARE).clamp(SLICES.0, SLICES.1);
    if matches!(proof.work, Work::None) {
        let (level, setup) =
            (std::sync::Arc::new(editor.level().clone()), Setup { rules: settings.rules, ..default() });
        let mut game = proof.spare.take().unwrap_or_else(|| catalogue.simulation(level.clone(), setup.clone()));
        game.begin(level, setup);
        proof.work = Work::Searching(Solver::for_game(game).within_bytes(MOST_BYTES).into());
    }
    while proof.verdict == Verdict::Thinking && Instant::now() < deadline {
        proof.advance();
    }
}

/// Shows what there is to see: the route being played, the furthest place, or the mistakes.
pub(super) fn show(world: &mut World) {
    match world.resource::<Proof>().verdict.clone() {
        Verdict::Thinking => {}
        Verdict::Faulty => dialogs::open(world, Dialog::Mistakes),
        Verdict::Unasked => {
            let mut proof = world.resource_mut::<Proof>();
            (proof.verdict, proof.is_asked) = (Verdict::Thinking, true);
        }
        Verdict::Stuck(spot) => {
            panning::go_to(world, spot);
            world.resource_mut::<ToolState>().hover = None;
            world.trigger(Notice(
                "The solver got as far as the cross. There may still be a way: try it yourself.".into(),
            ));
        }
        Verdict::Proven(run) => {
            world.insert_resource(ReplayViewer::new(*run, false));
            world.resource_mut::<NextState<Screen>>().set(Screen::Watch);
        }
    }
}
