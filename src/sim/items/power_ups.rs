//! Mushrooms, flowers, stars and extra lives.

use crate::sim::behaviours::{Walks, hopper, walker};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Item>("item").register_state_as::<Share>("share");
    app.add_observer(emerge).add_observer(collect).add_observer(hop_when_bumped);
}

const EMERGING_SPEED: Px = Px(64);
/// An item can be taken this long after it starts out of its block.
const RIPE_TICKS: u32 = 20;
const EMERGING_TICKS: u32 = 64;
const WALKS: Walks = Walks::at(16);
const JOLTED_SPEED: Px = Px::new(-3);
const POINTS: u32 = 1000;
/// How the items after the first of a batch leap apart: to which side, at how many steps, and how hard.
const TOSSES: [(Side, i32, Px); MAX_HEROES - 1] =
    [(Side::Left, 12, Px::new(-3)), (Side::Right, 10, Px::new(-3)), (Side::Left, 16, Px::new(-4))];

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Mushroom,
    Flower,
    Star,
    Life,
}

/// The item is one of several from a block, of which each hero may take one.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Share {
    batch: Id,
    number: u8,
    served: [bool; MAX_HEROES],
}

/// Starts items out of the top of a block, or out of its bottom if the top is covered.
pub(super) fn sprout(items: &[Item], id: Id, block: Cell, terrain: &Terrain, clock: &Clock, commands: &mut Commands) {
    let is_covered = terrain.get(block.offset(0, -1)).is_solid();
    let velocity = Velocity::vertical(if is_covered { EMERGING_SPEED } else { -EMERGING_SPEED });
    let position = Position::standing_in(block);
    for (number, &item) in (0u8..).zip(items) {
        let pose = match item {
            Item::Mushroom => "mushroom",
            Item::Flower => "flower",
            Item::Star => "star",
            Item::Life => "life",
        };
        let look = Look::new("items", pose).depth(Depth::Tucked);
        let mut entity = commands.spawn((id, item, position, velocity, look, Alarm::after(RIPE_TICKS, clock)));
        if items.len() > 1 {
            entity.insert((id.child(0, number.into()), Share { batch: id, number, served: [false; _] }));
        }
    }
    commands.cue(Happening::Sprout, position);
}

fn emerge(
    fired: On<AlarmFired, Item>,
    mut items: Query<(&Item, &mut Velocity, &mut Look, Option<&Share>, Has<Hitbox>)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&item, mut velocity, mut look, share, is_ripe)) = items.get_mut(fired.entity) else { return };
    let mut entity = commands.entity(fired.entity);
    if !is_ripe {
        entity.insert((Hitbox::SQUARE.is(Kinds::PRIZE), Alarm::after(EMERGING_TICKS - RIPE_TICKS, &clock)));
        return;
    }
    *velocity = Velocity::default();
    look.depth = Depth::Actors;
    let walks = if item == Item::Flower { Walks::at(0) } else { WALKS };
    entity.insert(walker(walks, Side::Right));
    if let Some(&(side, steps, lift)) = share.and_then(|share| TOSSES.get(usize::from(share.number).checked_sub(1)?)) {
        let walks = Walks { air_speed: Speed::from_steps(steps), ..walks };
        entity.insert((walks, Facing(side), Velocity::vertical(lift), Contacts::default()));
    }
    entity.insert_if(hopper(), || item == Item::Star);
}

fn collect(
    touch: On<Touch, Hero>,
    heroes: Query<&Hero>,
    items: Query<(&Item, &Position)>,
    mut shares: Query<&mut Share>,
    mut commands: Commands,
) {
    let (Ok((&item, &position)), Ok(hero)) = (items.get(touch.other), heroes.get(touch.entity)) else { return };
    if let Ok(&Share { batch, served, .. }) = shares.get(touch.other) {
        let player = usize::from(hero.player);
        if served[player] {
            return;
        }
        shares.iter_mut().filter(|share| share.batch == batch).for_each(|mut share| share.served[player] = true);
    }
    commands.entity(touch.other).despawn();
    let with = match item {
        Item::Life => return commands.trigger(Award(Reward::Life, position)),
        Item::Star => Boost::Star,
        Item::Mushroom | Item::Flower => Boost::Growth,
    };
    commands.trigger(Award(Reward::Points(POINTS), position));
    commands.trigger(Empower { entity: touch.entity, with });
}

fn hop_when_bumped(
    bumped: On<BlockBumped>,
    mut items: Query<(&Position, &mut Velocity, &mut Contacts, &mut Facing), With<Item>>,
) {
    for (&position, mut velocity, mut contacts, mut facing) in &mut items {
        if let Some(side) = bumped.throws(position) {
            (velocity.y, contacts.floor, facing.0) = (JOLTED_SPEED, false, side);
        }
    }
}
