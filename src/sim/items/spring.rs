//! Springs. What they do to a hero is the player's business.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Spring>("spring").add_observer(spawn_springs).add_observer(catch_heroes).add_observer(flex);
}

const PAD: Hitbox = Hitbox::new(6, 8, 16).is(Kinds::PRIZE);
/// The poses of a throw, and how long each lasts.
const FLEXING: [(&str, u32); 3] = [("spring_half", 3), ("spring_low", 6), ("spring_half", 4)];

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Spring {
    /// An index into `FLEXING`.
    next_pose: u8,
}

fn spawn_springs(woke: On<Woke>, mut commands: Commands) {
    if let Object::Spring { .. } = woke.object {
        commands.spawn((woke.bundle(), Spring { next_pose: 0 }, PAD, Alarm { at: 0 }, Look::new("props", "spring")));
    }
}

fn catch_heroes(
    touch: On<Touch, Hero>,
    mut springs: Query<(&mut Spring, &Position, &mut Alarm)>,
    heroes: Query<(&Hero, &Position, &Velocity)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if let Ok((mut spring, base, mut alarm)) = springs.get_mut(touch.other)
        && let Ok((hero, feet, velocity)) = heroes.get(touch.entity)
        && hero.spring.is_none()
        && velocity.y > Px::ZERO
        && feet.y <= base.y - Px::new(PAD.low.into())
    {
        (spring.next_pose, *alarm) = (0, Alarm::after(1, &clock));
        commands.trigger(LandedOnSpring { entity: touch.entity });
    }
}

fn flex(fired: On<AlarmFired, Spring>, mut springs: Query<(&mut Spring, &mut Look, &mut Alarm)>) {
    let Ok((mut spring, mut look, mut alarm)) = springs.get_mut(fired.entity) else { return };
    let (pose, ticks) = FLEXING.get(usize::from(spring.next_pose)).copied().unwrap_or(("spring", 0));
    look.pose = pose;
    alarm.at += ticks;
    spring.next_pose += 1;
}
