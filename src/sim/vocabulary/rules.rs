//! The two rule sets.

use serde::{Deserialize, Serialize};

/// A choice of [`Rules`].
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum RuleSet {
    /// The classic movement, and forgiving at the edges.
    #[default]
    Modern,
    /// As strict as 1985.
    Classic,
}

/// All that the rule sets differ in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rules {
    /// Ticks after leaving a ledge in which a jump still works.
    pub late_jump_ticks: u8,
    /// Ticks for which a jump pressed in the air is kept.
    pub early_jump_ticks: u8,
    /// Whether holding jump makes a stomp's bounce as high as a jump.
    pub full_bounce: bool,
    /// Whether a fiery hero stays super when hit.
    pub fire_cushions_a_hit: bool,
    /// Whether the view follows a hero who turns back.
    pub scrolls_back: bool,
    /// Whether a lost game goes on from the same level, and not from the world's first.
    pub continues_at_level: bool,
}

impl RuleSet {
    /// The one that it is not.
    pub const fn other(self) -> Self {
        match self {
            Self::Modern => Self::Classic,
            Self::Classic => Self::Modern,
        }
    }

    /// Its numbers.
    pub const fn rules(self) -> Rules {
        match self {
            Self::Modern => Rules {
                late_jump_ticks: 5,
                early_jump_ticks: 6,
                full_bounce: true,
                fire_cushions_a_hit: true,
                scrolls_back: true,
                continues_at_level: true,
            },
            Self::Classic => Rules {
                late_jump_ticks: 0,
                early_jump_ticks: 0,
                full_bounce: false,
                fire_cushions_a_hit: false,
                scrolls_back: false,
                continues_at_level: false,
            },
        }
    }
}
