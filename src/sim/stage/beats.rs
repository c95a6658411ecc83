//! Where each object can be seen or felt, which is where the view must be for it to be awake.

use bevy::math::IRect;

use crate::level::{Cell, Object};

/// The cells that an object keeps to, in an area of this many rows. One that wanders has none.
pub(super) fn beat_of(object: &Object, rows: i32) -> Option<IRect> {
    let at = object.at();
    let path = |to: Cell, width: u8| {
        let ends = cell_rect(at).union(cell_rect(to));
        IRect::new(ends.min.x, ends.min.y, ends.max.x + i32::from(width), ends.max.y)
    };
    let full_height = |cells: IRect| IRect::new(cells.min.x, 0, cells.max.x, rows);
    Some(match *object {
        Object::Checkpoint { .. } | Object::Flagpole { .. } | Object::Axe { .. } => full_height(cell_rect(at)),
        Object::Lift { to, width, .. } | Object::Ferry { to, width, .. } => path(to, width),
        Object::FlyingKoopa { to, .. } => path(to, 0),
        Object::RedKoopa { wings: true, .. } => path(at.offset(0, 6), 0),
        Object::FallingLift { width, .. } | Object::EndlessLift { width, .. } => full_height(path(at, width)),
        Object::BalanceLift { to, width, .. } => full_height(path(to, width)),
        Object::Lakitu { until, .. } | Object::LeapingFish { until, .. } | Object::Bullets { until, .. } => {
            full_height(path(Cell::new(until, 0), 0))
        }
        Object::Podoboo { height, .. } => path(at.offset(0, -i32::from(height)), 0),
        Object::FireBar { length, .. } => cell_rect(at).inflate(i32::from(length) / 2),
        Object::Boss { .. } => cell_rect(at).inflate(4),
        Object::Tyrant { .. } => cell_rect(at).inflate(8),
        Object::Pipe { .. } | Object::Warp { .. } | Object::Plant { .. } | Object::Cannon { .. } => cell_rect(at),
        _ => return None,
    })
}

pub(super) fn cell_rect(cell: Cell) -> IRect {
    IRect::new(cell.column, cell.row, cell.column, cell.row)
}
