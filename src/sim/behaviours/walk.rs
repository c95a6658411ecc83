//! Walking to and fro, and hopping.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Walks>("walks")
        .register_state_as::<TurnsAtLedges>("turns_at_ledges")
        .register_state_as::<Hops>("hops");
    app.add_observer(hop).add_observer(turn_from_obstacles);
}

/// Goes the way it faces, and turns round at walls.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Walks {
    /// On the ground.
    pub speed: Speed,
    /// Off it.
    pub air_speed: Speed,
}

impl Walks {
    /// The gravity on a walker.
    pub const GRAVITY: Gravity = Gravity::new(61, 3);

    /// At one speed, in sixteenths of a pixel a tick.
    pub const fn at(steps: i32) -> Self {
        Self { speed: Speed::from_steps(steps), air_speed: Speed::from_steps(steps) }
    }
}

/// A walker turns round where its floor ends.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct TurnsAtLedges;

/// A walker takes off again whenever it lands.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hops;

const HOP_SPEED: Px = Px::new(-3);
const HOP_GRAVITY: Gravity = Gravity::new(28, 3);

/// A walker has come down on a floor.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Landed {
    /// The walker.
    pub entity: Entity,
}

/// A walker has turned round at a wall.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Rebounded {
    /// The walker.
    pub entity: Entity,
}

/// Everything that a thing needs in order to walk.
pub fn walker(walks: Walks, side: Side) -> impl Bundle {
    (walks, Facing(side), Velocity::default(), Walks::GRAVITY, Body::WALKER, Contacts::STANDING)
}

/// Inserted on a [`walker`], makes it hop.
pub fn hopper() -> impl Bundle {
    (Hops, HOP_GRAVITY, Contacts::default())
}

pub(super) fn walk(
    mut walkers: Query<(Entity, &Walks, &Position, &Contacts, &mut Facing, &mut Velocity, Has<TurnsAtLedges>)>,
    lifts: Query<(&Position, &Carrier)>,
    (terrain, attempt): (Res<Terrain>, Res<Attempt>),
    mut commands: Commands,
) {
    walkers.iter_mut().for_each(|(entity, walks, &position, contacts, mut facing, mut velocity, minds_ledges)| {
        let floor_at = |ahead: i32| {
            let foot = position.offset(ahead * facing.0.sign(), 0);
            let is_on_a_lift =
                || lifts.iter().any(|(at, lift)| at.y == foot.y && (at.x - foot.x).abs() <= lift.half_width);
            terrain.get(foot.offset(0, 1).cell()).is_floor()
                || (contacts.underfoot == Footing::Lift && attempt.rules().lifts_have_ledges && is_on_a_lift())
        };
        if contacts.wall == Some(facing.0) {
            facing.0 = -facing.0;
            commands.trigger(Rebounded { entity });
        } else if minds_ledges && contacts.floor && !floor_at(2) && floor_at(-4) {
            facing.0 = -facing.0;
        }
        velocity.x = if contacts.floor { walks.speed } else { walks.air_speed } * facing.0;
        if contacts.landed {
            commands.trigger(Landed { entity });
        }
        if terrain.get(position.offset(0, -8).cell()) == Tile::Lava {
            commands.entity(entity).try_despawn();
            commands.cue(Happening::Vanish, position);
        }
    });
}

fn hop(landed: On<Landed>, mut hoppers: Query<(&mut Velocity, &mut Contacts), With<Hops>>) {
    if let Ok((mut velocity, mut contacts)) = hoppers.get_mut(landed.entity) {
        velocity.y = HOP_SPEED;
        contacts.floor = false;
    }
}

fn turn_from_obstacles(
    jostles: On<Jostles>,
    mut walkers: Query<(&Hitbox, &mut Facing), With<Walks>>,
    obstacles: Query<(), With<Position>>,
) {
    for &Jostle { entity, obstacle, away } in &jostles.0 {
        if let Ok((hitbox, mut facing)) = walkers.get_mut(entity)
            && facing.0 != away
            && hitbox.meets == Kinds::OBSTACLE
            && obstacles.contains(obstacle)
        {
            facing.0 = away;
        }
    }
}
