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

impl Livery {
    fn is_iron(&self) -> bool {
        *self == Self::Iron
    }
}

impl Object {
    /// The cell that it stands in.
    pub const fn at(&self) -> Cell {
        match *self {
            Self::Start { at }
            | Self::Checkpoint { at }
            | Self::Flagpole { at }
            | Self::Axe { at }
            | Self::Pipe { at, .. }
            | Self::Lift { at, .. }
            | Self::Goomba { at, .. }
            | Self::Koopa { at, .. }
            | Self::RedKoopa { at, .. }
            | Self::Spiny { at, .. }
            | Self::Plant { at }
            | Self::FireBar { at, .. }
            | Self::Boss { at, .. }
            | Self::Tyrant { at }
            | Self::Warp { at, .. }
            | Self::Vine { at, .. }
            | Self::Drop { at, .. }
            | Self::Token { at }
            | Self::Spring { at }
            | Self::FallingLift { at, .. }
            | Self::Ferry { at, .. }
            | Self::EndlessLift { at, .. }
            | Self::BalanceLift { at, .. }
            | Self::FlyingKoopa { at, .. }
            | Self::Beetle { at }
            | Self::HammerBro { at }
            | Self::Lakitu { at, .. }
            | Self::LeapingFish { at, .. }
            | Self::Bullets { at, .. }
            | Self::Fish { at, .. }
            | Self::Blooper { at }
            | Self::Podoboo { at, .. }
            | Self::Cannon { at }
            | Self::Custom { at, .. } => at,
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
