//! Stands in for physics when that feature is off: nothing falls or collides, and heroes fly.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, (fly, drift).chain().in_set(TickSet::Move));
}

const FLYING_SPEED: i32 = 2;

fn fly(mut heroes: Query<(&Hero, &Position, &mut Velocity), Without<Scripted>>, terrain: Res<Terrain>) {
    for (hero, position, mut velocity) in &mut heroes {
        let (right, down) = hero.held.axes();
        let x = (position.x + Px::new(right * FLYING_SPEED)).clamp(Px::HALF_TILE, terrain.width() - Px::HALF_TILE);
        let y = (position.y + Px::new(down * FLYING_SPEED)).clamp(Px::TILE, terrain.height());
        *velocity = Velocity { x: Speed::from(x - position.x), y: y - position.y };
    }
}

fn drift(mut movers: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut movers {
        position.x += velocity.x.distance();
        position.y += velocity.y;
    }
}
