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

fn take_power_ups(
    empower: On<Empower>,
    heroes: Query<(&Position, Has<SuperMario>, Has<FireMario>), With<Hero>>,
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
            clock.freeze(GROWING_TICKS);
        }
        Boost::Growth if !is_fiery => {
            hero.insert((FireMario, Changing { size: false }));
            clock.freeze(KINDLING_TICKS);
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
    attempt: Res<Attempt>,
    mut clock: ResMut<Clock>,
    mut commands: Commands,
) {
    let Ok((&position, is_super, is_fiery)) = heroes.get(harm.entity) else { return };
    if !is_super {
        return commands.trigger(Kill { entity: harm.entity });
    }
    let shrinks = !(is_fiery && attempt.rules().fire_cushions_a_hit);
    let mut hero = commands.entity(harm.entity);
    hero.remove::<FireMario>().insert((Protected { until: clock.now + PROTECTION_TICKS }, Changing { size: shrinks }));
    if shrinks {
        hero.remove::<SuperMario>();
    }
    clock.freeze(SHRINKING_TICKS);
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
