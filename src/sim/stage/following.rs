//! Moves the view after the heroes.

use super::party;
use crate::sim::prelude::*;

pub(super) fn follow_heroes(
    heroes: Query<(&Hero, &Position, &Contacts, Has<Dying>, Has<Bubbled>)>,
    (terrain, attempt, inputs): (Res<Terrain>, Res<Attempt>, Res<Inputs>),
    mut scroll: ResMut<Scroll>,
    mut commands: Commands,
) -> Scroll {
    scroll.is_one_way = !attempt.rules_with(&inputs).scrolls_back;
    if !scroll.is_one_way {
        scroll.fence = Px::ZERO;
    }
    let mut everyone = heroes.iter();
    let (left, top) = match (everyone.next(), everyone.next()) {
        (None, _) | (Some((.., true, _)), None) => return *scroll,
        (Some((_, &feet, contacts, ..)), None) => scroll.corner_for(feet, contacts.floor),
        _ => {
            commands.run_system_cached(party::rescue_stragglers);
            commands.run_system_cached(crate::sim::course::float);
            let in_play = heroes.iter().filter(|&(.., is_dying, is_bubbled)| !is_dying && !is_bubbled);
            party::corner_for(&scroll, in_play.map(|(hero, &feet, contacts, ..)| (hero, feet, contacts.floor)))
        }
    };
    let before = scroll.left;
    let left = left.max(scroll.fence);
    scroll.move_to(left, top, &terrain);
    if scroll.left > before && scroll.is_one_way {
        scroll.fence = scroll.left;
    }
    *scroll
}
