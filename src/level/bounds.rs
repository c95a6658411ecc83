//! Where the view must be for an object to be awake, and how much work it is then.

use bevy::math::IRect;

use super::{Cell, Object};

impl Object {
    /// The cells that it keeps to, in an area of this many rows. One that wanders has none.
    pub fn activation_bounds(&self, rows: i32) -> Option<IRect> {
        let at = self.at();
        let path = |to: Cell, width: u8| {
            let ends = at.rect().union(to.rect());
            IRect::new(ends.min.x, ends.min.y, ends.max.x + i32::from(width), ends.max.y)
        };
        let full_height = |cells: IRect| IRect::new(cells.min.x, 0, cells.max.x, rows);
        Some(match *self {
            Self::Checkpoint { .. } | Self::Flagpole { .. } | Self::Axe { .. } => full_height(at.rect()),
            Self::Lift { to, width, .. } | Self::Ferry { to, width, .. } => path(to, width),
            Self::FlyingKoopa { to, .. } => path(to, 0),
            Self::RedKoopa { wings: true, .. } => path(at.offset(0, 6), 0),
            Self::FallingLift { width, .. } | Self::EndlessLift { width, .. } => full_height(path(at, width)),
            Self::BalanceLift { to, width, .. } => full_height(path(to, width)),
            Self::Lakitu { until, .. } | Self::LeapingFish { until, .. } | Self::Bullets { until, .. } => {
                full_height(path(Cell::new(until, 0), 0))
            }
            Self::Podoboo { height, .. } => path(at.offset(0, -i32::from(height)), 0),
            Self::FireBar { length, .. } => at.rect().inflate(i32::from(length) / 2),
            Self::Boss { .. } => at.rect().inflate(4),
            Self::Tyrant { .. } => at.rect().inflate(8),
            Self::Pipe { .. } | Self::Warp { .. } | Self::Plant { .. } | Self::Cannon { .. } => at.rect(),
            _ => return None,
        })
    }

    /// What it can add to a tick, with all that it can send or throw, where a walker adds 1.
    pub fn load(&self) -> usize {
        /// Everything that walks looks at every platform.
        const PLATFORM: usize = 24;
        match *self {
            Self::Plant { .. } | Self::Podoboo { .. } | Self::Blooper { .. } => 2,
            Self::Goomba { wings: true, .. } | Self::Koopa { wings: true, .. } | Self::Spiny { wings: true, .. } => 2,
            Self::FireBar { length, .. } => length.into(),
            Self::HammerBro { .. } => 12,
            Self::Lift { .. } | Self::Ferry { .. } | Self::FallingLift { .. } => PLATFORM,
            Self::BalanceLift { .. } => 2 * PLATFORM,
            Self::EndlessLift { count, .. } => usize::from(count) * PLATFORM,
            Self::Lakitu { .. } | Self::LeapingFish { .. } | Self::Bullets { .. } => 24,
            Self::Checkpoint { .. } | Self::Flagpole { .. } | Self::Axe { .. } => 24,
            Self::Boss { .. } | Self::Tyrant { .. } => 100,
            _ => 1,
        }
    }
}

impl Cell {
    /// The rectangle of cells that is only this one.
    pub fn rect(self) -> IRect {
        IRect::new(self.column, self.row, self.column, self.row)
    }
}
