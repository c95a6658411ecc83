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
    /// A platform `width` tiles wide, whose left end swings between `at` and `to`.
    Lift {
        at: Cell,
        to: Cell,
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
    /// The keeper of a castle.
    Boss { at: Cell },
    /// What each cannon tile becomes when a level starts. Files have only the tile.
    #[serde(skip)]
    Cannon { at: Cell },
    /// Whatever a plugin from outside this crate makes of `kind`.
    Custom { at: Cell, kind: String },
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
            | Self::Boss { at }
            | Self::Cannon { at }
            | Self::Custom { at, .. } => at,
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
