//! Where things are, how they move, and what they bump into.

use std::ops::Range;

use bevy::prelude::*;

use super::{Px, Side, Speed};
use crate::level::{Cell, Tile};
use crate::sim::state::RegisterState;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Position>("position")
        .register_state_as::<Velocity>("velocity")
        .register_state_as::<Facing>("facing")
        .register_state_as::<Gravity>("gravity")
        .register_state_as::<Body>("body")
        .register_state_as::<Contacts>("contacts")
        .register_state_as::<Carrier>("carrier")
        .register_state_as::<Hitbox>("hitbox");
}

/// The middle of a thing's feet, from the top left of the area.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Grows to the right.
    pub x: Px,
    /// Grows downward.
    pub y: Px,
}

impl Position {
    /// The middle of a cell's bottom edge.
    pub fn standing_in(cell: Cell) -> Self {
        Self { x: Px::tiles(cell.column) + Px::HALF_TILE, y: Px::tiles(cell.row + 1) }
    }

    /// The cell that the feet stand in.
    pub fn cell(self) -> Cell {
        Cell::new(self.x.tile(), (self.y - Px::new(1)).tile())
    }

    /// The place this many pixels to the right and down.
    pub fn offset(self, right: i32, down: i32) -> Self {
        Self { x: self.x + Px::new(right), y: self.y + Px::new(down) }
    }

    /// The place `part / whole` of the way from here to another.
    pub fn toward(self, other: Self, part: i64, whole: i64) -> Self {
        let between = |from: Px, to: Px| from + Px((i64::from((to - from).0) * part / whole) as i32);
        Self { x: between(self.x, other.x), y: between(self.y, other.y) }
    }

    /// The way to the horizontally nearest of some places, and how far it is. Of two as near, the left one counts.
    pub fn nearest<'a>(self, others: impl IntoIterator<Item = &'a Self>) -> Option<(Side, Px)> {
        let gap = others.into_iter().map(|other| other.x - self.x).min_by_key(|gap| (gap.abs(), *gap))?;
        Some((Side::toward(Px::ZERO, gap), gap.abs()))
    }
}

/// Movement in a tick. Against terrain it must stay under 12 px on each axis.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Velocity {
    /// To the right.
    pub x: Speed,
    /// Downward.
    pub y: Px,
}

impl Velocity {
    /// Straight down, or up if negative.
    pub const fn vertical(y: Px) -> Self {
        Self { x: Speed::ZERO, y }
    }
}

/// Which way a thing looks.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Facing(pub Side);

/// Makes a thing fall.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Gravity {
    /// Added to the downward speed after each move through the air.
    pub pull: Px,
    /// The speed that a fall is brought back to.
    pub limit: Px,
}

impl Gravity {
    /// A pull in 1/256 px and a limit in whole pixels.
    pub const fn new(pull: i32, limit: i32) -> Self {
        Self { pull: Px(pull), limit: Px::new(limit) }
    }
}

/// The box, in whole pixels, that terrain keeps out. A thing without one passes through everything.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Body {
    /// From the middle to each side. Floors and ceilings meet this much.
    pub half_width: u8,
    /// How much further out a wall is met.
    pub margin: u8,
    /// From the feet to the top.
    pub height: u8,
    /// How far the feet may sink below a ledge and still get on it.
    pub step: u8,
    /// Whether the head slips round corners, and finds hidden blocks.
    pub nimble: bool,
}

impl Body {
    /// A small or ducking hero.
    pub const HERO: Self = Self { half_width: 5, margin: 1, height: 14, step: 4, nimble: true };
    /// A standing super hero.
    pub const SUPER_HERO: Self = Self { height: 28, ..Self::HERO };
    /// Anything that walks. Its feet are narrow, so that it drops through a hole one tile wide.
    pub const WALKER: Self = Self { half_width: 4, margin: 3, height: 14, step: 0, nimble: false };

    /// The columns that it covers at a place.
    #[inline]
    pub fn columns_at(self, at: Position) -> Range<i32> {
        let (x, half_width) = (at.x.whole(), i32::from(self.half_width));
        (x - half_width) >> 4..((x + half_width - 1) >> 4) + 1
    }
}

/// What a [`Body`] met in its last move.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Contacts {
    /// It stands on something. Clear this to take off.
    pub floor: bool,
    /// It came down on that floor in this move.
    pub landed: bool,
    /// A wall stopped it on this side.
    pub wall: Option<Side>,
    /// This tile stopped its head.
    pub ceiling: Option<Cell>,
    /// What that floor is like.
    pub underfoot: Footing,
}

impl Contacts {
    /// At rest on a floor.
    pub const STANDING: Self = Self { floor: true, landed: false, wall: None, ceiling: None, underfoot: Footing::Firm };
}

/// What a floor does to feet.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Footing {
    /// Nothing.
    #[default]
    Firm,
    /// It takes them wherever it goes.
    Lift,
    /// It lets them slide.
    Ice,
    /// It moves them to one side.
    Belt(Side),
}

impl Footing {
    /// The footing of a tile, if it can be stood on.
    pub const fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Ice => Some(Self::Ice),
            Tile::BeltLeft => Some(Self::Belt(Side::Left)),
            Tile::BeltRight => Some(Self::Belt(Side::Right)),
            _ if tile.is_floor() => Some(Self::Firm),
            _ => None,
        }
    }
}

/// A moving floor, level with its [`Position`], that takes along whatever stands on it.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Carrier {
    /// From the middle to each end.
    pub half_width: Px,
    /// Where it was a tick ago.
    pub was: Position,
}

impl Carrier {
    /// Whether a body at `x` is above or below the carrier, when that is at `own_x`.
    pub fn is_level_with(&self, own_x: Px, body: Body, x: Px) -> bool {
        (x - own_x).abs() < self.half_width + Px::new(body.half_width.into())
    }
}

bitflags::bitflags! {
    /// Kinds of thing, for saying which overlaps matter.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
    pub struct Kinds: u8 {
        /// Can be fought.
        const ENEMY = 1;
        /// Hurts, and cannot be fought.
        const HAZARD = 1 << 1;
        /// Can be collected or entered.
        const PRIZE = 1 << 2;
        /// Other walkers turn round at it.
        const OBSTACLE = 1 << 3;
    }
}

/// The box, in whole pixels, that meets other things. Touching edges count.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hitbox {
    /// From the middle to each side.
    pub half_width: u8,
    /// From the feet up to its bottom.
    pub low: u8,
    /// From the feet up to its top.
    pub high: u8,
    /// What this is.
    pub is: Kinds,
    /// What it gets a [`Touch`](super::Touch) for, or a [`Jostle`](super::Jostle) if that is only obstacles.
    pub meets: Kinds,
}

impl Hitbox {
    /// A small hero.
    pub const HERO: Self = Self::new(5, 0, 12).meets(Kinds::ENEMY.union(Kinds::HAZARD).union(Kinds::PRIZE));
    /// A ducking hero.
    pub const DUCKING_HERO: Self = Self { half_width: 6, ..Self::HERO };
    /// A standing super hero.
    pub const SUPER_HERO: Self = Self { high: 24, ..Self::DUCKING_HERO };
    /// The shape of a goomba and its like.
    pub const SQUAT: Self = Self::new(5, 4, 10);
    /// The shape of a koopa or a power-up.
    pub const SQUARE: Self = Self::new(6, 3, 15);

    /// A shape that is nothing and meets nothing yet.
    pub const fn new(half_width: u8, low: u8, high: u8) -> Self {
        Self { half_width, low, high, is: Kinds::empty(), meets: Kinds::empty() }
    }

    /// This box as another kind of thing.
    pub const fn is(self, is: Kinds) -> Self {
        Self { is, ..self }
    }

    /// This box, made to meet other kinds.
    pub const fn meets(self, meets: Kinds) -> Self {
        Self { meets, ..self }
    }

    /// Its edges in the area, in pixels.
    pub fn bounds(self, position: Position) -> IRect {
        let (x, y, half_width) = (position.x.whole(), position.y.whole(), i32::from(self.half_width));
        IRect {
            min: IVec2::new(x - half_width, y - i32::from(self.high)),
            max: IVec2::new(x + half_width, y - i32::from(self.low)),
        }
    }
}

/// Whether two rectangles of pixels or of cells have any in common, their last rows and columns included.
#[inline]
pub fn overlap(a: IRect, b: IRect) -> bool {
    a.min.cmple(b.max).all() && b.min.cmple(a.max).all()
}
