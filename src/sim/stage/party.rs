//! Keeps a party in one view.

use std::cmp::Reverse;

use super::{VIEW_HEIGHT, VIEW_WIDTH};
use crate::sim::prelude::*;

/// However far behind the others are, the leader stays between these distances from the view's left edge,
const LEAD_X: (Px, Px) = (Px::new(48), Px::new(300));
/// and between these from its top.
const LEAD_Y: (Px, Px) = (Px::new(56), Px::new(216));
/// The view moves no faster than this, so that it glides when the party changes.
const FASTEST_PAN: Px = Px::new(7);
/// A hero is left behind once its feet are this far beside the view, or its whole body above or below it.
const SIDE_SLACK: Px = Px::new(10);
const HEIGHT_SLACK: Px = Px::new(40);

/// A hero in play, its feet, and whether it stands.
type Member<'a> = (&'a Hero, Position, bool);

/// Whom the view stays with when it cannot show everyone: a player who holds a button before one who does not, and
/// then the highest if they are more than a view apart in height, or else the furthest right.
fn leader<'a>(party: impl Iterator<Item = Member<'a>> + Clone) -> Option<Member<'a>> {
    let heights = party.clone().map(|(_, feet, _)| feet.y);
    let is_tall = heights.clone().max()? - heights.min()? > LEAD_Y.1 - LEAD_Y.0;
    party.max_by_key(|&(hero, feet, stands)| {
        (!hero.held.is_empty(), is_tall.then_some((stands, Reverse(feet.y))), feet.x, Reverse(hero.player))
    })
}

/// Where the view's corner goes: after the middle of the party, but never so as to lose its leader.
pub(super) fn corner_for<'a>(scroll: &Scroll, party: impl Iterator<Item = Member<'a>> + Clone) -> (Px, Px) {
    let Some((_, lead, _)) = leader(party.clone()) else { return (scroll.left, scroll.top) };
    let (first, last) = party.clone().fold((lead, lead), |(first, last), (_, feet, _)| {
        let first = Position { x: first.x.min(feet.x), y: first.y.min(feet.y) };
        (first, Position { x: last.x.max(feet.x), y: last.y.max(feet.y) })
    });
    let (left, top) = scroll.corner_for(first.toward(last, 1, 2), party.clone().all(|(.., stands)| stands));
    let top = top.max(last.y - LEAD_Y.1).clamp(lead.y - LEAD_Y.1, lead.y - LEAD_Y.0);
    let left = left.clamp(lead.x - LEAD_X.1, lead.x - LEAD_X.0);
    let glide = |from: Px, to: Px| from + (to - from).clamp(-FASTEST_PAN, FASTEST_PAN);
    (glide(scroll.left, left), glide(scroll.top, top))
}

/// Jumping out of the top of an area is not straying, and nor is falling out of its bottom.
pub(super) fn rescue_stragglers(
    heroes: Query<(Entity, &Hero, &Position, &Contacts, Has<Scripted>), InPlay>,
    scroll: Res<Scroll>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let party = heroes.iter().map(|(_, hero, &feet, contacts, _)| (hero, feet, contacts.floor));
    let Some((leader, ..)) = leader(party) else { return };
    for (entity, hero, feet, _, is_scripted) in &heroes {
        let is_beside = !(-SIDE_SLACK..=Px::new(VIEW_WIDTH) + SIDE_SLACK).contains(&(feet.x - scroll.left));
        let is_above = feet.y < scroll.top - HEIGHT_SLACK && scroll.top > Px::ZERO;
        let is_below = feet.y > scroll.top + Px::new(VIEW_HEIGHT) + HEIGHT_SLACK && feet.y <= terrain.height();
        if (is_beside || is_above || is_below) && !is_scripted && hero.player != leader.player {
            commands.trigger(Rescue { entity });
        }
    }
}
