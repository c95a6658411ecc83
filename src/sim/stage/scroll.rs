//! The part of the area that is in view. The rules need it, to wake objects and to hold heroes back.

use crate::sim::prelude::*;

/// The view's width in pixels, on every display.
pub const VIEW_WIDTH: i32 = 426;
/// The view's height in pixels.
pub const VIEW_HEIGHT: i32 = 240;

/// Between these distances from the view's left edge, a hero does not move it.
const REST_X: (Px, Px) = (Px::new(160), Px::new(186));
/// Between these distances from the view's top edge, a hero's feet do not move it.
const REST_Y: (Px, Px) = (Px::new(72), Px::new(208));
/// While a hero stands, the view drifts until the feet are this far down it.
const SETTLED_Y: Px = Px::new(176);
const SETTLING_SPEED: Px = Px::new(2);

/// The view's top left corner in the area.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Scroll {
    /// Negative if the area is narrower than the view.
    pub left: Px,
    /// Negative if the area is lower than the view.
    pub top: Px,
    /// Heroes cannot go left of this. It stays 0 under rules that scroll back.
    pub fence: Px,
    /// Counts the times that the view has jumped.
    pub cuts: u32,
    /// Whether the fence follows the view.
    pub(super) is_one_way: bool,
}

impl Scroll {
    /// Puts the corner as near to a place as the area allows.
    pub fn move_to(&mut self, left: Px, top: Px, terrain: &Terrain) {
        let spare_width = terrain.width() - Px::new(VIEW_WIDTH);
        let spare_height = terrain.height() - Px::new(VIEW_HEIGHT);
        self.left = left.min(spare_width).max((spare_width / 2).min(self.fence));
        self.top = top.max(Px::ZERO).min(spare_height);
    }

    /// Whether a place is between the view's sides, or within `margin` of them.
    pub fn spans(&self, position: Position, margin: Px) -> bool {
        (self.left - margin..=self.left + Px::new(VIEW_WIDTH) + margin).contains(&position.x)
    }

    /// Whether feet at a place are in the view.
    pub fn shows(&self, feet: Position) -> bool {
        self.spans(feet, Px::ZERO) && (self.top..=self.top + Px::new(VIEW_HEIGHT)).contains(&feet.y)
    }

    /// Where the corner has to go, to follow feet at a place.
    pub(super) fn corner_for(&self, feet: Position, is_standing: bool) -> (Px, Px) {
        let mut top = self.top.clamp(feet.y - REST_Y.1, feet.y - REST_Y.0);
        if is_standing {
            top += (feet.y - SETTLED_Y - top).clamp(-SETTLING_SPEED, SETTLING_SPEED);
        }
        (self.left.clamp(feet.x - REST_X.1, feet.x - REST_X.0), top)
    }

    pub(super) fn cut_to(&self, focus: Position, rules: Rules, terrain: &Terrain) -> Self {
        let mut scroll = Self { cuts: self.cuts + 1, is_one_way: !rules.scrolls_back, ..Self::default() };
        scroll.move_to(focus.x - REST_X.0, focus.y - SETTLED_Y, terrain);
        scroll
    }
}
