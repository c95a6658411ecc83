//! Koopas: green ones walk off ledges, red ones turn at them, and both hide in a shell when stomped.

use super::shell::{Resting, Sliding};
use super::{Armoured, Enemy, Shelled, Stompable, Targets, pace, stroller, wings};
use crate::sim::behaviours::{Landed, Swing, TurnsAtLedges};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_koopas).add_observer(face_the_hero_on_landing);
}

const FLIGHT_HEIGHT: i32 = 96;
const FLIGHT_ACCELERATION: Px = Px(3);
const CRUISING_ACCELERATION: Px = Px(4);

/// What all who hide in a shell have.
pub(super) fn shelled(minds_ledges: bool) -> impl Bundle {
    (Enemy::worth(200), Stompable::Walker, Armoured, Shelled { minds_ledges })
}

fn spawn_koopas(woke: On<Woke>, attempt: Res<Attempt>, clock: Res<Clock>, mut commands: Commands) {
    let look = Look::new("koopa", "walk");
    let (green, red) = ((shelled(false), look), (shelled(true), TurnsAtLedges, look.palette("red")));
    let flying = |swing: Swing| {
        (woke.bundle_at(swing.at(clock.now)), Winged, swing, Facing(Side::Left), Hitbox::SQUARE.is(Kinds::ENEMY))
    };
    match woke.object {
        Object::Koopa { wings, .. } => {
            let mut koopa = commands.spawn((woke.bundle(), green, stroller(Hitbox::SQUARE)));
            koopa.insert(pace(&attempt)).insert_if(wings::hopping(), || wings);
        }
        Object::RedKoopa { wings: false, .. } => {
            commands.spawn((woke.bundle(), red, stroller(Hitbox::SQUARE))).insert(pace(&attempt));
        }
        Object::RedKoopa { at, wings: true } => {
            let top = Position::standing_in(at);
            commands.spawn((red, flying(Swing::new(top, top.offset(0, FLIGHT_HEIGHT), FLIGHT_ACCELERATION))));
        }
        Object::FlyingKoopa { at, to } => {
            let swing = Swing::new(Position::standing_in(at), Position::standing_in(to), CRUISING_ACCELERATION);
            commands.spawn((green, flying(swing.bobbing())));
        }
        _ => {}
    }
}

fn face_the_hero_on_landing(
    landed: On<Landed>,
    mut koopas: Query<
        (&Position, &mut Facing),
        (With<Shelled>, Without<Winged>, Without<TurnsAtLedges>, Without<Resting>, Without<Sliding>),
    >,
    heroes: Targets,
) {
    if let Ok((position, mut facing)) = koopas.get_mut(landed.entity)
        && let Some((side, _)) = position.nearest(heroes)
    {
        facing.0 = side;
    }
}
