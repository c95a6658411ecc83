//! Vines that grow out of blocks.

use crate::level::Spot;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<VineTip>("vine_tip").add_observer(grow);
}

const TICKS_PER_TILE: u32 = 10;

/// The top of a growing vine. It has no [`Position`], so it grows on when the view has left.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct VineTip(Spot);

pub(super) fn sow(id: Id, block: Spot, clock: &Clock, commands: &mut Commands) {
    commands.spawn((id, VineTip(block), Alarm::after(TICKS_PER_TILE, clock)));
    commands.cue(Happening::Vine, Position::standing_in(block.cell));
}

fn grow(
    fired: On<AlarmFired, VineTip>,
    mut shoots: Query<(&mut VineTip, &mut Alarm)>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok((mut shoot, mut alarm)) = shoots.get_mut(fired.entity) else { return };
    let Some(cell) = terrain.grid_of(shoot.0.area).vine_from(shoot.0.cell).next() else {
        return commands.entity(fired.entity).despawn();
    };
    shoot.0.cell = cell;
    terrain.set_in(shoot.0, Tile::Vine);
    alarm.at += TICKS_PER_TILE;
}
