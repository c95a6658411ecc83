//! Pausing, and its menu.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::{Screen, play};
use crate::app::input::{Action, Controller};
use crate::app::saves::Progress;
use crate::app::ui::menu::{Chosen, Menu, add_choice};
use crate::app::ui::{Fill, Label, Panel, page};
use crate::app::{Journey, Racing};
use crate::sim::Status;
use crate::sim::course::{Course, Outcome};
use crate::view::render::{Blend, Draw};
use crate::view::{PlayEffect, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Pause>().add_message::<WindowFocused>().add_systems(Update, watch_for_pausing);
    app.add_systems(OnEnter(Pause::Running), resume).add_systems(OnEnter(Pause::Paused), (spawn_menu, log_status));
    app.add_systems(Update, hold_still.before(Draw).run_if(in_state(Pause::Paused)));
}

/// Whether a level is going on.
#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Pause {
    /// It is.
    #[default]
    Running,
    /// No tick runs, so every timer stands still.
    Paused,
}

/// Focus that was lost before a level began pauses it as soon as it does.
fn watch_for_pausing(
    mut focus: MessageReader<WindowFocused>,
    mut has_lost_focus: Local<bool>,
    controller: Single<&Controller>,
    pause: Option<Res<State<Pause>>>,
    mut next: ResMut<NextState<Pause>>,
) {
    *has_lost_focus = focus.read().last().map_or(*has_lost_focus, |change| !change.focused);
    let (back, confirm) = (controller.just_pressed(Action::Back), controller.just_pressed(Action::Confirm));
    match pause.as_deref().map(State::get) {
        Some(Pause::Running) if std::mem::take(&mut *has_lost_focus) || back || confirm => next.set(Pause::Paused),
        Some(Pause::Paused) if back => next.set(Pause::Running),
        _ => {}
    }
}

fn resume(mut controller: Single<&mut Controller>, mut soundtrack: ResMut<Soundtrack>) {
    controller.forget();
    *soundtrack = Soundtrack::Level;
}

fn hold_still(mut blend: ResMut<Blend>) {
    blend.0 = 1.0;
}

fn log_status(world: &mut World) {
    info!("paused: {}", serde_json::json!(Status::of(world)));
}

fn spawn_menu(
    racing: Res<Racing>,
    progress: Res<Progress>,
    mut soundtrack: ResMut<Soundtrack>,
    mut commands: Commands,
) {
    *soundtrack = Soundtrack::Paused;
    commands.trigger(PlayEffect("pause"));
    commands.spawn((page(Pause::Paused, 8), Fill("ink", 0.7))).with_children(|page| {
        page.spawn(Label::heading("PAUSED"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            add_choice(menu, "Resume", |_: On<Chosen>, mut next: ResMut<NextState<Pause>>| next.set(Pause::Running));
            add_choice(menu, "Restart level", restart);
            if progress.slot.is_some() {
                add_choice(menu, "Back to map", back_to_map);
            }
            racing.add_choice(menu);
            add_choice(menu, "Quit to title", quit);
        });
    });
}

/// What a decided attempt has earned is kept.
fn quit(_: On<Chosen>, course: Res<Course>, mut commands: Commands) {
    if course.outcome != Outcome::Playing {
        commands.queue(play::conclude);
    }
    commands.set_state(Screen::Title);
}

fn back_to_map(_: On<Chosen>, course: Res<Course>, mut next: ResMut<NextState<Screen>>, mut commands: Commands) {
    if course.outcome == Outcome::Playing {
        next.set(Screen::Map);
    } else {
        commands.queue(play::conclude);
    }
}

/// An attempt that is already decided counts, so this neither dodges a death nor throws away a win.
fn restart(
    _: On<Chosen>,
    course: Res<Course>,
    mut journey: ResMut<Journey>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    if course.outcome == Outcome::Playing {
        journey.setup.checkpoint = None;
        commands.run_system_cached(play::forget_lost_attempts);
        next.set(Screen::Card);
    } else {
        commands.queue(play::conclude);
    }
}
