//! Vines that grow out of blocks.

use crate::level::Spot;
use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state::<Shoot>().add_observer(grow);
}

const TICKS_PER_TILE: u32 = 10;

/// The top of a growing vine. It has no [`Position`], so it grows on when the view has left.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct Shoot(Spot);

pub(super) fn sow(id: Id, block: Spot, clock: &Clock, commands: &mut Commands) {
    commands.spawn((id, Shoot(block), Alarm::after(TICKS_PER_TILE, clock)));
    commands.cue(Happening::Vine, Position::standing_in(block.cell));
}

fn grow(
    rang: On<Rang, Shoot>,
    mut shoots: Query<(&mut Shoot, &mut Alarm)>,
    mut terrain: ResMut<Terrain>,
    mut commands: Commands,
) {
    let Ok((mut shoot, mut alarm)) = shoots.get_mut(rang.entity) else { return };
    let Some(cell) = terrain.grid_of(shoot.0.area).vine_from(shoot.0.cell).next() else {
        return commands.entity(rang.entity).despawn();
    };
    shoot.0.cell = cell;
    terrain.set_in(shoot.0, Tile::Vine);
    alarm.at += TICKS_PER_TILE;
}
