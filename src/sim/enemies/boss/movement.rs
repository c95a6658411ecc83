//! Where a boss may go, and how he is moving.

use crate::sim::prelude::*;

/// His middle stays this far from the middle of any goal.
const GOAL_CLEARANCE: Px = Px::new(36);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::sim::enemies) struct BossMovement {
    pub(super) home: Position,
    /// The furthest that he may go to the left and to the right.
    pub(super) range: (Px, Px),
    pub(super) goal: Px,
    /// When he next jumps of his own accord, if he ever does.
    pub(super) jumps_at: Option<u32>,
    pub(super) stance: BossStance,
    pub(super) palette: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum BossStance {
    Pacing,
    Charging,
    /// His next landing shakes the floor.
    Stamping,
    /// He stands still, and the code of his present attack or injury chooses his pose.
    Dazed,
}

impl BossMovement {
    pub(super) fn new(at: Cell, reach: i32, attempt: &Attempt, terrain: &Terrain) -> Self {
        let home = Position::standing_in(at);
        let floor_run =
            |side: i32| (1..=reach).take_while(|tiles| terrain.grid().has_footing(at.offset(side * tiles, 0))).count();
        let mut range = (home.x - Px::tiles(floor_run(-1) as i32), home.x + Px::tiles(floor_run(1) as i32));
        for goal in attempt.level.areas[terrain.area() as usize].objects.iter().filter(|object| object.is_goal()) {
            let x = Position::standing_in(goal.at()).x;
            range = if x >= home.x {
                (range.0, range.1.min(x - GOAL_CLEARANCE))
            } else {
                (range.0.max(x + GOAL_CLEARANCE), range.1)
            };
        }
        Self { home, range, goal: home.x, jumps_at: None, stance: BossStance::Pacing, palette: "" }
    }
}
