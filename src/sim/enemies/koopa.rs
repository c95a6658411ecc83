//! Koopas: green ones walk off ledges, red ones turn at them, and both hide in a shell when stomped.

use super::{Armoured, Enemy, STROLL, Shelled, Stompable, Targets, stroller, wings};
use crate::sim::behaviours::{Landed, Swing, TurnsAtLedges, Walks};
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_koopas).add_observer(face_the_hero_on_landing);
}

const FLIGHT_HEIGHT: i32 = 96;
const FLIGHT_ACCELERATION: Px = Px(3);

fn spawn_koopas(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    let koopa = |minds_ledges| (Enemy::worth(200), Stompable::Walker, Armoured, Shelled { minds_ledges });
    let green = Look::new("koopa", "walk");
    let red = (koopa(true), TurnsAtLedges, green.palette("red"));
    match woke.object {
        Object::Koopa { wings, .. } => {
            commands
                .spawn((woke.bundle(), koopa(false), green, stroller(Hitbox::SQUARE)))
                .insert_if(wings::hopping(), || wings);
        }
        Object::RedKoopa { wings: false, .. } => {
            commands.spawn((woke.bundle(), red, stroller(Hitbox::SQUARE)));
        }
        Object::RedKoopa { at, wings: true } => {
            let top = Position::standing_in(at);
            let swing = Swing::new(top, top.offset(0, FLIGHT_HEIGHT), FLIGHT_ACCELERATION);
            let flight = (Winged, swing, Facing(Side::Left), Hitbox::SQUARE.is(Kinds::ENEMY));
            commands.spawn((woke.bundle_at(swing.at(clock.now)), red, flight));
        }
        _ => {}
    }
}

fn face_the_hero_on_landing(
    landed: On<Landed>,
    mut koopas: Query<(&Position, &Walks, &mut Facing), (With<Shelled>, Without<Winged>, Without<TurnsAtLedges>)>,
    heroes: Targets,
) {
    if let Ok((position, &STROLL, mut facing)) = koopas.get_mut(landed.entity)
        && let Some((side, _)) = position.nearest(heroes)
    {
        facing.0 = side;
    }
}
