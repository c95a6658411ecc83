//! Lifts: floors that move.
//!
//! Those that a rider moves go back to their place once they have been left alone, so that no one is stranded.

mod balance;
mod endless;
mod falling;
mod ferry;

pub use balance::Balanced;

use super::Swing;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Drive>("drive").register_state_as::<Balanced>("balanced").add_observer(spawn_lifts);
}

const SIDEWAYS_ACCELERATION: Px = Px(4);
const VERTICAL_ACCELERATION: Px = Px(5);
/// A lift that has been left alone for this long goes back.
const PATIENCE: u8 = 120;

/// What moves a lift that does not swing.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Drive {
    kind: Kind,
    /// Ticks since it was last ridden, up to `PATIENCE`.
    idle_ticks: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Endless(endless::Endless),
    Falling(falling::Falling),
    Ferry(ferry::Ferry),
    Balance(balance::Scale),
}

fn top_middle(cell: Cell, width: u8) -> Position {
    Position { x: Px::tiles(cell.column) + Px::HALF_TILE * i32::from(width), y: Px::tiles(cell.row) }
}

fn platform(id: Id, woke: &Woke, position: Position, width: u8, pose: &'static str) -> impl Bundle {
    let carrier = Carrier { half_width: Px::HALF_TILE * i32::from(width), was: position };
    (id, woke.placed, position, carrier, Look::new("props", pose))
}

fn spawn_lifts(woke: On<Woke>, terrain: Res<Terrain>, clock: Res<Clock>, mut commands: Commands) {
    let driven = |kind| Drive { kind, idle_ticks: PATIENCE };
    match woke.object {
        Object::Lift { at, to, width } => {
            let acceleration = if at.column == to.column { VERTICAL_ACCELERATION } else { SIDEWAYS_ACCELERATION };
            let swing = Swing::new(top_middle(at, width), top_middle(to, width), acceleration);
            commands.spawn((platform(woke.id, &woke, swing.at(clock.now), width, "lift_middle"), swing));
        }
        Object::FallingLift { at, width } => {
            let home = top_middle(at, width);
            let kind = Kind::Falling(falling::Falling::new(home.y));
            commands.spawn((platform(woke.id, &woke, home, width, "frail_middle"), driven(kind)));
        }
        Object::Ferry { at, to, width } => {
            let home = top_middle(at, width);
            let kind = Kind::Ferry(ferry::Ferry::new(home, top_middle(to, width)));
            commands.spawn((platform(woke.id, &woke, home, width, "ferry_middle"), driven(kind)));
        }
        Object::EndlessLift { at, up, width, count } => {
            for number in 0..count {
                let home = top_middle(at, width);
                let endless = endless::Endless::new(home.y, up, (number, count), terrain.height());
                let (id, place) = (woke.id.child(0, number.into()), Position { y: endless.at(clock.now), ..home });
                commands.spawn((platform(id, &woke, place, width, "lift_middle"), driven(Kind::Endless(endless))));
            }
        }
        Object::BalanceLift { at, to, top, width } => {
            let homes = [at, to].map(|cell| top_middle(cell, width));
            for (number, (scale, rope)) in (0..).zip(balance::pair(woke.id, homes, Px::tiles(top + 1))) {
                let lift = platform(woke.id.child(0, number), &woke, homes[number as usize], width, "lift_middle");
                commands.spawn((lift, rope, driven(Kind::Balance(scale))));
            }
        }
        _ => {}
    }
}

pub(super) fn drive(
    mut lifts: Populated<(&mut Drive, &mut Position, &mut Carrier, Option<&mut Balanced>)>,
    heroes: Query<(&Hero, &Position, &Body, &Contacts), Without<Carrier>>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    let mut riders = [None; MAX_HEROES];
    heroes.iter().for_each(|(hero, &feet, &body, contacts)| {
        riders[usize::from(hero.player)] = contacts.floor.then_some((feet, body));
    });
    let is_ridden = |lift: &Position, carrier: &Carrier| {
        riders.iter().flatten().any(|(feet, body)| feet.y == lift.y && carrier.is_level_with(lift.x, *body, feet.x))
    };
    let mut loads = Vec::new();
    if riders.iter().any(Option::is_some) {
        loads.extend(lifts.iter().filter_map(|(drive, position, carrier, _)| match drive.kind {
            Kind::Balance(scale) if is_ridden(position, carrier) => Some(scale.load()),
            _ => None,
        }));
    }

    lifts.iter_mut().for_each(|(mut drive, mut position, mut carrier, rope)| {
        let (Drive { kind, idle_ticks }, position, carrier) = (&mut *drive, &mut *position, &mut *carrier);
        let is_ridden = match kind {
            Kind::Balance(scale) => loads.iter().any(|(pair, _)| *pair == scale.load().0),
            Kind::Endless(_) => false,
            _ => is_ridden(position, carrier),
        };
        *idle_ticks = if is_ridden { 0 } else { PATIENCE.min(*idle_ticks + 1) };
        let is_abandoned = *idle_ticks == PATIENCE;
        carrier.was = *position;
        match (kind, rope) {
            (Kind::Endless(endless), _) => position.y = endless.at(clock.now),
            (Kind::Falling(falling), _) => position.y = falling.advance(position.y, is_ridden, is_abandoned),
            (Kind::Ferry(ferry), _) => *position = ferry.advance(is_ridden, is_abandoned),
            (Kind::Balance(scale), Some(mut rope)) => {
                scale.advance(&loads, is_abandoned, position, &mut rope, &mut commands);
            }
            (Kind::Balance(_), None) => {}
        }
        // A lift that reappears somewhere else takes no one along.
        if (position.y - carrier.was.y).abs() > Px::HALF_TILE {
            carrier.was = *position;
        }
    });
}
