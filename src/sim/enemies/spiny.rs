//! The spiny: it strolls, and cannot be stomped. Some hatch from eggs.

use bevy::ecs::system::SystemParam;

use super::{Armoured, Enemy, Targets, pace, stroller, wings};
use crate::sim::behaviours::{Landed, Walks};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<ThrownAsEgg>("thrown_as_egg").add_observer(spawn_spinies).add_observer(hatch);
}

const EGG_LIFT: Px = Px::new(-3);
const EGG_GRAVITY: Gravity = Gravity::new(32, 3);
/// No egg is thrown while this many that came from eggs are about.
const BROOD_SIZE: usize = 4;

/// The spiny was thrown as an egg.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ThrownAsEgg {
    has_hatched: bool,
}

fn spiny() -> impl Bundle {
    (Enemy::worth(200), stroller(Hitbox::SQUAT), Armoured, Look::new("spiny", "walk"))
}

fn spawn_spinies(woke: On<Woke>, attempt: Res<Attempt>, mut commands: Commands) {
    let Object::Spiny { wings, .. } = woke.object else { return };
    commands.spawn((woke.bundle(), spiny())).insert(pace(&attempt)).insert_if(wings::hopping(), || wings);
}

/// The eggs, and what has hatched from them.
#[derive(SystemParam)]
pub(super) struct ThrownSpinies<'w, 's>(Query<'w, 's, (), With<ThrownAsEgg>>);

impl ThrownSpinies<'_, '_> {
    /// Throws an egg to one side at this many steps, unless there are enough or the place is inside a wall.
    pub fn lay(&self, id: Id, from: Position, (side, steps): (Side, i32), terrain: &Terrain, commands: &mut Commands) {
        if self.0.count() < BROOD_SIZE && terrain.fits(Body::WALKER, from) {
            let flight =
                (Walks::at(steps), Facing(side), Velocity::vertical(EGG_LIFT), EGG_GRAVITY, Contacts::default());
            commands
                .spawn((id, from, ThrownAsEgg { has_hatched: false }, spiny()))
                .insert((flight, Look::new("spiny", "egg")));
            commands.cue(Happening::Egg, from);
        }
    }
}

fn hatch(
    landed: On<Landed>,
    mut eggs: Query<(&mut ThrownAsEgg, &Position, &mut Look, &mut Facing, &mut Walks, &mut Gravity)>,
    heroes: Targets,
    attempt: Res<Attempt>,
) {
    if let Ok((mut laid, position, mut look, mut facing, mut walks, mut gravity)) = eggs.get_mut(landed.entity)
        && !std::mem::replace(&mut laid.has_hatched, true)
    {
        (look.pose, *walks, *gravity) = ("walk", pace(&attempt), Walks::GRAVITY);
        facing.0 = position.nearest(heroes).map_or(facing.0, |(side, _)| side);
    }
}
