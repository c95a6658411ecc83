//! The screen on which a level is played, and which screen follows it.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::states::{Pause, Screen};
use super::story::Story;
use crate::play::clock::{GameSpeed, Step};
use crate::play::{AttemptEnded, DuringPlay, GameMode, LostAttempts, PlayStarted, PlayStopped, Playing, Session};
use crate::progress::{AfterAttempt, Journey, Progress, Settings};
use crate::sim::Attempt;
use crate::tools::Script;
use crate::ui::{Fill, Label, page};
use crate::view::{AfterTick, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.configure_sets(Step, Playing.run_if(in_state(Pause::Running)));
    for schedule in [Step.intern(), AfterTick.intern(), Update.intern(), Last.intern()] {
        app.configure_sets(schedule, DuringPlay.run_if(in_state(Screen::Play)));
    }
    let start = |mut commands: Commands| commands.trigger(PlayStarted);
    app.add_systems(OnEnter(Screen::Play), (start, spawn_rewind_sign)).add_observer(go_to_the_next_screen);
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| commands.trigger(PlayStopped));
    app.add_systems(OnEnter(Screen::Title), forget_lost_attempts)
        .add_systems(OnEnter(Screen::Map), forget_lost_attempts);
    app.add_systems(Update, (show_rewinding, set_the_game_speed));
}

#[derive(Component)]
struct RewindSign;

/// Applies the option that slows the game, but only while a level is running.
fn set_the_game_speed(settings: Res<Settings>, pause: Option<Res<State<Pause>>>, mut speed: ResMut<GameSpeed>) {
    let is_playing = pause.is_some_and(|pause| *pause == Pause::Running);
    speed.0 = if is_playing { f64::from(settings.speed) / 100.0 } else { 1.0 };
}

fn go_to_the_next_screen(_: On<AttemptEnded>, mut commands: Commands) {
    commands.queue(|world: &mut World| {
        let screen = conclude(world);
        world.resource_mut::<NextState<Screen>>().set(screen);
    });
}

/// Takes note of a decided attempt, and says which screen follows it.
pub(super) fn conclude(world: &mut World) -> Screen {
    if *world.resource::<State<GameMode>>() == GameMode::PlayTest {
        return Screen::Editor;
    }
    let (journey, sequel) = Journey::after_the_attempt(world);
    world.insert_resource(journey.clone());
    let mut progress = world.resource_mut::<Progress>();
    progress.keep_place(&journey);
    let onward = if progress.slot.is_some() { Screen::Map } else { Screen::Card };
    let screen = match sequel {
        AfterAttempt::Retry => Screen::Card,
        AfterAttempt::GameOver => Screen::GameOver,
        AfterAttempt::Finished => Screen::Clear,
        AfterAttempt::Onward => onward,
        AfterAttempt::Conquest(position) => {
            let then = if position.next().is_some() { onward } else { Screen::Credits };
            world.insert_resource(Story::new(&position.world_entry().scene, then));
            Screen::Story
        }
    };

    let (setup, timeline) = (world.resource::<Attempt>().setup.clone(), &world.resource::<Session>().timeline);
    let attempt = (setup, Script::apart(timeline.inputs()[..timeline.tick()].iter().copied()));
    let lost = &mut **world.resource_mut::<LostAttempts>();
    if sequel == AfterAttempt::Retry {
        lost.push(attempt)
    } else {
        lost.clear()
    }
    screen
}

fn forget_lost_attempts(mut lost: ResMut<LostAttempts>) {
    lost.clear();
}

fn spawn_rewind_sign(mut commands: Commands) {
    let sign = children![Label::new("<< REWIND").coloured("teal4"), Node { height: px(130), ..default() }];
    commands.spawn((page(Screen::Play, 0), RewindSign, Fill("blue1", 0.25), Visibility::Hidden, sign));
}

fn show_rewinding(mut sign: Single<&mut Visibility, With<RewindSign>>, soundtrack: Res<Soundtrack>) {
    sign.set_if_neq(if *soundtrack == Soundtrack::Rewinding { Visibility::Inherited } else { Visibility::Hidden });
}
