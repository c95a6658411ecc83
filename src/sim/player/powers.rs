//! Inserts and removes the power-up components.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_power_ups).add_observer(take_hits);
}

const GROWING_TICKS: u32 = 59;
const KINDLING_TICKS: u32 = 63;
const SHRINKING_TICKS: u32 = 55;
const PROTECTION_TICKS: u32 = 8 * BEAT;
const STAR_TICKS: u32 = 35 * BEAT;

/// The world waits for a hero to change only if nobody else is playing.
fn freeze(ticks: u32, party: &Query<(), With<Hero>>, clock: &mut Clock) {
    if party.count() == 1 {
        clock.freeze(ticks);
    }
}

fn take_power_ups(
    empower: On<Empower>,
    heroes: Query<(&Position, Has<SuperMario>, Has<FireMario>), With<Hero>>,
    party: Query<(), With<Hero>>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Ok((&position, is_super, is_fiery)) = heroes.get(empower.entity) else { return };
    let mut hero = commands.entity(empower.entity);
    match empower.with {
        Boost::Star => {
            hero.insert(Starman { until: clock.now + STAR_TICKS });
        }
        Boost::Growth if !is_super => {
            hero.insert((SuperMario, Changing { size: true }));
            freeze(GROWING_TICKS, &party, &mut clock);
        }
        Boost::Growth if !is_fiery => {
            hero.insert((FireMario, Changing { size: false }));
            freeze(KINDLING_TICKS, &party, &mut clock);
        }
        Boost::Growth => {}
    }
    commands.cue(if empower.with == Boost::Star { Happening::Star } else { Happening::Grow }, position);
}

fn take_hits(
    harm: On<Harm>,
    heroes: Query<
        (&Position, Has<SuperMario>, Has<FireMario>),
        (Without<Starman>, Without<Protected>, Without<Scripted>),
    >,
    party: Query<(), With<Hero>>,
    (attempt, inputs): (Res<Attempt>, Res<Inputs>),
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Ok((&position, is_super, is_fiery)) = heroes.get(harm.entity) else { return };
    if inputs.any(Buttons::NO_DAMAGE) {
        return;
    }
    if !is_super {
        return commands.trigger(Kill { entity: harm.entity });
    }
    let shrinks = !(is_fiery && attempt.rules_with(&inputs).fire_cushions_a_hit);
    let mut hero = commands.entity(harm.entity);
    hero.remove::<FireMario>().insert((Protected { until: clock.now + PROTECTION_TICKS }, Changing { size: shrinks }));
    if shrinks {
        hero.remove::<SuperMario>();
    }
    freeze(SHRINKING_TICKS, &party, &mut clock);
    commands.cue(Happening::Shrink, position);
}

pub(super) fn wear_off(
    heroes: Query<(Entity, AnyOf<(&Starman, &Protected, &Changing)>)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (entity, (star, protection, change)) in &heroes {
        let mut hero = commands.entity(entity);
        if star.is_some_and(|star| star.until <= clock.now) {
            hero.remove::<Starman>();
        }
        if protection.is_some_and(|protection| protection.until <= clock.now) {
            hero.remove::<Protected>();
        }
        if change.is_some() {
            hero.remove::<Changing>();
        }
    }
}
