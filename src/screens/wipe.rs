//! The wipe that hides a change of area or of screen.

use bevy::prelude::*;

use super::states::Screen;
use crate::sim::behaviours::Alarm;
use crate::sim::course::{Course, Piping};
use crate::sim::stage::Scroll;
use crate::sim::{Attempt, Clock};
use crate::ui::{Fill, UiLayer};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_wipe).add_systems(Update, draw_wipe);
}

const SLATS: u8 = 15;
const SECONDS: f32 = 0.25;
/// It starts to close this long before a hero has sunk into a pipe.
const PIPE_TICKS: u32 = 18;

/// How far it is closed, from 0 to 1.
#[derive(Component)]
struct Wipe(f32);

fn spawn_wipe(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    commands.spawn((Name::new("Curtain"), Wipe(1.0), node, UiLayer::Wipe.z())).with_children(|wipe| {
        for _ in 0..SLATS {
            wipe.spawn((Fill("ink", 1.0), Node { flex_grow: 1.0, ..default() }));
        }
    });
}

fn draw_wipe(
    wipe: Single<(&mut Wipe, &Children)>,
    mut slats: Query<&mut Node>,
    pipers: Query<(&Piping, &Alarm)>,
    (screen, course, clock, time): (Res<State<Screen>>, Res<Course>, Res<Clock>, Res<Time>),
    (scroll, attempt): (Res<Scroll>, Option<Res<Attempt>>),
    mut cuts: Local<u32>,
) {
    let (mut wipe, children) = wipe.into_inner();
    let is_leaving =
        |(piping, alarm): (&Piping, &Alarm)| *piping != Piping::Emerging && alarm.at <= clock.now + PIPE_TICKS;
    let step = time.delta_secs().min(0.05) / SECONDS;
    // A vine or a drop gives no warning, so there the wipe only opens.
    let has_cut = std::mem::replace(&mut *cuts, scroll.cuts) < scroll.cuts
        || attempt.is_some_and(|attempt| attempt.is_changed() && matches!(**screen, Screen::Story | Screen::Credits));
    let closed = match screen.get() {
        Screen::Card => 1.0,
        Screen::Play | Screen::Story | Screen::Credits if has_cut => 1.0,
        Screen::Play if course.is_over || pipers.iter().any(is_leaving) => (wipe.0 + step).min(1.0),
        _ => (wipe.0 - step).max(0.0),
    };
    if wipe.0 == closed && !wipe.is_added() {
        return;
    }
    wipe.0 = closed;
    for (number, slat) in (0u8..).zip(children) {
        let share = (1.5 * closed - 0.5 * f32::from(number) / f32::from(SLATS)).clamp(0.0, 1.0);
        if let Ok(mut node) = slats.get_mut(*slat) {
            node.width = percent(100.0 * share);
        }
    }
}
