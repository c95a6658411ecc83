//! The bridge that drops when the axe is reached, and the gate that opens when the tyrant falls.

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Collapsing>("collapsing").add_observer(start).add_observer(remove_a_piece);
}

const TICKS_PER_PIECE: u32 = 4;
/// Pieces go within this many columns and rows.
const REACH: (i32, i32) = (40, 15);

/// A bridge or a gate is being taken away.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Collapsing {
    tile: Tile,
    around: Cell,
}

fn start(demolish: On<Demolish>, clock: Res<Clock>, mut commands: Commands) {
    let Demolish { tile, around } = *demolish;
    let id = Id::tile(around.column, around.row).child(clock.now, tile.symbol().into());
    commands.spawn((id, Collapsing { tile, around }, Alarm::after(1, &clock)));
}

fn remove_a_piece(
    fired: On<AlarmFired, Collapsing>,
    mut works: Query<(&Collapsing, &mut Alarm)>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok((&Collapsing { tile, around }, mut alarm)) = works.get_mut(fired.entity) else { return };
    let columns = (0..=REACH.0).flat_map(|distance| [-distance, distance]);
    let mut cells = columns.flat_map(|right| (-REACH.1..=REACH.1).rev().map(move |down| around.offset(right, down)));
    let Some(piece) = cells.find(|&cell| terrain.get(cell) == tile) else {
        return commands.entity(fired.entity).despawn();
    };
    terrain.set(piece, Tile::Air);
    alarm.at += TICKS_PER_PIECE;
    commands.cue(if tile == Tile::Gate { Happening::Gate } else { Happening::Collapse }, Position::standing_in(piece));
}
