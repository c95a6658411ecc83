//! Playing a level.

use bevy::prelude::*;

use super::{Pause, Screen, tick};
use crate::app::Journey;
use crate::app::clock::Step;
use crate::app::input::Controller;
use crate::sim::course::{Course, Tally};
use crate::sim::{Hero, Inputs, Power};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Closing>().add_systems(OnEnter(Screen::Play), |mut closing: ResMut<Closing>| closing.0 = 0);
    app.add_systems(Step, (read_the_controller.pipe(play_a_tick), move_on).chain().run_if(in_state(Pause::Running)));
}

/// Time for the curtain to close when an attempt is over.
const CLOSING_TICKS: u32 = 20;

/// Ticks since the attempt was over.
#[derive(Resource, Default)]
struct Closing(u32);

fn read_the_controller(mut controller: Single<&mut Controller>) -> Inputs {
    controller.take().into()
}

fn play_a_tick(In(inputs): In<Inputs>, world: &mut World) {
    tick(world, inputs);
}

fn move_on(course: Res<Course>, mut closing: ResMut<Closing>, mut commands: Commands) {
    closing.0 = if course.is_over { closing.0 + 1 } else { 0 };
    if closing.0 == CLOSING_TICKS {
        commands.queue(conclude);
    }
}

/// Leaves a decided attempt for whatever follows it.
pub(super) fn conclude(world: &mut World) {
    let mut heroes: Vec<_> =
        world.query::<(Entity, &Hero)>().iter(world).map(|(entity, hero)| (hero.player, entity)).collect();
    heroes.sort_unstable();
    let powers = heroes.into_iter().map(|(_, hero)| Power::of(world.entity(hero))).collect();
    let (course, tally) = (*world.resource::<Course>(), *world.resource::<Tally>());
    let screen = world.resource_mut::<Journey>().conclude(course, tally, powers);
    world.resource_mut::<NextState<Screen>>().set(screen);
}
