//! The two rule sets, as they are now and as earlier revisions had them.

use serde::{Deserialize, Serialize};

/// Goes up with any change to the rules or the state that gives some inputs another hash. Replays record it.
pub const REVISION: u32 = 4;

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

/// All that the rule sets and their revisions differ in.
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
    /// Whether a sliding shell is as fast in the air as on the ground, so that its kicker never catches it.
    pub shells_keep_speed: bool,
    /// Ticks for which a hero cannot be hurt after a pipe, a vine or a drop.
    pub ticks_safe_after_passage: u32,
    /// Whole pixels a tick by which a fall may pass its limit while its speed is in the lower half of a pixel.
    pub fall_overshoot: i32,
    /// Whether the clock stands still while no hero is in a player's hands.
    pub clock_waits: bool,
    /// Whether a hero keeps its sideways speed on a spring that has no room to throw it.
    pub low_springs_keep_speed: bool,
    /// Whether what turns at ledges also turns at the ends of a lift.
    pub lifts_have_ledges: bool,
    /// Whether lava ends everything that has a body, and not only walkers.
    pub lava_ends_all: bool,
    /// The most solid rows that a hammer thrower jumps or drops through.
    pub thickest_floor_passed: usize,
    /// Whether the gates open however the tyrant is lost, and wherever.
    pub gates_always_open: bool,
    /// Whether a hero must be at a valve, and not just in its column.
    pub valves_need_touch: bool,
    /// Whether a checkpoint that has been passed stays out when a hero walks back to it.
    pub later_checkpoints_hold: bool,
    /// The most things that one hit box touches, or one block throws, in a tick.
    pub touches_at_once: usize,
    /// The most obstacles in a row of tiles that a walker looks at in a tick.
    pub obstacles_looked_at: usize,
    /// The most of those that it turns from. The last decides its way, unless a touch takes that one away.
    pub obstacles_met: usize,
    /// The most [load](crate::level::Object::load) that wakes in a tick. The rest wakes in the ticks after.
    pub load_woken_at_once: usize,
    /// While this many things are about, no further wandering enemy wakes.
    pub most_awake: usize,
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
        self.rules_in(REVISION)
    }

    /// Its numbers in a revision, with which a run that was made then still plays to the same end.
    #[inline]
    pub const fn rules_in(self, revision: u32) -> Rules {
        let (is_modern, since_4) = (matches!(self, Self::Modern), revision >= 4);
        Rules {
            late_jump_ticks: if is_modern { 5 } else { 0 },
            early_jump_ticks: if is_modern { 6 } else { 0 },
            full_bounce: is_modern,
            fire_cushions_a_hit: is_modern,
            scrolls_back: is_modern,
            continues_at_level: is_modern,
            shells_keep_speed: is_modern && since_4,
            ticks_safe_after_passage: if is_modern && since_4 { 63 } else { 0 },
            fall_overshoot: if since_4 { 1 } else { 0 },
            clock_waits: since_4,
            low_springs_keep_speed: since_4,
            lifts_have_ledges: since_4,
            lava_ends_all: since_4,
            thickest_floor_passed: if since_4 { 1 } else { usize::MAX },
            gates_always_open: since_4,
            valves_need_touch: since_4,
            later_checkpoints_hold: since_4,
            touches_at_once: if since_4 { 128 } else { usize::MAX },
            obstacles_looked_at: if since_4 { 12 } else { usize::MAX },
            obstacles_met: if since_4 { 2 } else { 8 },
            load_woken_at_once: if since_4 { 512 } else { usize::MAX },
            most_awake: if since_4 { 14_000 } else { usize::MAX },
        }
    }
}
