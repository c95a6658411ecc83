//! Going down a pipe and coming out somewhere else.

use crate::level::Spot;
use crate::sim::prelude::*;
use crate::sim::stage;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Entrance>().register_state::<Piping>();
    app.add_observer(spawn_entrances).add_observer(enter_pipes).add_observer(travel).add_observer(leave_pipes);
}

const SPEED: Px = Px::new(1);
const SINKING_TICKS: u32 = 48;
const EMERGING_TICKS: u32 = 32;
/// How far from the middle of a mouth a hero can enter it.
const SLACK: Px = Px::new(5);

/// The top of a pipe that leads somewhere.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Entrance {
    to: Spot,
}

/// The hero is inside a pipe.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Piping {
    /// On the way in, bound for this spot.
    Sinking(Spot),
    /// On the way out.
    Emerging,
}

fn spawn_entrances(woke: On<Woke>, attempt: Res<Attempt>, terrain: Res<Terrain>, mut commands: Commands) {
    if let Object::Pipe { at, ref area, to } = woke.object
        && let Some(area) = attempt.level.area_named(area, terrain.area())
        && let Some(mouth) = terrain.mouth(at)
    {
        let to = Spot { area, cell: to };
        commands.spawn((woke.bundle_at(mouth.lip), Entrance { to }, Hitbox::new(0, 0, 0).is(Kinds::PRIZE)));
    }
}

fn enter_pipes(
    touch: On<Touch>,
    entrances: Query<(&Entrance, &Position)>,
    heroes: Query<(&Hero, &Position, &Contacts, &Look), Without<Scripted>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if let Ok((entrance, &lip)) = entrances.get(touch.other)
        && let Ok((hero, position, contacts, &look)) = heroes.get(touch.entity)
        && contacts.floor
        && hero.held.contains(Buttons::DOWN)
        && (position.x - lip.x).abs() <= SLACK
    {
        let look = Look { pose: "front", depth: Depth::Tucked, ..look };
        commands
            .entity(touch.entity)
            .remove::<(Body, Hitbox)>()
            .insert((Scripted, Piping::Sinking(entrance.to), Alarm::after(SINKING_TICKS, &clock), look))
            .insert((lip, Velocity::vertical(SPEED), Gravity::new(0, 4), Contacts::default()));
        commands.cue(Happening::Pipe, lip);
    }
}

/// When one hero has sunk, all who are alive go along.
fn travel(rang: On<Rang>, pipers: Query<&Piping>, mut commands: Commands) {
    if let Ok(&Piping::Sinking(to)) = pipers.get(rang.entity) {
        commands.queue(move |world: &mut World| stage::cut_to(world, to));
        commands.run_system_cached_with(arrive, to.cell);
    }
}

fn arrive(
    In(cell): In<Cell>,
    heroes: Query<(Entity, &Look), (With<Hero>, Without<Dying>)>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let (position, speed, ticks) = match terrain.mouth(cell) {
        Some(mouth) if mouth.hangs => (mouth.lip, SPEED, EMERGING_TICKS / 2),
        Some(mouth) => (mouth.lip.offset(0, EMERGING_TICKS as i32), -SPEED, EMERGING_TICKS),
        None => (Position::standing_in(cell), Px::ZERO, 1),
    };
    for (entity, &look) in &heroes {
        commands
            .entity(entity)
            .remove::<(Body, Hitbox)>()
            .insert((
                Scripted,
                Piping::Emerging,
                Alarm::after(ticks, &clock),
                Look { pose: "front", depth: Depth::Tucked, ..look },
            ))
            .insert((
                position,
                Velocity::vertical(speed),
                Gravity::new(0, 4),
                Facing(Side::Right),
                Contacts::default(),
            ));
    }
    if speed != Px::ZERO {
        commands.cue(Happening::Pipe, position);
    }
}

fn leave_pipes(
    rang: On<Rang>,
    mut pipers: Query<(&Piping, &Alarm, &mut Look)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if let Ok((Piping::Emerging, alarm, mut look)) = pipers.get_mut(rang.entity)
        && alarm.at == clock.now
    {
        (look.pose, look.depth) = ("idle", Depth::Heroes);
        commands.entity(rang.entity).remove::<(Scripted, Piping)>().insert((
            Body::HERO,
            Hitbox::HERO,
            Velocity::default(),
        ));
        commands.trigger(Released { entity: rang.entity });
    }
}
