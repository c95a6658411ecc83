//! The last boss. After each round of attacks he overheats, and only then can he be stomped. Fire brings that on sooner.

use super::{BossAttacks, BossMovement, BossStance, boss};
use crate::level::Attack::{self, Charge, Flame, Hammers, Quake, Rocks};
use crate::sim::enemies::{KnockOut, Tough};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<TyrantPhase>("tyrant_phase");
    app.add_observer(spawn_tyrants).add_observer(overheat).add_observer(take_fire).add_observer(take_stomps);
    app.add_observer(open_gates_when_lost);
}

const BODY: Body = Body { half_width: 14, margin: 6, height: 44, step: 0, nimble: false };
const HITBOX: Hitbox = Hitbox::new(16, 3, 38).is(Kinds::ENEMY);
const STUNNED_HITBOX: Hitbox = Hitbox::new(16, 14, 30).is(Kinds::PRIZE);
const REACH: i32 = 12;
/// His attacks and colours with one, two and three hearts left.
const ROUNDS: [(&[Attack], &str); 3] = [
    (&[Rocks, Flame, Charge, Hammers, Rocks, Quake], "furious"),
    (&[Hammers, Charge, Flame, Quake], "angry"),
    (&[Flame, Flame, Quake], ""),
];
const STUNNED_TICKS: u32 = 240;
/// He is harmless while he gets up, so that a hero can get clear.
const RISING_TICKS: u32 = 80;
const SPARE_HITS: u8 = 4;
const STOMP_POINTS: u32 = 5000;
const BOUNCE_SPEED: i32 = 5;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum TyrantPhase {
    Fighting,
    Stunned,
    Rising,
}

fn spawn_tyrants(
    woke: On<Woke>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Object::Tyrant { at } = woke.object else { return };
    let health = BossHealth { hearts: ROUNDS.len() as u8, is_exposed: false, since: clock.now };
    let fight = (health, TyrantPhase::Fighting, BossAttacks::round(ROUNDS[ROUNDS.len() - 1].0, &clock));
    commands.spawn((
        woke.bundle(),
        boss(BossMovement::new(at, REACH, &attempt, &terrain), "tyrant"),
        BODY,
        HITBOX,
        fight,
    ));
}

fn overheat(
    fired: On<AlarmFired, TyrantPhase>,
    mut tyrants: Query<(
        (&mut TyrantPhase, &mut BossHealth, &mut BossMovement, &mut Tough),
        (&mut Alarm, &mut Hitbox, &mut Look),
        (&BossAttacks, &Position),
    )>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((state, (mut alarm, mut hitbox, mut look), (attacks, &position))) = tyrants.get_mut(fired.entity) else {
        return;
    };
    let (mut phase, mut health, mut movement, mut tough) = state;
    // The alarm is the repertoire's until that is spent, and until the gap after its last attack is over.
    if !attacks.is_spent() || alarm.at != clock.now {
        return;
    }
    match *phase {
        TyrantPhase::Fighting if movement.stance != BossStance::Pacing => alarm.at += 1,
        TyrantPhase::Fighting => {
            (*phase, movement.stance, health.is_exposed) = (TyrantPhase::Stunned, BossStance::Dazed, true);
            (*hitbox, look.pose, *alarm) = (STUNNED_HITBOX, "stunned", Alarm::after(STUNNED_TICKS, &clock));
            commands.cue(Happening::Stun, position);
        }
        TyrantPhase::Stunned => {
            (*phase, health.is_exposed) = (TyrantPhase::Rising, false);
            (hitbox.is, look.pose, *alarm) = (Kinds::empty(), "roar", Alarm::after(RISING_TICKS, &clock));
        }
        TyrantPhase::Rising => {
            (*phase, movement.stance, *hitbox, tough.spare_hits) =
                (TyrantPhase::Fighting, BossStance::Pacing, HITBOX, SPARE_HITS);
            commands.entity(fired.entity).insert(BossAttacks::round(ROUNDS[usize::from(health.hearts) - 1].0, &clock));
        }
    }
}

fn take_fire(
    blow: On<Blow>,
    mut tyrants: Query<(&TyrantPhase, &mut Tough, &mut BossAttacks, &mut Alarm, &Position)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if let Ok((TyrantPhase::Fighting, mut tough, mut attacks, mut alarm, &position)) = tyrants.get_mut(blow.entity)
        && blow.by == Weapon::Fire
    {
        if tough.spare_hits == 0 {
            attacks.cut_short();
            *alarm = Alarm::after(1, &clock);
        }
        *tough = Tough { spare_hits: tough.spare_hits.saturating_sub(1), hit_at: Some(clock.now) };
        commands.cue(Happening::BossHit, position);
    }
}

fn take_stomps(
    touch: On<Touch, Hero>,
    mut tyrants: Query<(&mut BossHealth, &mut BossMovement, &mut Alarm, &Position)>,
    heroes: Query<&Velocity, With<Hero>>,
    (attempt, clock): (Res<Attempt>, Res<Clock>),
    mut commands: Commands,
) {
    let Ok((mut health, mut movement, mut alarm, &position)) = tyrants.get_mut(touch.other) else { return };
    if !health.is_exposed || !heroes.get(touch.entity).is_ok_and(|velocity| velocity.y > Px::ZERO) {
        return;
    }
    *health = BossHealth { hearts: health.hearts - 1, is_exposed: false, since: clock.now };
    commands.trigger(Bounce { entity: touch.entity, speed: BOUNCE_SPEED });
    commands.trigger(Award(Reward::Points(STOMP_POINTS), position.offset(0, -16)));
    commands.cue(Happening::BossHit, position.offset(0, -24));
    if let Some(round) = usize::from(health.hearts).checked_sub(1) {
        (movement.palette, *alarm) = (ROUNDS[round].1, Alarm::after(1, &clock));
    } else {
        commands.trigger(KnockOut { entity: touch.other, toward: Some(Side::Right) });
        // A conveyor may have carried him out of reach of his gates.
        let has_strayed = (position.x - movement.home.x).abs() > Px::tiles(REACH + 1);
        let around = if has_strayed && attempt.rules().gates_always_open { movement.home } else { position };
        commands.trigger(Demolish { tile: Tile::Gate, around: around.cell() });
    }
}

fn open_gates_when_lost(
    perished: On<FellOutOfPlay>,
    tyrants: Query<(&BossMovement, &Position), With<TyrantPhase>>,
    attempt: Res<Attempt>,
    mut commands: Commands,
) {
    if let Ok((movement, &position)) = tyrants.get(perished.entity)
        && attempt.rules().gates_always_open
    {
        commands.trigger(Demolish { tile: Tile::Gate, around: movement.home.cell() });
        commands.cue(Happening::BossFall, position);
    }
}
