//! One timer for everything that waits, so that waiting needs no system of its own.

use bevy::ecs::event::EntityComponentsTrigger;

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Alarm>().register_state::<Fleeting>();
    app.add_observer(remove_fleeting);
}

/// Triggers [`Rang`] on its entity once. Set it again to ring again.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alarm {
    /// When, by [`Clock::now`].
    pub at: u32,
}

impl Alarm {
    /// Rings this many ticks from now, and no sooner than the next.
    pub fn after(ticks: u32, clock: &Clock) -> Self {
        Self { at: clock.now + ticks.max(1) }
    }
}

/// An entity's [`Alarm`] is due. Observe `On<Rang, C>` to hear only those of entities that have a `C`.
#[derive(EntityEvent, Debug, Clone, Copy)]
#[entity_event(trigger = EntityComponentsTrigger<'a>)]
pub struct Rang {
    /// Whose it is.
    pub entity: Entity,
}

/// The entity vanishes when its [`Alarm`] rings.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fleeting;

pub(in crate::sim) fn ring_alarms(In(clock): In<Clock>, alarms: Query<(Entity, &Id, &Alarm)>, mut commands: Commands) {
    let mut due = Vec::new();
    alarms.iter().for_each(|(entity, &id, alarm)| {
        if alarm.at == clock.now && !clock.is_frozen() {
            due.push((id, entity));
        }
    });
    due.sort_unstable();
    for (_, entity) in due {
        commands.queue(by_component(Rang { entity }));
    }
}

fn remove_fleeting(rang: On<Rang, Fleeting>, fleeting: Query<&Position, With<Fleeting>>, mut commands: Commands) {
    if let Ok(&position) = fleeting.get(rang.entity) {
        commands.entity(rang.entity).try_despawn();
        commands.cue(Happening::Vanish, position);
    }
}
