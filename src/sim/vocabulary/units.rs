//! Exact lengths and speeds.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

/// A length, or a vertical speed in length a tick, exact to 1/256 of a pixel.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Px(pub i32);

impl Px {
    /// No length.
    pub const ZERO: Self = Self(0);
    /// Half of a tile's side.
    pub const HALF_TILE: Self = Self::new(8);
    /// A tile's side.
    pub const TILE: Self = Self::new(16);

    /// A whole number of pixels.
    pub const fn new(pixels: i32) -> Self {
        Self(pixels << 8)
    }

    /// A whole number of tiles.
    pub const fn tiles(tiles: i32) -> Self {
        Self(tiles << 12)
    }

    /// The pixel that this falls in.
    pub const fn whole(self) -> i32 {
        self.0 >> 8
    }

    /// The column or row that this falls in.
    pub const fn tile(self) -> i32 {
        self.0 >> 12
    }

    /// What is left over from [`Self::whole`].
    pub const fn fraction(self) -> Self {
        Self(self.0 & 255)
    }

    /// This length with its fraction kept and its whole pixels replaced.
    pub const fn with_whole(self, pixels: i32) -> Self {
        Self(pixels << 8 | self.0 & 255)
    }

    /// The size, without the sign.
    pub const fn abs(self) -> Self {
        Self(self.0.abs())
    }

    /// In pixels, exactly.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 256.0
    }
}

/// A horizontal speed, exact to 1/4096 of a pixel a tick. Only its whole steps, of 1/16 pixel, move anything.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Speed(pub i32);

impl Speed {
    /// At rest.
    pub const ZERO: Self = Self(0);

    /// A whole number of sixteenths of a pixel a tick.
    pub const fn from_steps(steps: i32) -> Self {
        Self(steps << 8)
    }

    /// The whole steps, rounded toward the left.
    pub const fn steps(self) -> i32 {
        self.0 >> 8
    }

    /// This speed with its remainder kept and its whole steps replaced.
    pub const fn with_steps(self, steps: i32) -> Self {
        Self(steps << 8 | self.0 & 255)
    }

    /// How far it goes in a tick.
    pub const fn distance(self) -> Px {
        Px(self.steps() << 4)
    }
}

impl From<Px> for Speed {
    fn from(each_tick: Px) -> Self {
        Self(each_tick.0 << 4)
    }
}

macro_rules! arithmetic {
    ($($unit:ident),+) => {$(
        impl Add for $unit {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0 + other.0)
            }
        }

        impl Sub for $unit {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0 - other.0)
            }
        }

        impl Neg for $unit {
            type Output = Self;
            fn neg(self) -> Self {
                Self(-self.0)
            }
        }

        impl Mul<i32> for $unit {
            type Output = Self;
            fn mul(self, factor: i32) -> Self {
                Self(self.0 * factor)
            }
        }

        impl Mul<Side> for $unit {
            type Output = Self;
            fn mul(self, side: Side) -> Self {
                self * side.sign()
            }
        }

        impl Div<i32> for $unit {
            type Output = Self;
            fn div(self, divisor: i32) -> Self {
                Self(self.0 / divisor)
            }
        }

        impl AddAssign for $unit {
            fn add_assign(&mut self, other: Self) {
                self.0 += other.0;
            }
        }

        impl SubAssign for $unit {
            fn sub_assign(&mut self, other: Self) {
                self.0 -= other.0;
            }
        }
    )+};
}

arithmetic!(Px, Speed);

/// A horizontal direction.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward column 0.
    Left,
    /// Away from it.
    Right,
}

impl Side {
    /// The direction of a signed amount, unless it is zero.
    pub const fn of(amount: i32) -> Option<Self> {
        match amount {
            ..0 => Some(Self::Left),
            0 => None,
            1.. => Some(Self::Right),
        }
    }

    /// The way from one place to another; right if they are the same.
    pub fn toward(from: Px, to: Px) -> Self {
        if to < from { Self::Left } else { Self::Right }
    }

    /// -1 or 1.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }
}

impl Neg for Side {
    type Output = Self;
    fn neg(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
