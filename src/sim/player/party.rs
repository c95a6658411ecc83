//! What only happens with more than one player: joining, leaving, and bouncing off each other.

use crate::sim::course::{Course, Outcome};
use crate::sim::prelude::*;

const BOUNCE_SPEED: i32 = 4;
/// Feet bounce off a head that is within this far to the side,
const HEAD_REACH: Px = Px::new(9);
/// if they have sunk less than this into it.
const HEAD_DEPTH: Px = Px::new(7);

/// A hero joins in a bubble. The last one in play cannot leave, since bubbles need someone to float to.
pub(super) fn join_and_quit(
    heroes: Query<(Entity, &Hero, &Position)>,
    in_play: Query<(), InPlay>,
    (inputs, course, scroll): (Res<Inputs>, Res<Course>, Res<Scroll>),
    mut commands: Commands,
) {
    let mut staying = in_play.count();
    for (player, buttons) in (0..).zip(inputs.0).filter(|_| course.outcome == Outcome::Playing) {
        match heroes.iter().find(|(_, hero, _)| hero.player == player) {
            None if buttons.contains(Buttons::JOIN) && staying > 0 => {
                let corner = Position { x: scroll.left, y: scroll.top };
                let entity =
                    commands.spawn(super::spawning::hero(player, corner.offset(64 + 32 * i32::from(player), 0))).id();
                commands.trigger(Rescue { entity });
            }
            Some((entity, _, &position)) if buttons.contains(Buttons::QUIT) => {
                let needed = usize::from(in_play.contains(entity));
                if staying > needed {
                    staying -= needed;
                    commands.entity(entity).despawn();
                    commands.cue(Happening::Vanish, position);
                }
            }
            _ => {}
        }
    }
}

pub(super) fn bounce_off_heads(
    heroes: Query<(Entity, &Hero, &Position, &Velocity, &Body, &Contacts), Without<Scripted>>,
    mut commands: Commands,
) {
    for (entity, hero, &feet, velocity, _, contacts) in &heroes {
        let is_falling = !contacts.floor && velocity.y > Px::ZERO && !hero.swimming && !hero.climbing;
        let mut others = heroes.iter().filter(|(other, ..)| *other != entity);
        let is_on_a_head = others.any(|(_, _, below, their_velocity, body, _)| {
            let sunk = feet.y - (below.y - Px::new(body.height.into()));
            let is_touching = (feet.x - below.x).abs() <= HEAD_REACH && (Px::ZERO..HEAD_DEPTH).contains(&sunk);
            is_touching && velocity.y > their_velocity.y
        });
        if is_falling && hero.spring.is_none() && is_on_a_head {
            commands.trigger(Bounce { entity, speed: BOUNCE_SPEED });
            commands.cue(Happening::Stomp, feet);
        }
    }
}
