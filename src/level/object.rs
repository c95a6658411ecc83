//! The things in a level that are not tiles.

use serde::{Deserialize, Serialize};

use super::Cell;

/// Something placed in an area. Each stands in the cell `at`; `docs/levels.md` explains the other fields.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[expect(missing_docs, reason = "the fields are described with their variants")]
pub enum Object {
    /// Where the hero begins.
    Start { at: Cell },
    /// Where the next life begins, once its column is reached.
    Checkpoint { at: Cell },
    /// The goal.
    Flagpole { at: Cell },
    /// A castle's goal, which drops the bridge.
    Axe { at: Cell },
    /// Makes the mouth at `at` lead to the cell `to` of `area`, or of this area if that is empty.
    Pipe {
        at: Cell,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        area: String,
        to: Cell,
    },
    /// Makes the mouth at `at` end the level, and skip ahead to another.
    Warp { at: Cell, level: String },
    /// Makes climbing out of the top of the area, in the column of `at`, lead somewhere.
    Vine {
        at: Cell,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        area: String,
        to: Cell,
    },
    /// Makes falling out of the area, in the column of `at` or right of it, lead somewhere.
    Drop {
        at: Cell,
        #[serde(default, skip_serializing_if = "String::is_empty")]
        area: String,
        to: Cell,
    },
    /// One of a level's hidden treasures.
    Token { at: Cell },
    /// Throws a hero who lands on it.
    Spring { at: Cell },
    /// A platform `width` tiles wide, whose left end swings between `at` and `to`.
    Lift {
        at: Cell,
        to: Cell,
        #[serde(default = "number::<3>")]
        width: u8,
    },
    /// A platform that sinks while it is stood on.
    FallingLift {
        at: Cell,
        #[serde(default = "number::<3>")]
        width: u8,
    },
    /// A platform that sets off for `to` when it is boarded.
    Ferry {
        at: Cell,
        to: Cell,
        #[serde(default = "number::<3>")]
        width: u8,
    },
    /// `count` platforms that pass through the whole height of the area, over and over.
    EndlessLift {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        up: bool,
        #[serde(default = "number::<3>")]
        width: u8,
        #[serde(default = "number::<2>")]
        count: u8,
    },
    /// Two platforms, at `at` and `to`, on one rope over pulleys in the row `top`.
    BalanceLift {
        at: Cell,
        to: Cell,
        top: i32,
        #[serde(default = "number::<3>")]
        width: u8,
    },
    /// A walker that a stomp flattens.
    Goomba {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        wings: bool,
    },
    /// A walker that a stomp turns into a shell.
    Koopa {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        wings: bool,
    },
    /// A koopa that turns at ledges, or with wings flies up and down.
    RedKoopa {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        wings: bool,
    },
    /// A koopa that flies between `at` and `to`.
    FlyingKoopa { at: Cell, to: Cell },
    /// A koopa that fire does not hurt.
    Beetle { at: Cell },
    /// Throws hammers, and jumps from floor to floor.
    HammerBro { at: Cell },
    /// Flies in the row of `at` and drops eggs, on heroes between there and the column `until`.
    Lakitu { at: Cell, until: i32 },
    /// Fish leap from below at heroes between `at` and the column `until`.
    LeapingFish { at: Cell, until: i32 },
    /// Bullets come from the right at heroes between `at` and the column `until`.
    Bullets { at: Cell, until: i32 },
    /// Swims to the left: faster if red, and up and down as well if wavy.
    Fish {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        red: bool,
        #[serde(default, skip_serializing_if = "is::<false>")]
        wavy: bool,
    },
    /// Lunges through the water at heroes.
    Blooper { at: Cell },
    /// Leaps `height` tiles out of the lava at `at`.
    Podoboo {
        at: Cell,
        #[serde(default = "number::<9>")]
        height: u8,
    },
    /// A walker that cannot be stomped.
    Spiny {
        at: Cell,
        #[serde(default, skip_serializing_if = "is::<false>")]
        wings: bool,
    },
    /// Lives in the pipe mouth at `at`.
    Plant { at: Cell },
    /// A turning row of `length` balls of fire.
    FireBar {
        at: Cell,
        #[serde(default = "number::<6>")]
        length: u8,
        #[serde(default, skip_serializing_if = "is::<false>")]
        fast: bool,
        #[serde(default = "yes", skip_serializing_if = "is::<true>")]
        clockwise: bool,
    },
    /// The keeper of a castle, who takes his `attacks` in turn, or with none breathes fire.
    Boss {
        at: Cell,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        attacks: Vec<Attack>,
        #[serde(default, skip_serializing_if = "Livery::is_iron")]
        livery: Livery,
    },
    /// The last boss, who must be beaten to open the gates near him.
    Tyrant { at: Cell },
    /// What each cannon tile becomes when a level starts. Files have only the tile.
    #[serde(skip)]
    Cannon { at: Cell },
    /// Whatever a plugin from outside this crate makes of `kind`.
    Custom { at: Cell, kind: String },
}

/// Something that a boss does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Attack {
    /// Breathes a flame.
    Flame,
    /// Throws a fan of hammers.
    Hammers,
    /// Jumps, and sends a wave each way along the floor as he lands.
    Quake,
    /// Shakes rocks loose above the hero.
    Rocks,
    /// Rushes at the hero.
    Charge,
    /// Throws a spiny's egg.
    Egg,
}

/// A boss's colours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "they are the names of palettes")]
pub enum Livery {
    #[default]
    Iron,
    Sea,
    Wood,
    Sand,
    Frost,
    Storm,
    Brass,
}

impl Attack {
    /// Every one.
    pub const ALL: [Self; 6] = [Self::Flame, Self::Hammers, Self::Quake, Self::Rocks, Self::Charge, Self::Egg];
}

impl Livery {
    /// Every one.
    pub const ALL: [Self; 7] = [Self::Iron, Self::Sea, Self::Wood, Self::Sand, Self::Frost, Self::Storm, Self::Brass];

    fn is_iron(&self) -> bool {
        *self == Self::Iron
    }
}

/// A reference to the field `at`, shared or mutable as that to the object is.
macro_rules! cell_of {
    ($object:expr) => {
        match $object {
            Object::Start { at }
            | Object::Checkpoint { at }
            | Object::Flagpole { at }
            | Object::Axe { at }
            | Object::Pipe { at, .. }
            | Object::Lift { at, .. }
            | Object::Goomba { at, .. }
            | Object::Koopa { at, .. }
            | Object::RedKoopa { at, .. }
            | Object::Spiny { at, .. }
            | Object::Plant { at }
            | Object::FireBar { at, .. }
            | Object::Boss { at, .. }
            | Object::Tyrant { at }
            | Object::Warp { at, .. }
            | Object::Vine { at, .. }
            | Object::Drop { at, .. }
            | Object::Token { at }
            | Object::Spring { at }
            | Object::FallingLift { at, .. }
            | Object::Ferry { at, .. }
            | Object::EndlessLift { at, .. }
            | Object::BalanceLift { at, .. }
            | Object::FlyingKoopa { at, .. }
            | Object::Beetle { at }
            | Object::HammerBro { at }
            | Object::Lakitu { at, .. }
            | Object::LeapingFish { at, .. }
            | Object::Bullets { at, .. }
            | Object::Fish { at, .. }
            | Object::Blooper { at }
            | Object::Podoboo { at, .. }
            | Object::Cannon { at }
            | Object::Custom { at, .. } => at,
        }
    };
}

impl Object {
    /// The cell that it stands in.
    pub const fn at(&self) -> Cell {
        *cell_of!(self)
    }

    /// The cells of its own area that shape it: where it stands, and then any end of a path, a stretch or a rope.
    pub fn handles(&self) -> Vec<Cell> {
        match *self {
            Self::Lift { at, to, .. } | Self::Ferry { at, to, .. } | Self::FlyingKoopa { at, to } => vec![at, to],
            Self::BalanceLift { at, to, top, .. } => vec![at, to, Cell { row: top, ..at }],
            Self::Lakitu { at, until } | Self::LeapingFish { at, until } | Self::Bullets { at, until } => {
                vec![at, Cell { column: until, ..at }]
            }
            _ => vec![self.at()],
        }
    }

    /// Puts one of its [handles](Self::handles) in another cell, and leaves the rest.
    pub fn move_handle(&mut self, handle: usize, cell: Cell) {
        match (handle, self) {
            (0, object) => *cell_of!(object) = cell,
            (
                1,
                Self::Lift { to, .. }
                | Self::Ferry { to, .. }
                | Self::FlyingKoopa { to, .. }
                | Self::BalanceLift { to, .. },
            ) => *to = cell,
            (1, Self::Lakitu { until, .. } | Self::LeapingFish { until, .. } | Self::Bullets { until, .. }) => {
                *until = cell.column
            }
            (2, Self::BalanceLift { top, .. }) => *top = cell.row,
            _ => {}
        }
    }

    /// A copy of this object, with all its handles this far to the right and down. A link still leads where it did.
    pub fn shifted(&self, columns: i32, rows: i32) -> Self {
        let mut moved = self.clone();
        for (handle, cell) in self.handles().into_iter().enumerate() {
            moved.move_handle(handle, cell.offset(columns, rows));
        }
        moved
    }

    /// Its [link](Self::link), to change.
    pub const fn link_mut(&mut self) -> Option<(&mut String, &mut Cell)> {
        match self {
            Self::Pipe { area, to, .. } | Self::Vine { area, to, .. } | Self::Drop { area, to, .. } => Some((area, to)),
            _ => None,
        }
    }

    /// The name of the area and the cell that it leads to, if it is a pipe, a vine or a drop.
    pub fn link(&self) -> Option<(&str, Cell)> {
        match self {
            Self::Pipe { area, to, .. } | Self::Vine { area, to, .. } | Self::Drop { area, to, .. } => {
                Some((area, *to))
            }
            _ => None,
        }
    }

    /// Whether reaching its column finishes the level.
    pub const fn is_goal(&self) -> bool {
        matches!(self, Self::Flagpole { .. } | Self::Axe { .. })
    }
}

const fn number<const N: u8>() -> u8 {
    N
}

const fn yes() -> bool {
    true
}

const fn is<const VALUE: bool>(flag: &bool) -> bool {
    *flag == VALUE
}
