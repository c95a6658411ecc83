//! Shells: resting, kicked, sliding and waking.

use super::events::{Kicked, Tossed};
use super::{Enemy, Stomped, pace, strolling};
use crate::sim::behaviours::{Rebounded, TurnsAtLedges, Walks};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Shelled>("shelled")
        .register_state_as::<Resting>("resting")
        .register_state_as::<Sliding>("sliding");
    app.add_observer(hide_when_stomped).add_observer(hide_when_tossed).add_observer(wake_shells);
    app.add_observer(kick_resting_shells).add_observer(rebound).add_observer(bowl_enemies_over);
}

const RESTING_TICKS: u32 = 16 * BEAT;
const SECOND_QUEST_RESTING_TICKS: u32 = 11 * BEAT;
/// A shell stirs for this long before it wakes.
const STIRRING_TICKS: u32 = 4 * BEAT;
const SLIDE: Walks = Walks { speed: Speed::from_steps(48), air_speed: Speed::from_steps(24) };
const TOSS: Walks = Walks { speed: Speed::ZERO, air_speed: Speed::from_steps(16) };
/// The rungs of the chain that a plain kick and a shell's first victim pay.
const KICK_RUNG: u8 = 2;
const FIRST_VICTIM_RUNG: u8 = 3;

/// A stomp turns the enemy into a shell. Its sheet needs the poses `shell`, `spin` and `waking`.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shelled {
    /// Whether it turns at ledges once it walks again.
    pub minds_ledges: bool,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Resting {
    until: u32,
}

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Sliding {
    victims: u8,
}

type Shells<'w, 's> = Query<'w, 's, (&'static mut Look, &'static mut Hitbox, &'static mut Walks), With<Shelled>>;

fn hide_when_stomped(
    stomped: On<Stomped>,
    mut shells: Shells,
    attempt: Res<Attempt>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    hide(stomped.entity, Walks::at(0), &mut shells, &attempt, &clock, &mut commands);
}

fn hide_when_tossed(
    tossed: On<Tossed>,
    mut shells: Shells,
    attempt: Res<Attempt>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    hide(tossed.entity, TOSS, &mut shells, &attempt, &clock, &mut commands);
}

fn hide(entity: Entity, drift: Walks, shells: &mut Shells, attempt: &Attempt, clock: &Clock, commands: &mut Commands) {
    let Ok((mut look, mut hitbox, mut walks)) = shells.get_mut(entity) else { return };
    (look.pose, *hitbox, *walks) = ("shell", strolling(*hitbox).meets(Kinds::empty()), drift);
    let ticks = if attempt.setup.second_quest { SECOND_QUEST_RESTING_TICKS } else { RESTING_TICKS };
    let rest = (Resting { until: clock.now + ticks }, Alarm::after(ticks - STIRRING_TICKS, clock));
    commands.entity(entity).remove::<(Sliding, TurnsAtLedges)>().insert(rest);
}

fn wake_shells(
    fired: On<AlarmFired, Resting>,
    mut shells: Query<(&Shelled, &Resting, &mut Alarm, &mut Look, &mut Hitbox)>,
    attempt: Res<Attempt>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((shelled, resting, mut alarm, mut look, mut hitbox)) = shells.get_mut(fired.entity) else { return };
    if clock.now < resting.until {
        (look.pose, alarm.at) = ("waking", resting.until);
        return;
    }
    (look.pose, *hitbox) = ("walk", strolling(*hitbox));
    let side = if clock.now.is_multiple_of(2) { Side::Right } else { Side::Left };
    let mut koopa = commands.entity(fired.entity);
    koopa.remove::<Resting>().insert((pace(&attempt), Facing(side))).insert_if(TurnsAtLedges, || shelled.minds_ledges);
}

fn kick_resting_shells(
    kicked: On<Kicked>,
    mut shells: Query<(&Resting, &Position, &mut Look, &mut Hitbox)>,
    (attempt, inputs, clock): (Res<Attempt>, Res<Inputs>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((resting, &position, mut look, mut hitbox)) = shells.get_mut(kicked.entity) else { return };
    (look.pose, *hitbox) = ("spin", hitbox.is(Kinds::ENEMY).meets(Kinds::ENEMY));
    let reward = match (resting.until - clock.now) / BEAT {
        0 => Reward::Points(8000),
        1 => Reward::Points(1000),
        2 => Reward::Points(500),
        _ => Reward::chain(KICK_RUNG.saturating_add(kicked.stomps)),
    };
    let slide =
        if attempt.rules_with(&inputs).shells_keep_speed { Walks { air_speed: SLIDE.speed, ..SLIDE } } else { SLIDE };
    commands.entity(kicked.entity).remove::<Resting>().insert((Sliding { victims: 0 }, slide, Facing(kicked.toward)));
    commands.trigger(Award(reward, position));
    commands.cue(Happening::Kick, position);
}

/// A shell that comes back is dangerous again, even to a hero whom it never stopped touching.
fn rebound(
    rebounded: On<Rebounded>,
    mut shells: Query<(&mut Enemy, &Position), With<Sliding>>,
    scroll: Res<Scroll>,
    mut commands: Commands,
) {
    if let Ok((mut enemy, &position)) = shells.get_mut(rebounded.entity) {
        enemy.spared = Default::default();
        if scroll.spans(position, Px::TILE) {
            commands.cue(Happening::Thud, position);
        }
    }
}

fn bowl_enemies_over(
    touch: On<Touch, Sliding>,
    mut shells: Query<(&mut Sliding, &Facing)>,
    enemies: Query<&Position, With<Enemy>>,
    mut commands: Commands,
) {
    let is_head_on = shells.contains(touch.other);
    if let Ok((mut sliding, facing)) = shells.get_mut(touch.entity)
        && let Ok(&position) = enemies.get(touch.other)
    {
        commands.trigger(Award(Reward::chain(FIRST_VICTIM_RUNG.saturating_add(sliding.victims)), position));
        commands.trigger(Blow { entity: touch.other, by: Weapon::Shell, toward: facing.0 });
        sliding.victims = sliding.victims.saturating_add(1);
        if is_head_on {
            commands.trigger(Blow { entity: touch.entity, by: Weapon::Shell, toward: -facing.0 });
        }
    }
}
