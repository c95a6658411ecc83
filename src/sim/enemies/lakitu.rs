//! Lakitu: he flies to and fro above the heroes and drops eggs. Beaten, he comes back after a while.

use super::spawn_zone::{SentBy, SpawnZone, count_sent};
use super::spiny::ThrownSpinies;
use super::{Enemy, Stompable, Targets};
use crate::sim::prelude::*;
use crate::sim::stage::VIEW_WIDTH;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<LakituSpawner>("lakitu_spawner").register_state_as::<Lakitu>("lakitu");
    app.add_observer(spawn_lakitu_spawners).add_observer(send_lakitu).add_observer(fly);
}

const THINKING_TICKS: u32 = 8;
const EGG_TICKS: u32 = 128;
/// He holds an egg up for this long before he throws it.
const AIMING_TICKS: u32 = 24;
const RETURN_TICKS: u32 = 7 * EGG_TICKS;
/// He turns this far past a hero.
const SWEEP: Px = Px::new(60);
/// His speeds in steps when right above a hero who is still or going the other way, walks, and runs.
const SPEEDS: [i32; 3] = [20, 47, 63];
/// The most that his speed changes at a thought, in steps.
const AGILITY: i32 = 12;
const LEAVING_SPEED: i32 = 32;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct LakituSpawner {
    /// No new one comes before this.
    empty_until: u32,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Lakitu {
    zone: SpawnZone,
    heading: Side,
    throws_at: u32,
}

fn spawn_lakitu_spawners(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    if let Object::Lakitu { until, .. } = woke.object {
        commands.spawn((SpawnZone::bundle(&woke, until, &clock), LakituSpawner { empty_until: 0 }));
    }
}

fn send_lakitu(
    fired: On<AlarmFired, LakituSpawner>,
    mut spawners: Query<(&Id, &SpawnZone, &Position, &mut LakituSpawner, &mut Alarm)>,
    sent: Query<&SentBy>,
    heroes: Targets,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, &zone, home, mut spawner, mut alarm)) = spawners.get_mut(fired.entity) else { return };
    alarm.at += BEAT;
    if count_sent(id, &sent) > 0 {
        spawner.empty_until = clock.now + RETURN_TICKS;
    } else if clock.now >= spawner.empty_until && zone.prey(heroes).is_some() {
        commands.spawn((
            (id.child(clock.now, 0), SentBy(id), Position { x: scroll.left + Px::new(VIEW_WIDTH + 16), y: home.y }),
            (Lakitu { zone, heading: Side::Left, throws_at: clock.now + EGG_TICKS }, Alarm::after(1, &clock)),
            (Enemy::worth(200), Stompable::Flier(800), Hitbox::new(6, 3, 20).is(Kinds::ENEMY)),
            (Velocity::default(), Facing(Side::Left), Look::new("lakitu", "fly")),
        ));
    }
}

fn fly(
    fired: On<AlarmFired, Lakitu>,
    mut fliers: Query<(&Id, &mut Lakitu, &Position, &mut Velocity, &mut Facing, &mut Look, &mut Alarm), Without<Hero>>,
    heroes: Query<(&Id, &Position, &Velocity), InPlay>,
    thrown: ThrownSpinies,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((id, mut lakitu, &position, mut velocity, mut facing, mut look, mut alarm)) = fliers.get_mut(fired.entity)
    else {
        return;
    };
    alarm.at += THINKING_TICKS;
    let Some((_, hero, hero_velocity)) = heroes.iter().max_by_key(|(id, hero, _)| (hero.x, **id)) else { return };
    let (gap, has_passed) = (position.x - hero.x, hero.x >= lakitu.zone.1);
    if gap * lakitu.heading > SWEEP {
        lakitu.heading = -lakitu.heading;
    }
    let wanted = if has_passed {
        -LEAVING_SPEED
    } else {
        let fleeing = hero_velocity.x.steps() * lakitu.heading.sign();
        let top = SPEEDS[usize::from(fleeing > 0) + usize::from(fleeing >= 25)];
        (top - gap.abs().min(SWEEP).whole() / 4) * lakitu.heading.sign()
    };
    // From far off he hurries in.
    let wanted = if !has_passed && gap.abs() > SWEEP * 2 { wanted + 16 * lakitu.heading.sign() } else { wanted };
    let change = (wanted - velocity.x.steps()).clamp(-AGILITY, AGILITY);
    velocity.x += Speed::from_steps(change);
    facing.0 = Side::toward(position.x, hero.x);

    if has_passed || hero.x < lakitu.zone.0 || hero.y <= position.y {
        lakitu.throws_at = lakitu.throws_at.max(clock.now + AIMING_TICKS + THINKING_TICKS);
    } else if clock.now >= lakitu.throws_at {
        lakitu.throws_at = clock.now + EGG_TICKS;
        thrown.lay(id.child(clock.now, 0), position.offset(0, -14), (facing.0, 0), &terrain, &mut commands);
    }
    look.pose = if clock.now + AIMING_TICKS >= lakitu.throws_at { "throw" } else { "fly" };
}
