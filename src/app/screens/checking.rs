//! Checks a replay before it is watched or raced. A check that takes long shows its progress, and can be left.

use bevy::prelude::*;

use super::{Opening, Screen};
use crate::app::input::{Action, Controller};
use crate::app::session::WORK_PER_FRAME;
use crate::app::ui::prompt::prompt;
use crate::app::ui::{Fill, Label, Notice, page};
use crate::tools::{Replay, Verifier};
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Checking), spawn_page);
    app.add_systems(OnExit(Screen::Checking), |mut commands: Commands| commands.remove_resource::<Check>());
    app.add_systems(Update, (go_on, show_progress).chain().run_if(in_state(Screen::Checking)));
}

/// A check, and what is opened if the replay passes it.
#[derive(Resource)]
struct Check(Verifier, Opening);

#[derive(Component)]
struct Bar;

/// Opens something once its replay is known to end as it says.
pub(super) fn begin(world: &mut World, replay: Replay, then: Opening) {
    if advance(world, Check(Verifier::new(replay), then)) {
        world.resource_mut::<NextState<Screen>>().as_mut().set_if_neq(Screen::Checking);
    }
}

/// Does a frame's share of a check, and says whether there is more to do.
fn advance(world: &mut World, Check(mut verifier, then): Check) -> bool {
    match verifier.advance(WORK_PER_FRAME) {
        None => world.insert_resource(Check(verifier, then)),
        Some(Ok(())) => {
            info!("replay: {}", serde_json::json!(verifier.status()));
            world.remove_resource::<Check>();
            then.enter(world);
        }
        Some(Err(cause)) => {
            world.trigger(Notice(format!("That cannot be opened: {cause}.")));
            let screen = **world.resource::<State<Screen>>();
            if screen == Screen::Starting || (screen == Screen::Checking && !world.contains_resource::<Check>()) {
                Opening::Title.enter(world);
            }
            return false;
        }
    }
    world.contains_resource::<Check>()
}

fn go_on(world: &mut World) -> Result {
    let Some(check) = world.remove_resource::<Check>() else { return Ok(()) };
    if world.query::<&Controller>().single(world)?.just_pressed(Action::Back) {
        Opening::Title.enter(world);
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
