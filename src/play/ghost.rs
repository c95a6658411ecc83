//! The ghost: the hero of an earlier run, shown beside the present one.

use bevy::prelude::*;

use super::session::Session;
use crate::sim::stage::Terrain;
use crate::sim::{Contacts, Depth, Facing, Hero, Inputs, Position, Side, Simulation, SuperMario};
use crate::tools::Replay;
use crate::view::{AfterTick, Figure, InterpolatedPosition, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(AfterTick, move_the_ghost.in_set(ViewSet::Animate).run_if(resource_exists::<Session>));
}

/// The hero of the best run, which is played in a world of its own, as far as it has been wanted.
#[derive(Component)]
pub struct Ghost {
    game: Simulation,
    inputs: std::vec::IntoIter<Inputs>,
    heroes: QueryState<(&'static Hero, &'static Position, &'static Contacts, &'static Facing, Has<SuperMario>)>,
    /// One for each tick from 0.
    path: Vec<Pose>,
}

struct Pose {
    area: u32,
    position: Position,
    clip: &'static str,
    is_super: bool,
    side: Side,
}

/// A ghost that is behind catches up by this much [work](Simulation::tick_cost) in a tick.
const CATCHING_UP: u32 = 500;

impl Ghost {
    pub(super) fn of(run: &Replay) -> Self {
        let mut game = Simulation::new(run.level.clone(), run.setup.clone());
        let heroes = game.world_mut().query();
        let mut ghost = Self { game, inputs: Vec::from_iter(run.ticks()).into_iter(), heroes, path: Vec::new() };
        ghost.note_the_pose();
        ghost
    }

    /// Its pose at a tick, or the nearest that is known by now.
    fn pose_at(&mut self, tick: usize) -> Option<&Pose> {
        let mut work = 0;
        while self.path.len() <= tick && work < CATCHING_UP {
            let Some(inputs) = self.inputs.next() else { break };
            work += self.game.tick_cost();
            self.game.step(inputs);
            self.note_the_pose();
        }
        self.path.get(tick).or(self.path.last())
    }

    fn note_the_pose(&mut self) {
        let first = self.heroes.iter(self.game.world()).min_by_key(|(hero, ..)| hero.player);
        let Some((hero, &position, contacts, facing, is_super)) = first else { return };
        let clip = match (contacts.floor, self.path.last().is_none_or(|before| before.position == position)) {
            _ if hero.climbing => "climb",
            (false, _) if hero.swimming => "swim",
            (false, _) => "jump",
            (true, true) => "idle",
            (true, false) => "walk",
        };
        self.path.push(Pose {
            area: self.game.world().resource::<Terrain>().area(),
            position,
            clip,
            is_super,
            side: facing.0,
        });
    }
}

fn move_the_ghost(
    ghost: Single<(Entity, &mut Ghost, &mut InterpolatedPosition)>,
    session: Res<Session>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let ((entity, mut ghost, mut interpolated), tick) = (ghost.into_inner(), session.timeline.tick());
    let Some(&Pose { area, position, clip, is_super, side }) = ghost.pose_at(tick) else { return };
    interpolated.advance(InterpolatedPosition::resting(position).now);
    if area == terrain.area() {
        let figure = Figure::new(if is_super { "hero_super" } else { "hero_small" }, clip, Depth::Actors);
        commands.entity(entity).insert(Figure {
            faint: true,
            mirrored: side == Side::Left,
            age: 2 * tick as u32,
            ..figure
        });
    } else {
        commands.entity(entity).remove::<Figure>().insert(Visibility::Hidden);
    }
}
