//! Checkpoints and flagpoles, which are reached by reaching their column, and valves, which must be touched.

use super::celebration::SPACING;
use super::{Celebrating, Countdown, Course, Outcome, Piping};
use crate::level::Spot;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Landmark>("landmark")
        .register_state_as::<Flag>("flag")
        .register_state_resource::<LitCheckpoints>("lit_checkpoints");
    let arrive = crate::sim::items::meet_tiles.pipe(reach_landmarks).pipe(super::celebration::celebrate);
    app.add_systems(Tick, arrive.in_set(TickSet::Tiles));
    app.add_observer(resume_from_checkpoint).add_observer(spawn_landmarks);
    app.add_observer(light_checkpoints).add_observer(finish).add_observer(stop_flags);
}

/// Where the middle of a flag's bottom edge is, from the foot of its pole.
const FLAG_OFFSET: (i32, i32) = (11, -131);
const FLAG_SPEED: Px = Px::new(2);
const FLAG_TICKS: u32 = 58;
/// Feet that pass less than this far above a valve's foot turn it.
const VALVE_REACH: Px = Px::new(32);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Landmark {
    Checkpoint,
    Flagpole,
    Axe,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Flag {
    pole: Id,
}

/// The checkpoints that were lit last in this attempt, the latest first.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct LitCheckpoints([Option<Spot>; 4]);

impl LitCheckpoints {
    /// Whether a checkpoint comes before the one in force: it has been lit, or it is on the way there from the start.
    fn is_passed(&self, checkpoint: Spot, attempt: &Attempt) -> bool {
        let is_on_the_way = |later: Spot| {
            let start = attempt.level.start();
            let (entry, end) = (if start.area == later.area { start.cell.column } else { 0 }, later.cell.column);
            checkpoint.area == later.area && (entry.min(end)..=entry.max(end)).contains(&checkpoint.cell.column)
        };
        attempt.rules().later_checkpoints_hold
            && (self.0.contains(&Some(checkpoint)) || self.0[0].is_some_and(is_on_the_way))
    }
}

/// A hero is in a landmark's column.
#[derive(EntityEvent, Debug)]
struct Reached {
    entity: Entity,
    hero: Entity,
}

fn resume_from_checkpoint(
    _: On<Begun>,
    attempt: Res<Attempt>,
    mut course: ResMut<Course>,
    mut lit: ResMut<LitCheckpoints>,
) {
    // A play-test can begin anywhere, and then no checkpoint has been passed.
    lit.0[0] = attempt.setup.checkpoint.filter(|spot| attempt.level.checkpoints().any(|it| it == *spot));
    course.checkpoint = attempt.setup.checkpoint;
}

fn spawn_landmarks(
    woke: On<Woke>,
    (attempt, course, lit): (Res<Attempt>, Res<Course>, Res<LitCheckpoints>),
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let prop = |pose| Look::new("props", pose).depth(Depth::Props);
    match woke.object {
        Object::Checkpoint { at }
            if course.checkpoint == Some(terrain.spot(at)) || lit.is_passed(terrain.spot(at), &attempt) =>
        {
            commands.spawn((woke.bundle(), prop("checkpoint_lit")));
        }
        Object::Checkpoint { .. } => {
            commands.spawn((woke.bundle(), Landmark::Checkpoint, prop("checkpoint")));
        }
        Object::Axe { .. } => {
            commands.spawn((woke.bundle(), Landmark::Axe, prop("axe")));
        }
        Object::Flagpole { at } => {
            commands.spawn((woke.bundle(), Landmark::Flagpole, prop("pole")));
            let top = Position::standing_in(at).offset(FLAG_OFFSET.0, FLAG_OFFSET.1);
            commands.spawn((woke.id.child(0, 0), woke.placed, top, Flag { pole: woke.id }, prop("flag")));
        }
        _ => {}
    }
}

/// A goal stays awake while heroes celebrate at it, so with no landmark there is nothing to do in the rest of the pipe.
fn reach_landmarks(
    landmarks: Populated<(Entity, &Id, &Position), With<Landmark>>,
    heroes: Query<(Entity, &Id, &Position), (With<Hero>, Without<Scripted>)>,
    mut commands: Commands,
) {
    let mut reached = Vec::new();
    for (entity, landmark_id, landmark) in landmarks.iter() {
        for (hero, hero_id, _) in heroes.iter().filter(|(.., hero)| hero.x.tile() == landmark.x.tile()) {
            reached.push(((landmark_id, hero_id), Reached { entity, hero }));
        }
    }
    reached.sort_unstable_by_key(|(ids, _)| *ids);
    reached.into_iter().for_each(|(_, event)| commands.trigger(event));
}

fn light_checkpoints(
    reached: On<Reached>,
    mut landmarks: Query<(&Landmark, &Position, &mut Look)>,
    (attempt, terrain): (Res<Attempt>, Res<Terrain>),
    (mut course, mut lit): (ResMut<Course>, ResMut<LitCheckpoints>),
    mut commands: Commands,
) {
    if let Ok((Landmark::Checkpoint, &position, mut look)) = landmarks.get_mut(reached.entity) {
        let spot = terrain.spot(position.cell());
        look.pose = "checkpoint_lit";
        commands.entity(reached.entity).remove::<Landmark>();
        if !lit.is_passed(spot, &attempt) {
            course.checkpoint = Some(spot);
            lit.0.rotate_right(1);
            lit.0[0] = Some(spot);
            commands.cue(Happening::Checkpoint, position);
        }
    }
}

fn finish(
    reached: On<Reached>,
    mut landmarks: Query<(&Id, &Landmark, &Position, &mut Look)>,
    heroes: Query<(Entity, &Hero, &Position, Has<Scripted>)>,
    bodies: Query<&Body>,
    (attempt, terrain): (Res<Attempt>, Res<Terrain>),
    flags: Query<(Entity, &Flag)>,
    countdown: Res<Countdown>,
    clock: Res<Clock>,
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    let Ok((&id, &landmark, &foot, mut look)) = landmarks.get_mut(reached.entity) else { return };
    let Ok((_, _, &winner, false)) = heroes.get(reached.hero) else { return };
    let height = bodies.get(reached.hero).map_or(Px::ZERO, |body| Px::new(body.height.into()));
    let is_touched = winner.y > foot.y - VALVE_REACH && winner.y - height < foot.y;
    let is_missed = landmark == Landmark::Axe && attempt.rules().valves_need_touch && !is_touched;
    if landmark == Landmark::Checkpoint || is_missed || course.outcome != Outcome::Playing {
        return;
    }
    course.outcome = Outcome::Finished;
    let part = if landmark == Landmark::Axe {
        look.pose = "axe_turned";
        commands.trigger(Demolish { tile: Tile::Bridge, around: foot.cell() });
        commands.cue(Happening::Axe, foot);
        Celebrating::at_axe(&clock)
    } else {
        for (flag, _) in flags.iter().filter(|(_, flag)| flag.pole == id) {
            commands.entity(flag).insert((Velocity::vertical(FLAG_SPEED), Alarm::after(FLAG_TICKS, &clock)));
        }
        commands.trigger(Award(Reward::Points(pole_points(foot.y.whole() - winner.y.whole())), winner));
        commands.cue(Happening::Pole, winner);
        Celebrating::at_pole(foot, &countdown, &clock)
    };
    let mut party: Vec<_> = heroes.iter().collect();
    party.sort_unstable_by_key(|(entity, hero, ..)| (*entity != reached.hero, hero.player));
    let mut place = winner;
    for (rank, (hero, ..)) in party.into_iter().enumerate() {
        let mut hero = commands.entity(hero);
        hero.remove::<(Hitbox, Starman, Protected)>().insert((Scripted, part, Velocity::default()));
        if rank > 0 {
            // The others are brought to the winner: above one another on a pole, and side by side at an axe.
            let next = if landmark == Landmark::Axe { place.offset(SPACING, 0) } else { place.offset(0, -SPACING) };
            place = if terrain.fits(Body::HERO, next) { next } else { place };
            let look = Look::new("hero_small", "idle").depth(Depth::Heroes);
            hero.remove::<(Dying, Bubbled, Piping, Alarm)>().insert((place, Body::HERO, Contacts::default(), look));
            commands.cue(Happening::Pop, place);
        }
    }
}

const fn pole_points(height: i32) -> u32 {
    match height {
        ..=32 => 100,
        33..=72 => 400,
        73..=96 => 800,
        97..=142 => 2000,
        143.. => 5000,
    }
}

fn stop_flags(fired: On<AlarmFired, Flag>, mut flags: Query<&mut Velocity, With<Flag>>) {
    if let Ok(mut velocity) = flags.get_mut(fired.entity) {
        *velocity = Velocity::default();
    }
}
