//! The podoboo: a blob that leaps out of lava and falls back.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Podoboo>("podoboo").add_observer(spawn_podoboos).add_observer(leap);
}

const PULL: i32 = 28;
/// From one leap to the next, in beats.
const PERIODS: [u32; 4] = [6, 7, 14, 15];
const SHORTEST_REST: u32 = 2 * BEAT;
/// The first leap comes within this long of waking, so that a hero who comes up sees it.
const FIRST_REST: u32 = 32;
/// It rests this far below the bottom of its cell, out of sight under the lava.
const SUNK: i32 = 4;

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Podoboo {
    home: Position,
    /// Ticks from the lava to the top.
    rise_ticks: u32,
    phase: Phase,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Phase {
    Resting,
    Rising,
    Falling,
}

fn spawn_podoboos(woke: On<Woke>, attempt: Res<Attempt>, clock: Res<Clock>, mut commands: Commands) {
    let Object::Podoboo { at, height } = woke.object else { return };
    let home = Position::standing_in(at).offset(0, SUNK);
    let rise_ticks = (2 * Px::tiles(height.into()).0 / PULL).isqrt() as u32;
    commands.spawn((
        woke.bundle_at(home),
        (Podoboo { home, rise_ticks, phase: Phase::Resting }, Velocity::default(), Gravity::new(0, 12)),
        (Hitbox::SQUAT.is(Kinds::HAZARD), Look::new("fire", "podoboo")),
        Alarm::after(attempt.roll(woke.id, 0, &clock, FIRST_REST), &clock),
    ));
}

fn leap(
    fired: On<AlarmFired, Podoboo>,
    mut blobs: Query<(&Id, &mut Podoboo, &mut Position, &mut Velocity, &mut Gravity, &mut Look, &mut Alarm)>,
    attempt: Res<Attempt>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((&id, mut blob, mut position, mut velocity, mut gravity, mut look, mut alarm)) = blobs.get_mut(fired.entity)
    else {
        return;
    };
    let mut ticks = blob.rise_ticks;
    blob.phase = match blob.phase {
        Phase::Resting => {
            (velocity.y, gravity.pull) = (Px(-PULL * ticks as i32), Px(PULL));
            if scroll.spans(*position, Px::ZERO) {
                commands.cue(Happening::Blob, *position);
            }
            Phase::Rising
        }
        Phase::Rising => Phase::Falling,
        Phase::Falling => {
            (*position, velocity.y, gravity.pull) = (blob.home, Px::ZERO, Px::ZERO);
            let period = PERIODS[attempt.roll(id, 0, &clock, 4) as usize] * BEAT;
            ticks = period.saturating_sub(2 * ticks).max(SHORTEST_REST);
            Phase::Resting
        }
    };
    look.inverted = blob.phase == Phase::Falling;
    alarm.at += ticks;
}
