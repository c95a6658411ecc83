//! Lifts: floors that swing.

use super::Swing;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_lifts);
}

const SIDEWAYS_ACCELERATION: Px = Px(4);
const VERTICAL_ACCELERATION: Px = Px(5);

fn spawn_lifts(woke: On<Woke>, clock: Res<Clock>, mut commands: Commands) {
    let Object::Lift { at, to, width } = woke.object else { return };
    let half_width = Px::HALF_TILE * i32::from(width);
    let top_middle = |cell: Cell| Position { x: Px::tiles(cell.column) + half_width, y: Px::tiles(cell.row) };
    let acceleration = if at.column == to.column { VERTICAL_ACCELERATION } else { SIDEWAYS_ACCELERATION };
    let swing = Swing::new(top_middle(at), top_middle(to), acceleration);
    let position = swing.at(clock.now);
    commands.spawn((
        woke.bundle_at(position),
        swing,
        Carrier { half_width, was: position },
        Look::new("props", "lift_middle"),
    ));
}
