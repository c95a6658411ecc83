//! The bridge that drops when the axe is reached.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Collapsing>().add_observer(drop_a_piece);
}

const TICKS_PER_PIECE: u32 = 4;
/// Pieces drop within this many columns and rows of the axe.
const REACH: (i32, i32) = (40, 15);

/// On an axe that has been reached.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Collapsing;

fn drop_a_piece(
    rang: On<Rang>,
    mut axes: Query<(&Position, &mut Alarm), With<Collapsing>>,
    clock: Res<Clock>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok((axe, mut alarm)) = axes.get_mut(rang.entity) else { return };
    let columns = (0..=REACH.0).flat_map(|distance| [-distance, distance]);
    let mut cells = columns.flat_map(|right| (-REACH.1..=REACH.1).map(move |down| axe.cell().offset(right, down)));
    if let Some(piece) = cells.find(|&cell| terrain.get(cell) == Tile::Bridge) {
        terrain.set(piece, Tile::Air);
        *alarm = Alarm::after(TICKS_PER_PIECE, &clock);
        commands.cue(Happening::Collapse, Position::standing_in(piece));
    }
}
