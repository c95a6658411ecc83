//! Checks a replay before it is watched or raced. A check that takes long shows its progress, and can be left.

use bevy::prelude::*;

use super::navigation::enter;
use super::opening::Opening;
use super::states::Screen;
use crate::input::{Action, Controller};
use crate::platform::Notice;
use crate::play::WORK_PER_FRAME;
use crate::progress::Journey;
use crate::tools::Verifier;
use crate::ui::prompt::prompt;
use crate::ui::{Fill, Label, page};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_systems(OnEnter(Screen::Checking), spawn_page);
    app.add_systems(OnExit(Screen::Checking), |mut commands: Commands| commands.remove_resource::<Check>());
    app.add_systems(Update, (go_on, show_progress).chain().run_if(in_state(Screen::Checking)));
}

/// A check, and what is opened if the replay passes it.
#[derive(Resource)]
struct Check(Verifier, Opening);

#[derive(Component)]
struct Bar;

/// An opening that has a replay is entered once that is known to end as it says, and any other at once.
fn open(opening: On<Opening>, mut commands: Commands) {
    let opening = opening.clone();
    commands.queue(move |world: &mut World| match &opening {
        Opening::Watch(replay) | Opening::Play(Journey { rival: Some(replay), .. }) => {
            if advance(world, Check(Verifier::new(replay.clone()), opening)) {
                world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Checking);
            }
        }
        _ => enter(world, opening),
    });
}

/// Does a frame's share of a check, and says whether there is more to do.
fn advance(world: &mut World, Check(mut verifier, then): Check) -> bool {
    match verifier.advance(WORK_PER_FRAME) {
        None => world.insert_resource(Check(verifier, then)),
        Some(Ok(())) => {
            info!("replay: {}", serde_json::json!(verifier.status()));
            world.remove_resource::<Check>();
            enter(world, then);
        }
        Some(Err(cause)) => {
            world.trigger(Notice::cannot_open(cause));
            let screen = **world.resource::<State<Screen>>();
            if screen == Screen::Starting || (screen == Screen::Checking && !world.contains_resource::<Check>()) {
                enter(world, Opening::Title);
            }
            return false;
        }
    }
    world.contains_resource::<Check>()
}

fn go_on(world: &mut World) -> Result {
    let Some(check) = world.remove_resource::<Check>() else { return Ok(()) };
    if world.query::<&Controller>().single(world)?.just_pressed(Action::Back) {
        enter(world, Opening::Title);
    } else {
        advance(world, check);
    }
    Ok(())
}

fn spawn_page(mut soundtrack: ResMut<Soundtrack>, mut commands: Commands) {
    *soundtrack = Soundtrack::Silence;
    let track = (
        Node { width: px(240), height: px(6), ..default() },
        Fill("slate1", 1.0),
        children![(Bar, Fill("teal4", 1.0))],
    );
    let parts = children![Label::new("Checking that the replay is true"), track, prompt(Action::Back, "leave")];
    commands.spawn((page(Screen::Checking, 10), Fill("ink", 1.0), parts));
}

fn show_progress(mut bar: Single<&mut Node, With<Bar>>, check: If<Res<Check>>) {
    let Check(verifier, _) = &**check;
    bar.width = percent(100.0 * verifier.share_done());
}
