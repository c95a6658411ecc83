//! Decides what a hero's touching an enemy means: a stomp, a kick or a hit.

use super::Enemy;
use super::events::{Kicked, Stomped, WingsClipped};
use super::shell::Resting;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Stompable>("stompable").add_observer(meet_enemies).add_observer(meet_hazards);
}

/// A hero who falls this fast stomps, wherever the boxes meet.
const STOMPING_SPEED: Px = Px::new(1);
/// For this long after a stomp, the enemy's neighbours are stomped too.
const GRACE_TICKS: u32 = 6;
/// A flier is also stomped by a rising hero whose feet are more than this above its own.
const FLIER_CLEARANCE: Px = Px::new(4);
const WING_POINTS: u32 = 400;

/// The enemy can be landed on. Without this it hurts from every side.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stompable {
    /// It pays the next rung of the hero's chain.
    Walker,
    /// It pays these points, gives a lower bounce, and can be stomped on the way up.
    Flier(u32),
}

fn meet_enemies(
    touch: On<Touch, Hero>,
    mut heroes: Query<(&mut Hero, &Position, &Velocity, &Contacts, Has<Starman>), Without<Scripted>>,
    mut enemies: Query<(&mut Enemy, &Position, &Hitbox, Option<&Stompable>, Has<Winged>, Has<Resting>)>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let Ok((mut hero, position, velocity, contacts, has_star)) = heroes.get_mut(touch.entity) else { return };
    let Ok((mut enemy, &there, hitbox, stompable, has_wings, is_resting)) = enemies.get_mut(touch.other) else {
        return;
    };
    if !hitbox.is.contains(Kinds::ENEMY) {
        return;
    }
    let (entity, toward) = (touch.other, Side::toward(position.x, there.x));
    if has_star {
        return commands.trigger(Blow { entity, by: Weapon::Star, toward });
    }

    let spared = &mut enemy.spared[usize::from(hero.player)];
    let is_same_overlap = std::mem::replace(spared, clock.now + 1) == clock.now;
    if is_same_overlap {
        return;
    }
    if is_resting {
        return commands.trigger(Kicked { entity, toward, stomps: hero.stomps });
    }

    let flies = has_wings || matches!(stompable, Some(Stompable::Flier(_)));
    let from_above = velocity.y >= STOMPING_SPEED
        || contacts.landed
        || hero.stomped_at.is_some_and(|at| clock.now - at <= GRACE_TICKS)
        || (flies && there.y - position.y > FLIER_CLEARANCE);
    let (reward, speed) = match stompable.filter(|_| from_above && !hero.swimming) {
        None => {
            *spared = 0;
            return commands.trigger(Harm { entity: touch.entity });
        }
        Some(&Stompable::Flier(points)) => (Reward::Points(points), 3),
        Some(Stompable::Walker) if has_wings => (Reward::Points(WING_POINTS), 4),
        Some(Stompable::Walker) => {
            let rung = hero.stomps.saturating_add((hero.stomped_at == Some(clock.now)).into());
            hero.stomps = hero.stomps.saturating_add(1);
            (Reward::chain(rung), 4)
        }
    };
    hero.stomped_at = Some(clock.now);
    commands.trigger(Award(reward, there));
    commands.trigger(Bounce { entity: touch.entity, speed });
    commands.cue(Happening::Stomp, there);
    if has_wings {
        commands.trigger(WingsClipped { entity });
    } else {
        commands.trigger(Stomped { entity });
    }
}

fn meet_hazards(touch: On<Touch, Hero>, hitboxes: Query<&Hitbox>, mut commands: Commands) {
    if hitboxes.get(touch.other).is_ok_and(|hitbox| hitbox.is.contains(Kinds::HAZARD)) {
        commands.trigger(Harm { entity: touch.entity });
    }
}
