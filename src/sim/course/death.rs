//! A hero's defeat.

use super::{Celebrating, Course, Outcome, Piping, Tally};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(kill_heroes).add_observer(come_back_or_end_the_attempt);
}

/// The world stands still for this long before the hero's last hop.
const STILL_TICKS: u32 = 15;
const HOP: Velocity = Velocity::vertical(Px::new(-4));
const HOP_GRAVITY: Gravity = Gravity::new(40, 4);
const DYING_TICKS: u32 = 150;

fn kill_heroes(
    kill: On<Kill>,
    living: Query<&Position, (InPlay, Without<Celebrating>)>,
    (terrain, inputs): (Res<Terrain>, Res<Inputs>),
    mut clock: ResMut<Clock>,
    mut course: ResMut<Course>,
    mut tally: ResMut<Tally>,
    mut commands: Commands,
) {
    let Ok(position) = living.get(kill.entity) else { return };
    let velocity = if position.y > terrain.height() { Velocity::default() } else { HOP };
    commands
        .entity(kill.entity)
        .remove::<(Body, Hitbox, SuperMario, FireMario, Starman, Protected, Changing, Piping)>()
        .insert((Scripted, Dying, velocity, HOP_GRAVITY, Contacts::default(), Alarm::after(DYING_TICKS, &clock)))
        .insert(Look::new("hero_small", "defeat").depth(Depth::Effects));
    if living.count() == 1 && course.outcome == Outcome::Playing {
        course.outcome = Outcome::Died;
        tally.lives = tally.lives.saturating_sub((!inputs.any(Buttons::ENDLESS_LIVES)).into());
        clock.freeze(STILL_TICKS);
    } else {
        commands.cue(Happening::Shrink, *position);
    }
}

fn come_back_or_end_the_attempt(
    fired: On<AlarmFired, Dying>,
    dying: Query<&Alarm, With<Dying>>,
    clock: Res<Clock>,
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    if course.outcome == Outcome::Playing {
        commands.trigger(Rescue { entity: fired.entity });
    } else if dying.contains(fired.entity) {
        commands.entity(fired.entity).insert((Velocity::default(), Gravity::default()));
        course.is_over |= course.outcome == Outcome::Died && dying.iter().all(|alarm| alarm.at <= clock.now);
    }
}
