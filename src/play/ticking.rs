//! Ticks a level with the players' buttons, forward and backward.

use bevy::prelude::*;

use super::clock::Step;
use super::session::Session;
use super::{AttemptEnded, PlayStarted, Playing};
use crate::input::{Action, Party};
use crate::progress::{Journey, Settings};
use crate::sim::course::Course;
use crate::sim::{Attempt, Buttons, Hero, Inputs, Setup};
use crate::tools::Script;
use crate::view::Soundtrack;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>().init_resource::<LostAttempts>();
    app.add_observer(|_: On<PlayStarted>, mut closing: ResMut<Closing>| closing.0 = 0);
    app.add_systems(Step, (read_the_controllers.pipe(play_or_rewind), report_the_end).chain().in_set(Playing));
}

/// Time for the wipe to close when an attempt is over.
const CLOSING_TICKS: u32 = 20;

/// Ticks since the attempt was over.
#[derive(Resource, Default)]
struct Closing(u32);

/// The earlier lives on this level, which rewinding goes on into.
#[derive(Resource, Default, Deref, DerefMut)]
pub(crate) struct LostAttempts(Vec<(Setup, Vec<Script>)>);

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

fn report_the_end(
    course: Res<Course>,
    soundtrack: Res<Soundtrack>,
    mut closing: ResMut<Closing>,
    mut commands: Commands,
) {
    closing.0 = if course.is_over && *soundtrack == Soundtrack::Level { closing.0 + 1 } else { 0 };
    if closing.0 == CLOSING_TICKS {
        commands.trigger(AttemptEnded);
    }
}
