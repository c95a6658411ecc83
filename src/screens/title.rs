//! The title screen.

use bevy::prelude::*;

use super::opening::Opening;
use super::options::{UnderOptions, turn_to};
use super::players::JoinHint;
use super::states::{Options, Screen};
use super::watch::ReplayViewer;
use crate::assets;
use crate::input::{Controller, Pointer};
use crate::level::Level;
use crate::platform::{Notice, Storage};
use crate::play::Session;
use crate::play::clock::Step;
use crate::sim::{Setup, TICKS_PER_SECOND};
use crate::tools::Replay;
use crate::ui::menu::{Chosen, Menu, add_choice, doing};
use crate::ui::prompt::controls;
use crate::ui::{Fill, Icon, Panel, column, page};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), (set_the_scene, spawn_title));
    let play_the_scene = |world: &mut World| Session::play(world, default());
    app.add_systems(
        Step,
        play_the_scene
            .run_if(in_state(Screen::Title).or_else(in_state(Screen::Slots)).or_else(in_state(Screen::MyLevels))),
    );
    app.add_systems(Step, show_a_demo_when_left_alone.run_if(in_state(Screen::Title)));
}

const PATIENCE: u32 = 15 * TICKS_PER_SECOND;

/// Ticks since a button was down.
#[derive(Component)]
struct Idle(u32);

fn set_the_scene(world: &mut World) -> Result {
    let scene = Level::from_ron(&assets::text("scenes/title").ok_or("the title's scene is missing")?)?;
    Session::begin(world, scene.into(), Setup::default(), []);
    world.insert_resource(Soundtrack::Tune("title"));
    Ok(())
}

fn show_a_demo_when_left_alone(
    mut idle: Single<&mut Idle>,
    mut controller: Single<&mut Controller>,
    (pointer, options): (Res<Pointer>, Res<State<Options>>),
    mut shown: Local<usize>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) -> Result {
    let is_busy = controller.any_just_pressed() || pointer.moved || pointer.is_down || *options != Options::Closed;
    idle.0 = if controller.take().is_empty() && !is_busy { idle.0 + 1 } else { 0 };
    if idle.0 == PATIENCE {
        let demos = assets::names("replays");
        let text = assets::text(&format!("replays/{}", demos[*shown % demos.len()])).ok_or("a demo is missing")?;
        *shown += 1;
        commands.insert_resource(ReplayViewer::new(Replay::from_ron(&text)?, true));
        next.set(Screen::Watch);
    }
    Ok(())
}

fn watch_the_last_try(world: &mut World) {
    match world.resource::<Storage>().last_attempt() {
        Some(replay) => world.trigger(Opening::Watch(replay)),
        None => world.trigger(Notice("The replay of the last try cannot be read.".into())),
    }
}

fn spawn_title(storage: Res<Storage>, mut commands: Commands) {
    commands.spawn((page(Screen::Title, 2), Idle(0), UnderOptions)).with_children(|page| {
        page.spawn(Icon::new("ui", "logo"));
        page.spawn((Panel, Menu::default())).with_children(|menu| {
            add_choice(menu, "Start", |_: On<Chosen>, mut next: ResMut<NextState<Screen>>| next.set(Screen::Slots));
            if cfg!(feature = "editor") {
                add_choice(menu, "Make a level", doing(|world| world.trigger(Opening::Edit(None, None))));
            }
            add_choice(menu, "My levels", |_: On<Chosen>, mut next: ResMut<NextState<Screen>>| {
                next.set(Screen::MyLevels)
            });
            add_choice(menu, "Options", turn_to(Options::Main));
            if storage.has_last_attempt() {
                add_choice(menu, "Watch last try", doing(watch_the_last_try));
            }
            if cfg!(not(target_family = "wasm")) {
                add_choice(menu, "Quit", |_: On<Chosen>, mut exit: MessageWriter<AppExit>| {
                    exit.write(AppExit::Success);
                });
            }
        });
        page.spawn(Node { height: px(22), ..default() });

        let strip = Node {
            position_type: PositionType::Absolute,
            bottom: px(0),
            width: percent(100),
            height: px(28),
            ..column(0)
        };
        page.spawn((strip, Fill("ink", 0.8))).with_children(|strip| {
            strip.spawn(controls());
            strip.spawn(JoinHint);
        });
    });
}
