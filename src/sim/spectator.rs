//! Stands in for the player when that feature is off: the direction buttons move the view.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Tick, pan.in_set(TickSet::Steer));
}

const PANNING_SPEED: i32 = 4;

fn pan(inputs: Res<Inputs>, terrain: Res<Terrain>, mut scroll: ResMut<Scroll>) {
    let (right, down) = inputs.0[0].axes();
    let (x, y) = (scroll.left + Px::new(right * PANNING_SPEED), scroll.top + Px::new(down * PANNING_SPEED));
    scroll.move_to(x, y, &terrain);
}
