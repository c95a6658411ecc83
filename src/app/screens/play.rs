//! Playing a level, forward and backward.

use bevy::prelude::*;

use super::{Pause, Screen, Story};
use crate::app::clock::Step;
use crate::app::input::{Action, Party};
use crate::app::saves::Progress;
use crate::app::ui::{Fill, Label, page};
use crate::app::{Journey, Sequel, Session, Settings};
use crate::sim::course::Course;
use crate::sim::{Attempt, Buttons, Hero, Inputs, Setup};
use crate::tools::Script;
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>().init_resource::<LostAttempts>();
    app.add_systems(OnEnter(Screen::Play), spawn_rewind_sign)
        .add_systems(OnEnter(Screen::Title), forget_lost_attempts)
        .add_systems(OnEnter(Screen::Map), forget_lost_attempts);
    let tick = read_the_controllers.pipe(play_or_rewind);
    app.add_systems(Step, (tick, move_on).chain().in_set(Playing).run_if(in_state(Pause::Running)));
    app.add_systems(Update, show_rewinding);
}

/// The systems of [`Step`] that run a level.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Playing;

/// Time for the curtain to close when an attempt is over.
const CLOSING_TICKS: u32 = 20;

/// Ticks since the attempt was over.
#[derive(Resource, Default)]
struct Closing(u32);

/// The earlier lives on this level, which rewinding goes on into.
#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::app) struct LostAttempts(Vec<(Setup, Vec<Script>)>);

#[derive(Component)]
struct RewindSign;

/// Everyone's inputs for this tick, or none to go back one. They also ask the rules for whatever has changed outside
/// them: who is playing, the assists and the rule set.
fn read_the_controllers(
    mut party: ResMut<Party>,
    heroes: Query<&Hero>,
    (settings, journey, attempt): (Res<Settings>, Res<Journey>, Res<Attempt>),
) -> Option<Inputs> {
    let (mut inputs, mut rewinds) = (Inputs::default(), false);
    heroes.iter().for_each(|hero| inputs.0[usize::from(hero.player)] = Buttons::QUIT);
    for (player, controller) in party.controllers() {
        let buttons = &mut inputs.0[usize::from(player)];
        let joins = if buttons.is_empty() && !heroes.is_empty() { Buttons::JOIN } else { Buttons::empty() };
        *buttons = controller.take_holding(if settings.always_run { Buttons::RUN } else { Buttons::empty() }) | joins;
        rewinds |= controller.is_down(Action::Rewind);
    }
    inputs.0[0] |= settings.assists();
    inputs.0[0].set(Buttons::OTHER_RULES, journey.setup.rules != attempt.setup.rules);
    Some(inputs).filter(|_| !rewinds)
}

fn play_or_rewind(In(inputs): In<Option<Inputs>>, world: &mut World) {
    if world.resource::<Session>().is_seeking() {
        return;
    }
    world.insert_resource(if inputs.is_some() { Soundtrack::Level } else { Soundtrack::Rewinding });
    if let Some(inputs) = inputs {
        return Session::play(world, inputs);
    }
    let tick = world.resource::<Session>().timeline.tick();
    if tick > 0 {
        Session::seek(world, tick - 1);
    } else if let Some((setup, inputs)) = world.resource_mut::<LostAttempts>().0.pop() {
        let mut journey = world.resource_mut::<Journey>();
        journey.setup = Setup { rules: journey.setup.rules, ..setup.clone() };
        Session::begin(world, world.resource::<Attempt>().level.clone(), setup, Script::together(&inputs));
        Session::seek(world, usize::MAX);
    } else {
        // Showing the same tick again brings everything to rest.
        Session::seek(world, 0);
        world.insert_resource(Soundtrack::Paused);
        return;
    }
    world.resource_mut::<Session>().rewound = true;
}

fn move_on(course: Res<Course>, soundtrack: Res<Soundtrack>, mut closing: ResMut<Closing>, mut commands: Commands) {
    closing.0 = if course.is_over && *soundtrack == Soundtrack::Level { closing.0 + 1 } else { 0 };
    if closing.0 == CLOSING_TICKS {
        commands.queue(|world: &mut World| {
            let screen = conclude(world);
            world.resource_mut::<NextState<Screen>>().set(screen);
        });
    }
}

/// Takes note of a decided attempt, and says which screen follows it.
pub(super) fn conclude(world: &mut World) -> Screen {
    if world.resource::<Journey>().is_trial {
        return Screen::Editor;
    }
    let (journey, sequel) = Journey::after_the_attempt(world);
    world.insert_resource(journey.clone());
    let mut progress = world.resource_mut::<Progress>();
    progress.keep_place(&journey);
    let onward = if progress.slot.is_some() { Screen::Map } else { Screen::Card };
    let screen = match sequel {
        Sequel::Retry => Screen::Card,
        Sequel::GameOver => Screen::GameOver,
        Sequel::Finished => Screen::Clear,
        Sequel::Onward => onward,
        Sequel::Conquest(stop) => {
            let then = if stop.next().is_some() { onward } else { Screen::Credits };
            world.insert_resource(Story::new(&stop.land().scene, then));
            Screen::Story
        }
    };

    let (setup, timeline) = (world.resource::<Attempt>().setup.clone(), &world.resource::<Session>().timeline);
    let attempt = (setup, Script::apart(timeline.inputs()[..timeline.tick()].iter().copied()));
    let lost = &mut world.resource_mut::<LostAttempts>().0;
    if sequel == Sequel::Retry {
        lost.push(attempt)
    } else {
        lost.clear()
    }
    screen
}

fn forget_lost_attempts(mut lost: ResMut<LostAttempts>) {
    lost.0.clear();
}

fn spawn_rewind_sign(mut closing: ResMut<Closing>, mut commands: Commands) {
    closing.0 = 0;
    let sign = children![Label::new("<< REWIND").coloured("teal4"), Node { height: px(130), ..default() }];
    commands.spawn((page(Screen::Play, 0), RewindSign, Fill("blue1", 0.25), Visibility::Hidden, sign));
}

fn show_rewinding(mut sign: Single<&mut Visibility, With<RewindSign>>, soundtrack: Res<Soundtrack>) {
    sign.set_if_neq(if *soundtrack == Soundtrack::Rewinding { Visibility::Inherited } else { Visibility::Hidden });
}
