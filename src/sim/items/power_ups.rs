//! Mushrooms, flowers, stars and extra lives.

use crate::sim::behaviours::{Walks, hopper, walker};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Item>().add_observer(emerge).add_observer(collect).add_observer(hop_when_jolted);
}

const EMERGING_SPEED: Px = Px(64);
/// An item can be taken this long after it starts out of its block.
const RIPE_TICKS: u32 = 20;
const EMERGING_TICKS: u32 = 64;
const WALKS: Walks = Walks::at(16);
const JOLTED_SPEED: Px = Px::new(-3);
const POINTS: u32 = 1000;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Item {
    Mushroom,
    Flower,
    Star,
    Life,
}

/// Starts an item out of the top of a block, or out of its bottom if the top is covered.
pub(super) fn sprout(item: Item, id: Id, block: Cell, terrain: &Terrain, clock: &Clock, commands: &mut Commands) {
    let pose = match item {
        Item::Mushroom => "mushroom",
        Item::Flower => "flower",
        Item::Star => "star",
        Item::Life => "life",
    };
    let is_covered = terrain.get(block.offset(0, -1)).is_solid();
    let velocity = Velocity::vertical(if is_covered { EMERGING_SPEED } else { -EMERGING_SPEED });
    let position = Position::standing_in(block);
    let look = Look::new("items", pose).depth(Depth::Tucked);
    commands.spawn((id, item, position, velocity, look, Alarm::after(RIPE_TICKS, clock)));
    commands.cue(Happening::Sprout, position);
}

fn emerge(
    rang: On<Rang, Item>,
    mut items: Query<(&Item, &mut Velocity, &mut Look, Has<Hitbox>)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&item, mut velocity, mut look, is_ripe)) = items.get_mut(rang.entity) else { return };
    let mut entity = commands.entity(rang.entity);
    if !is_ripe {
        entity.insert((Hitbox::SQUARE.is(Kinds::PRIZE), Alarm::after(EMERGING_TICKS - RIPE_TICKS, &clock)));
        return;
    }
    *velocity = Velocity::default();
    look.depth = Depth::Actors;
    let walks = if item == Item::Flower { Walks::at(0) } else { WALKS };
    entity.insert(walker(walks, Side::Right)).insert_if(hopper(), || item == Item::Star);
}

fn collect(touch: On<Touch, Hero>, items: Query<(&Item, &Position)>, mut commands: Commands) {
    let Ok((&item, &position)) = items.get(touch.other) else { return };
    commands.entity(touch.other).despawn();
    let with = match item {
        Item::Life => return commands.trigger(Award(Reward::Life, position)),
        Item::Star => Boost::Star,
        Item::Mushroom | Item::Flower => Boost::Growth,
    };
    commands.trigger(Award(Reward::Points(POINTS), position));
    commands.trigger(Empower { entity: touch.entity, with });
}

fn hop_when_jolted(
    jolt: On<Jolt>,
    mut items: Query<(&Position, &mut Velocity, &mut Contacts, &mut Facing), With<Item>>,
) {
    for (&position, mut velocity, mut contacts, mut facing) in &mut items {
        if let Some(side) = jolt.throws(position) {
            (velocity.y, contacts.floor, facing.0) = (JOLTED_SPEED, false, side);
        }
    }
}
