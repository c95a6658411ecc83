//! Going somewhere else: through a pipe, up a vine or down a drop.

use super::{Course, Outcome};
use crate::level::{Mouth, Spot};
use crate::sim::prelude::*;
use crate::sim::stage;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Entrance>("entrance").register_state_as::<Piping>("piping");
    app.add_observer(spawn_entrances).add_observer(enter_pipes).add_observer(go_beyond_the_edge);
    app.add_observer(reach_the_end_of_the_pipe);
}

const SINKING_TICKS: u32 = 48;
const EMERGING_TICKS: u32 = 32;
/// How far from the middle of a mouth a hero can enter it.
const SLACK: Px = Px::new(5);
/// How far above the bottom of a lying pipe's mouth a swimmer can.
const SWIMMING_SLACK: Px = Px::new(14);

/// The mouth of a pipe that leads somewhere.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Entrance {
    mouth: Mouth,
    then: Piping,
}

/// The hero is inside a pipe.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piping {
    /// On the way in, bound for this spot.
    Sinking(Spot),
    /// On the way into the warp at this spot.
    Warping(Spot),
    /// On the way out.
    Emerging,
}

fn spawn_entrances(woke: On<Woke>, attempt: Res<Attempt>, terrain: Res<Terrain>, mut commands: Commands) {
    let then = match woke.object {
        Object::Pipe { .. } => attempt.level.destination(&woke.object, terrain.area()).map(Piping::Sinking),
        Object::Warp { at, .. } => Some(Piping::Warping(terrain.spot(at))),
        _ => return,
    };
    let (Some(then), Some(mouth)) = (then, terrain.grid().mouth(woke.object.at())) else { return };
    // The box reaches out to where that of a hero at the mouth is.
    let (below, reach) = match mouth.outward {
        (0, ..0) => (0, Hitbox::new(0, 0, 0)),
        (0, _) => (6, Hitbox::new(0, 0, 6)),
        _ => (0, Hitbox::new(2, 0, 16)),
    };
    let place = Terrain::lip(mouth).offset(0, below);
    commands.spawn((woke.bundle_at(place), Entrance { mouth, then }, reach.is(Kinds::PRIZE)));
}

fn enter_pipes(
    touch: On<Touch, Hero>,
    entrances: Query<&Entrance>,
    heroes: Query<(&Hero, &Position, &Contacts, &Look), Without<Scripted>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok(&Entrance { mouth, then }) = entrances.get(touch.other) else { return };
    let Ok((hero, &feet, contacts, &look)) = heroes.get(touch.entity) else { return };
    let lip = Terrain::lip(mouth);
    let is_in_line = (feet.x - lip.x).abs() <= SLACK;
    let (enters, start, speed) = match mouth.outward {
        (0, ..0) => (is_in_line && contacts.floor && hero.held.contains(Buttons::DOWN), lip, Px::new(1)),
        (0, _) => (is_in_line && hero.held.contains(Buttons::UP), Position { x: lip.x, ..feet }, Px(176)),
        (right, _) => {
            let slack = if hero.swimming { SWIMMING_SLACK } else { Px::ZERO };
            let is_level = (contacts.floor || hero.swimming) && (lip.y - slack..lip.y + Px::new(2)).contains(&feet.y);
            (is_level && hero.held.axes().0 == -right, Position { y: lip.y, ..feet }, Px(96))
        }
    };
    if enters {
        let alarm = Alarm::after(SINKING_TICKS, &clock);
        commands.entity(touch.entity).remove::<(Body, Hitbox)>().insert((
            then,
            alarm,
            glide(mouth, start, -speed, look),
        ));
        commands.cue(if matches!(then, Piping::Warping(_)) { Happening::Warp } else { Happening::Pipe }, lip);
    }
}

/// What a hero needs to slide out of a mouth, or with a negative speed into it.
fn glide(mouth: Mouth, from: Position, speed: Px, look: Look) -> impl Bundle {
    let (right, down) = mouth.outward;
    let look = Look { pose: if right == 0 { "front" } else { "walk" }, depth: Depth::Tucked, ..look };
    let velocity = Velocity { x: Speed::from(speed * right), y: speed * down };
    let facing = Facing(Side::of(velocity.x.0).unwrap_or(Side::Right));
    (Scripted, from, velocity, facing, look, Gravity::new(0, 4), Contacts::default())
}

fn go_beyond_the_edge(
    out: On<LeftArea>,
    heroes: Query<&Position, Without<Scripted>>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let Ok(position) = heroes.get(out.entity) else { return };
    match attempt.level.beyond(terrain.area(), position.x.tile(), out.upward) {
        Some(to) => travel(to, &mut commands),
        None if out.upward => {}
        None => commands.trigger(Kill { entity: out.entity }),
    }
}

fn reach_the_end_of_the_pipe(
    fired: On<AlarmFired, Piping>,
    mut pipers: Query<(&Piping, &Alarm, &mut Look, &mut Velocity, Option<&Protected>)>,
    (attempt, inputs, clock): (Res<Attempt>, Res<Inputs>, Res<Clock>),
    mut course: ResMut<Course>,
    mut commands: Commands,
) {
    let Ok((&piping, alarm, mut look, mut velocity, protected)) = pipers.get_mut(fired.entity) else { return };
    if alarm.at != clock.now {
        // Another hero got through first, and has taken this one along.
        return;
    }
    *velocity = Velocity::default();
    match piping {
        Piping::Sinking(to) if course.outcome == Outcome::Playing => travel(to, &mut commands),
        Piping::Warping(warp) if course.outcome == Outcome::Playing => {
            *course = Course { outcome: Outcome::Finished, is_over: true, warp: Some(warp), ..*course };
        }
        Piping::Sinking(_) | Piping::Warping(_) => {}
        Piping::Emerging => {
            (look.pose, look.depth) = ("idle", Depth::Heroes);
            commands.entity(fired.entity).remove::<(Scripted, Piping)>().insert((Body::HERO, Hitbox::HERO));
            let until = clock.now + attempt.rules_with(&inputs).ticks_safe_after_passage;
            if until > protected.map_or(clock.now, |protected| protected.until) {
                commands.entity(fired.entity).insert(Protected { until });
            }
            commands.trigger(Released { entity: fired.entity });
        }
    }
}

/// Everyone goes along, even those who are down.
fn travel(to: Spot, commands: &mut Commands) {
    commands.queue(move |world: &mut World| stage::cut_to(world, to));
    commands.run_system_cached_with(arrive, to.cell);
}

fn arrive(
    In(cell): In<Cell>,
    heroes: Query<(Entity, &Look), With<Hero>>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let found = terrain.grid().mouth(cell);
    let mouth = found.unwrap_or(Mouth { cell, outward: (0, 0), width: 1 });
    let lip = Terrain::lip(mouth);
    let (start, speed, ticks) = match mouth.outward {
        (0, 0) => (Position::standing_in(cell), Px::ZERO, 1),
        (0, ..0) => (lip.offset(0, EMERGING_TICKS as i32), Px::new(1), EMERGING_TICKS),
        (0, _) => (lip, Px::new(1), EMERGING_TICKS / 2),
        (right, _) => (lip.offset(-8 * right, 0), Px(128), EMERGING_TICKS),
    };
    for (entity, &look) in &heroes {
        let way_out = (Piping::Emerging, Alarm::after(ticks, &clock), glide(mouth, start, speed, look));
        commands.entity(entity).remove::<(Body, Hitbox, Dying, Bubbled)>().insert(way_out);
    }
    if found.is_some() {
        commands.cue(Happening::Pipe, start);
    }
}
