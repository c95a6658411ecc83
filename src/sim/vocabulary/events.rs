//! How domains act on each other. Each of these is triggered, and observed by whichever plugins are present.

use bevy::ecs::event::EntityComponentsTrigger;
use bevy::prelude::*;

use super::{Position, Side};
use crate::level::{Cell, Tile};

/// A command that triggers an event for the observers of any of its entity's components, and for those of no component.
/// Every observer that runs costs time, even one that has nothing to do.
pub fn by_component<E>(event: E) -> impl Command
where
    E: EntityEvent + for<'a> Event<Trigger<'a> = EntityComponentsTrigger<'a>>,
{
    move |world: &mut World| {
        let components = world.get_entity(event.event_target()).map(|target| target.archetype().components().to_vec());
        if let Ok(components) = &components {
            world.trigger_with(event, EntityComponentsTrigger { components, ..default() });
        }
    }
}

/// The [`Hitbox`](super::Hitbox) of `entity` overlaps one that it meets. It repeats every tick that they overlap.
///
/// Observe `On<Touch, C>` to hear only of those where `entity` has a `C`.
#[derive(EntityEvent, Debug, Clone, Copy)]
#[entity_event(trigger = EntityComponentsTrigger<'a>)]
pub struct Touch {
    /// The one that was looking.
    pub entity: Entity,
    /// The one that it found.
    pub other: Entity,
}

/// Things that meet nothing but obstacles have met some. There can be a great many, so they come together, in order.
#[derive(Event, Debug, Clone)]
pub struct Jostles(pub Vec<Jostle>);

/// One of the [`Jostles`]. It repeats every tick that the two overlap.
#[derive(Debug, Clone, Copy)]
pub struct Jostle {
    /// The one that was looking.
    pub entity: Entity,
    /// The one that it found.
    pub obstacle: Entity,
    /// The way from that to the first.
    pub away: Side,
}

/// Something hurts a hero, unless a power-up prevents it.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Harm {
    /// The hero.
    pub entity: Entity,
}

/// A hero dies, whatever its power-ups.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Kill {
    /// The hero.
    pub entity: Entity,
}

/// A hero springs off something that it stomped.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Bounce {
    /// The hero.
    pub entity: Entity,
    /// Upward, in whole pixels a tick.
    pub speed: i32,
}

/// A hero has come down on a spring.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct LandedOnSpring {
    /// The hero.
    pub entity: Entity,
}

/// A hero has fallen out of the bottom of the area, or climbed out of its top.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct LeftArea {
    /// The hero.
    pub entity: Entity,
    /// Whether it was the top.
    pub upward: bool,
}

/// The tiles of one kind near a cell are to go, one after another.
#[derive(Event, Debug, Clone, Copy)]
pub struct Demolish {
    /// The kind.
    pub tile: Tile,
    /// The nearest to this go first.
    pub around: Cell,
}

/// Something other than a hero is about to be despawned for good, because it is in a pit or in lava.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct FellOutOfPlay {
    /// The thing.
    pub entity: Entity,
}

/// A hero takes a power-up.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Empower {
    /// The hero.
    pub entity: Entity,
    /// What it took.
    pub with: Boost,
}

/// What a power-up does to a hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Boost {
    /// A mushroom or a flower: one step up from what the hero is.
    Growth,
    /// A star.
    Star,
}

/// An enemy is struck by something other than a stomp.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Blow {
    /// The enemy.
    pub entity: Entity,
    /// What struck it.
    pub by: Weapon,
    /// The way that it is knocked.
    pub toward: Side,
}

/// What deals a [`Blow`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Weapon {
    /// A hero's fireball.
    Fire,
    /// A hero with a star.
    Star,
    /// A sliding shell, which pays for its own chain.
    Shell,
    /// The block that it stood on.
    Block,
}

/// A block jumps, and throws up whatever stands on it.
#[derive(Event, Debug, Clone, Copy)]
pub struct BlockBumped {
    /// The block.
    pub cell: Cell,
    /// The hero who hit it.
    pub from: Position,
}

impl BlockBumped {
    /// The way that feet at this place are thrown, if they stand on the block.
    pub fn throws(&self, feet: Position) -> Option<Side> {
        let top = Position::standing_in(self.cell.offset(0, -1));
        let stands_on_it = (feet.x - top.x).whole().abs() < 12 && (feet.y - top.y).whole().abs() <= 2;
        stands_on_it.then(|| Side::toward(self.from.x, feet.x))
    }
}

/// The players earn something at a place.
#[derive(Event, Debug, Clone, Copy)]
pub struct Award(pub Reward, pub Position);

/// What an [`Award`] gives.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// Points, with a pop-up.
    Points(u32),
    /// Points without one.
    QuietPoints(u32),
    /// A coin and its points.
    Coin,
    /// An extra life.
    Life,
}

impl Reward {
    /// What a rung of the ladder that stomps and shells climb pays. Rungs count from 0.
    pub fn chain(rung: u8) -> Self {
        const LADDER: [u32; 10] = [100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000];
        LADDER.get(usize::from(rung)).map_or(Self::Life, |&points| Self::Points(points))
    }
}

/// A hero is to float back to the others.
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Rescue {
    /// The hero.
    pub entity: Entity,
}

/// A hero is back in its player's hands after being [`Scripted`](super::Scripted).
#[derive(EntityEvent, Debug, Clone, Copy)]
pub struct Released {
    /// The hero.
    pub entity: Entity,
}
