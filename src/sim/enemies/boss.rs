//! The boss: he paces his bridge, jumps and breathes fire.

use super::{Enemy, KnockOut, Targets, Tough};
use crate::sim::course::{Course, Outcome};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Prowls>().register_state::<Breathes>().register_state::<Flame>();

    app.add_observer(spawn_bosses).add_observer(breathe).add_observer(level_flames_off);
}

const BODY: Body = Body { half_width: 10, margin: 4, height: 30, step: 0, nimble: false };
const HITBOX: Hitbox = Hitbox::new(14, 3, 28).is(Kinds::ENEMY);
const GRAVITY: Gravity = Gravity::new(15, 2);
const PACING_SPEED: Speed = Speed::from_steps(4);
const JUMP_SPEED: Px = Px::new(-2);
/// How far from home he goes, in pixels, and how long he rests between jumps, in ticks.
const CHOICES: [u32; 4] = [17, 33, 49, 65];
/// His middle stays this far from the middle of any goal.
const GOAL_CLEARANCE: Px = Px::new(36);
const FLASH_TICKS: u32 = 10;

const MOUTH_TICKS: u32 = 32;
const BREATH_GAPS: [u32; 8] = [191, 64, 191, 191, 191, 64, 64, 191];
/// The mouth, from his feet, and the heights above his floor that a flame levels off at.
const MOUTH: (i32, i32) = (22, -16);
const FLAME_HEIGHTS: [i32; 3] = [6, 22, 38];
const FLAME_SPEED: Speed = Speed::from_steps(20);
const FLAME_HITBOX: Hitbox = Hitbox::new(2, 0, 4).is(Kinds::HAZARD);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Occasional)]
pub(super) struct Prowls {
    home: Position,
    /// The furthest that he may go to the left and to the right.
    range: (Px, Px),
    goal: Px,
    jumps_at: u32,
}

#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Breathes {
    mouth_open: bool,
    breaths: u8,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Flame;

fn spawn_bosses(
    woke: On<Woke>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Object::Boss { at } = woke.object else { return };
    let home = Position::standing_in(at);
    let floor_run =
        |side: i32| (1..=4).take_while(|tiles| terrain.grid().has_footing(at.offset(side * tiles, 0))).count();
    let mut range = (home.x - Px::tiles(floor_run(-1) as i32), home.x + Px::tiles(floor_run(1) as i32));
    for goal in attempt.level.areas[terrain.area() as usize].objects.iter().filter(|object| object.is_goal()) {
        let x = Position::standing_in(goal.at()).x;
        range = if x >= home.x {
            (range.0, range.1.min(x - GOAL_CLEARANCE))
        } else {
            (range.0.max(x + GOAL_CLEARANCE), range.1)
        };
    }
    let prowls = Prowls { home, range, goal: home.x, jumps_at: clock.now + CHOICES[3] };
    commands.spawn((
        woke.bundle(),
        (Boss, Enemy::worth(5000), Tough { spare_hits: 4, hit_at: None }, HITBOX, Look::new("boss", "walk")),
        (prowls, Velocity::default(), Facing(Side::Left), GRAVITY, BODY, Contacts::STANDING),
        (Breathes::default(), Alarm::after(BREATH_GAPS[1], &clock)),
    ));
}

pub(super) fn prowl(
    mut bosses: Query<(
        Entity,
        &Id,
        &mut Prowls,
        &Breathes,
        &Tough,
        &Position,
        (&mut Velocity, &mut Contacts, &mut Facing, &mut Look),
    )>,
    heroes: Targets,
    attempt: Res<Attempt>,
    course: Res<Course>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (entity, &id, mut prowls, breathes, tough, position, (mut velocity, mut contacts, mut facing, mut look)) in
        &mut bosses
    {
        if position.y > prowls.home.y + Px::HALF_TILE && course.outcome == Outcome::Finished {
            commands.trigger(KnockOut { entity, toward: None });
        }
        look.palette = if tough.hit_at.is_some_and(|at| clock.now - at < FLASH_TICKS) { "hurt" } else { "" };
        look.pose = match (breathes.mouth_open || course.outcome == Outcome::Finished, contacts.floor) {
            (true, _) => "roar",
            (false, true) => "walk",
            (false, false) => "jump",
        };
        if course.outcome == Outcome::Finished {
            velocity.x = Speed::ZERO;
            continue;
        }

        let choose = |purpose| CHOICES[attempt.roll(id, purpose, &clock, 4) as usize];
        if (prowls.goal - position.x).abs() < Px::new(1) || contacts.wall.is_some() {
            let back = if position.x < prowls.home.x { Side::Right } else { Side::Left };
            prowls.goal = (prowls.home.x + Px::new(choose(0) as i32) * back).max(prowls.range.0).min(prowls.range.1);
        }
        velocity.x = PACING_SPEED * Side::toward(position.x, prowls.goal);
        facing.0 = position.nearest(heroes).map_or(facing.0, |(side, _)| side);
        if contacts.landed {
            prowls.jumps_at = clock.now + choose(1);
        } else if contacts.floor && clock.now >= prowls.jumps_at {
            (velocity.y, contacts.floor) = (JUMP_SPEED, false);
        }
    }
}

fn breathe(
    rang: On<Rang>,
    mut bosses: Query<(&Id, &mut Breathes, &mut Alarm, &Prowls, &Position, &Facing)>,
    attempt: Res<Attempt>,
    course: Res<Course>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, mut breathes, mut alarm, prowls, position, &facing)) = bosses.get_mut(rang.entity) else { return };
    breathes.mouth_open = !breathes.mouth_open && course.outcome == Outcome::Playing;
    if breathes.mouth_open || course.outcome != Outcome::Playing {
        *alarm = Alarm::after(MOUTH_TICKS, &clock);
        return;
    }
    *alarm = Alarm::after(BREATH_GAPS[usize::from(breathes.breaths) % BREATH_GAPS.len()], &clock);
    breathes.breaths = breathes.breaths.wrapping_add(1);

    let mouth = position.offset(MOUTH.0 * facing.0.sign(), MOUTH.1);
    let height = FLAME_HEIGHTS[attempt.roll(id, 2, &clock, 3) as usize];
    let drop = prowls.home.y.whole() - height - mouth.y.whole();
    let flight =
        (Velocity { x: FLAME_SPEED * facing.0, y: Px::new(drop.signum()) }, Alarm::after(drop.unsigned_abs(), &clock));
    commands.spawn((id.child(clock.now, 0), Flame, mouth, facing, flight, FLAME_HITBOX, Look::new("fire", "flame")));
    commands.cue(Happening::Flame, mouth);
}

fn level_flames_off(rang: On<Rang>, mut flames: Query<&mut Velocity, With<Flame>>) {
    if let Ok(mut velocity) = flames.get_mut(rang.entity) {
        velocity.y = Px::ZERO;
    }
}
