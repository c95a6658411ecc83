//! What heroes do once they have finished. Every part has a time limit, so no terrain can keep a level from ending.

use super::{Countdown, Course, Tally};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Celebrating>("celebrating");
    app.add_observer(turn_time_into_points);
}

/// Pixels between the heroes of a party at the goal.
pub(super) const SPACING: i32 = 16;
const SLIDING_SPEED: Px = Px::new(2);
const SLIDING_TICKS: u32 = 64;
const LONGEST_SLIDE: u32 = 120;
const WALKING_SPEED: Speed = Speed::from_steps(20);
const LONGEST_WALK: u32 = 90;
/// How far past the pole the walk goes, which is to the door of the house.
const WALK_LENGTH: Px = Px::tiles(5);
const GRAVITY: Gravity = Gravity::new(96, 4);
const WATCHING_TICKS: u32 = 150;
const POLE_CHEER_TICKS: u32 = 200;
const AXE_CHEER_TICKS: u32 = 230;
/// The pause after the last of the time has been counted.
const CLOSING_TICKS: u32 = 45;
const POINTS_PER_UNIT: u32 = 50;
/// Time is counted a unit a tick, and faster while more than this is left.
const LONGEST_COUNT: u32 = 400;

const FIREWORK_TICKS: u32 = 32;
const FIREWORK_POINTS: u32 = 500;
/// Where each firework bursts, in pixels from the hero's feet.
const FIREWORK_PLACES: [(i32, i32); 6] = [(0, -110), (-60, -85), (48, -95), (-32, -125), (64, -120), (-88, -105)];

/// The hero has finished the level.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Celebrating {
    part: Part,
    since: u32,
    /// The foot of the flagpole; none at an axe.
    pole: Option<Position>,
    /// How many are still to burst.
    fireworks: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Part {
    Sliding,
    Walking,
    Watching,
    Cheering { until: u32 },
}

impl Celebrating {
    pub(super) const fn at_pole(foot: Position, countdown: &Countdown, clock: &Clock) -> Self {
        let fireworks = match countdown.units % 10 {
            digit @ (1 | 3 | 6) => digit as u8,
            _ => 0,
        };
        Self { part: Part::Sliding, since: clock.now, pole: Some(foot), fireworks }
    }

    pub(super) const fn at_axe(clock: &Clock) -> Self {
        Self { part: Part::Watching, since: clock.now, pole: None, fireworks: 0 }
    }

    /// Whether the hero has let go of the pole, or seen the bridge fall.
    pub const fn is_triumphant(&self) -> bool {
        matches!(self.part, Part::Walking | Part::Cheering { .. })
    }
}

impl Tally {
    /// What a world's tally will be once the time left and the fireworks have been paid for.
    pub fn after_celebration(world: &mut World) -> Self {
        let mut heroes = world.query::<(&Hero, &Celebrating)>();
        let first = heroes.iter(world).min_by_key(|(hero, _)| hero.player).filter(|(_, it)| it.pole.is_some());
        let for_time = world.resource::<Countdown>().units * POINTS_PER_UNIT;
        let unpaid = first.map_or(0, |(_, it)| for_time + u32::from(it.fireworks) * FIREWORK_POINTS);
        let tally = *world.resource::<Self>();
        Self { score: tally.score.saturating_add(unpaid), ..tally }
    }
}

/// A hero has cheered for another tick.
#[derive(EntityEvent, Debug)]
struct Cheered {
    entity: Entity,
}

pub(super) fn celebrate(
    mut heroes: Populated<(
        (Entity, &Hero),
        &mut Celebrating,
        &Position,
        &mut Contacts,
        &mut Velocity,
        &mut Gravity,
        &mut Facing,
        &mut Look,
    )>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for ((entity, hero), mut celebrating, &position, mut contacts, mut velocity, mut gravity, mut facing, mut look) in
        heroes.iter_mut()
    {
        let (elapsed, pole) = (clock.now - celebrating.since, celebrating.pole.unwrap_or(position));
        let cheer = |ticks| Part::Cheering { until: clock.now + ticks };
        let has_floor_below =
            |ahead| (1..=3).any(|down| terrain.get(position.offset(ahead, 0).cell().offset(0, down)).is_floor());
        let next = match celebrating.part {
            Part::Sliding => {
                let is_down = contacts.floor || position.y >= pole.y;
                (look.pose, facing.0, *gravity) = ("pole", Side::toward(position.x, pole.x), Gravity::new(0, 4));
                *velocity = Velocity::vertical(if is_down { Px::ZERO } else { SLIDING_SPEED });
                (elapsed >= if is_down { SLIDING_TICKS } else { LONGEST_SLIDE }).then_some(Part::Walking)
            }
            Part::Walking => {
                let end = pole.x + WALK_LENGTH - Px::new(SPACING) * i32::from(hero.player);
                let goes_on = position.x < end && contacts.wall.is_none() && has_floor_below(8);
                (look.pose, facing.0) = ("walk", Side::Right);
                velocity.x = if goes_on { WALKING_SPEED } else { Speed::ZERO };
                if has_floor_below(0) {
                    *gravity = GRAVITY;
                }
                (!goes_on || elapsed >= LONGEST_WALK).then(|| cheer(POLE_CHEER_TICKS))
            }
            Part::Watching => {
                (look.pose, facing.0, *gravity) = (if contacts.floor { "idle" } else { "fall" }, Side::Left, GRAVITY);
                (elapsed >= WATCHING_TICKS).then(|| cheer(AXE_CHEER_TICKS))
            }
            Part::Cheering { .. } => {
                (look.pose, facing.0, velocity.x) = ("cheer", Side::Right, Speed::ZERO);
                commands.trigger(Cheered { entity });
                None
            }
        };
        if position.y > terrain.height() + Px::tiles(3) {
            (*velocity, contacts.floor) = (Velocity::default(), true);
        }
        if let Some(part) = next {
            (celebrating.part, celebrating.since) = (part, clock.now);
        }
    }
}

/// The first player among those who celebrate sets the pace. Castles pay nothing for time.
fn turn_time_into_points(
    cheered: On<Cheered>,
    mut heroes: Query<(Entity, &Hero, &mut Celebrating, &Position)>,
    clock: Res<Clock>,
    mut countdown: ResMut<Countdown>,
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    let first = heroes.iter_mut().min_by_key(|(_, hero, ..)| hero.player);
    let Some((_, _, mut celebrating, &position)) = first.filter(|(entity, ..)| *entity == cheered.entity) else {
        return;
    };
    let Celebrating { part: Part::Cheering { until }, pole, fireworks, .. } = &mut *celebrating else { return };
    if pole.is_some() && countdown.units > 0 {
        let units = 1 + countdown.units.saturating_sub(LONGEST_COUNT) / 8;
        countdown.units -= units;
        *until = (*until).max(clock.now + CLOSING_TICKS);
        commands.trigger(Award(Reward::QuietPoints(units * POINTS_PER_UNIT), position));
        if clock.now.is_multiple_of(4) {
            commands.cue(Happening::Tally, position);
        }
    } else if *fireworks > 0 {
        *until = (*until).max(clock.now + CLOSING_TICKS);
        if clock.now.is_multiple_of(FIREWORK_TICKS) {
            *fireworks -= 1;
            let (right, down) = FIREWORK_PLACES[usize::from(*fireworks)];
            commands.trigger(Award(Reward::QuietPoints(FIREWORK_POINTS), position));
            commands.cue(Happening::Firework, position.offset(right, down));
        }
    }
    course.is_over |= clock.now >= *until;
}
