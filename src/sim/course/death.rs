//! A hero's defeat.

use super::{Celebrating, Course, Outcome, Piping, Tally};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(kill_heroes).add_observer(end_the_attempt);
}

/// The world stands still for this long before the hero's last hop.
const STILL_TICKS: u32 = 15;
const HOP: Velocity = Velocity::vertical(Px::new(-4));
const HOP_GRAVITY: Gravity = Gravity::new(40, 4);
const DYING_TICKS: u32 = 150;

fn kill_heroes(
    kill: On<Kill>,
    living: Query<&Position, (With<Hero>, Without<Dying>, Without<Celebrating>)>,
    terrain: Res<Terrain>,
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
        tally.lives = tally.lives.saturating_sub(1);
        clock.freeze(STILL_TICKS);
    }
}

fn end_the_attempt(
    rang: On<Rang, Dying>,
    dying: Query<&Alarm, With<Dying>>,
    clock: Res<Clock>,
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    if dying.contains(rang.entity) {
        commands.entity(rang.entity).insert((Velocity::default(), Gravity::default()));
        course.is_over |= course.outcome == Outcome::Died && dying.iter().all(|alarm| alarm.at <= clock.now);
    }
}
