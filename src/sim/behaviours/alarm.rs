//! One timer for everything that waits, so that waiting needs no system of its own.

use bevy::ecs::event::EntityComponentsTrigger;

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Alarm>("alarm").register_state_as::<DespawnOnAlarm>("despawn_on_alarm");
    app.add_observer(despawn_on_alarm);
}

/// Triggers [`AlarmFired`] on its entity once. Set it again to have it fire again.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alarm {
    /// When, by [`Clock::now`].
    pub at: u32,
}

impl Alarm {
    /// Fires this many ticks from now, and no sooner than the next.
    pub fn after(ticks: u32, clock: &Clock) -> Self {
        Self { at: clock.now + ticks.max(1) }
    }
}

/// An entity's [`Alarm`] is due. Observe `On<AlarmFired, C>` to hear only those of entities that have a `C`.
#[derive(EntityEvent, Debug, Clone, Copy)]
#[entity_event(trigger = EntityComponentsTrigger<'a>)]
pub struct AlarmFired {
    /// The entity that has the alarm.
    pub entity: Entity,
}

/// The entity vanishes when its [`Alarm`] fires.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DespawnOnAlarm;

pub(in crate::sim) fn fire_alarms(In(clock): In<Clock>, alarms: Query<(Entity, &Id, &Alarm)>, mut commands: Commands) {
    let mut due = Vec::new();
    alarms.iter().for_each(|(entity, &id, alarm)| {
        if alarm.at == clock.now && !clock.is_frozen() {
            due.push((id, entity));
        }
    });
    due.sort_unstable();
    for (_, entity) in due {
        commands.queue(by_component(AlarmFired { entity }));
    }
}

fn despawn_on_alarm(
    fired: On<AlarmFired, DespawnOnAlarm>,
    short_lived: Query<&Position, With<DespawnOnAlarm>>,
    mut commands: Commands,
) {
    if let Ok(&position) = short_lived.get(fired.entity) {
        commands.entity(fired.entity).try_despawn();
        commands.cue(Happening::Vanish, position);
    }
}
