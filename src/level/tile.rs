//! What a cell of terrain can be, and its symbol in a level file.

/// One cell of terrain.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
// With a plain tag, asking what a tile is takes one look at one byte.
#[repr(u8)]
pub enum Tile {
    /// Nothing.
    #[default]
    Air,
    /// Earth or rock.
    Ground,
    /// A block that nothing breaks.
    Block,
    /// A block that has given up its prize.
    Spent,
    /// A floor that can be jumped through from below.
    Platform,
    /// The picture of what holds a platform up.
    Support,
    /// A coin to collect.
    Coin,
    /// A brick that a super hero breaks.
    Brick,
    /// A block with something in it.
    Holder(Cover, Prize),
    /// The open end of a pipe.
    Mouth(Half),
    /// The rest of a pipe.
    Pipe(Half),
    /// The open end of a pipe that lies on its side.
    SideMouth(Tier),
    /// The rest of such a pipe.
    SidePipe(Tier),
    /// The part of a cannon that fires.
    Cannon,
    /// What a cannon stands on.
    CannonBase,
    /// Deadly to touch.
    Lava,
    /// Solid until the axe is reached.
    Bridge,
    /// Solid until the tyrant is beaten.
    Gate,
    /// A slippery block.
    Ice,
    /// A conveyor that runs to the left.
    BeltLeft,
    /// A conveyor that runs to the right.
    BeltRight,
    /// Can be climbed.
    Vine,
}

/// How a block with a prize in it looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cover {
    /// Like what it is.
    Item,
    /// Like any brick.
    Brick,
    /// Like air, which it also is to all but a rising head.
    Hidden,
}

/// What a block holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Prize {
    /// One coin.
    Coin,
    /// A coin for every hit, for a while.
    Coins,
    /// A mushroom, or a flower for a super hero.
    Power,
    /// A star.
    Star,
    /// An extra life.
    Life,
    /// A vine, which grows up until it meets something.
    Vine,
}

/// Which part of a pipe's width a tile is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Half {
    /// The left of two.
    Left,
    /// The right of two.
    Right,
    /// All of a pipe that is one tile wide.
    Narrow,
}

/// Which part of a lying pipe's height a tile is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tier {
    /// The upper of two.
    Upper,
    /// The lower of two.
    Lower,
}

/// Writes the table of symbols once, for both directions.
macro_rules! symbols {
    ($($symbol:literal => $tile:ident $(($($part:path),+))?,)+) => {
        impl Tile {
            /// The tile that a character of a level file stands for.
            pub const fn from_symbol(symbol: char) -> Option<Self> {
                match symbol {
                    ' ' => Some(Self::Air),
                    $($symbol => Some(Self::$tile $(($($part),+))?),)+
                    _ => None,
                }
            }

            /// The tile's character in a level file.
            pub const fn symbol(self) -> char {
                match self {
                    $(Self::$tile $(($($part),+))? => $symbol,)+
                }
            }
        }
    };
}

symbols! {
    '.' => Air,
    '#' => Ground,
    'X' => Block,
    'U' => Spent,
    '=' => Platform,
    '|' => Support,
    'o' => Coin,
    'B' => Brick,
    '<' => Mouth(Half::Left),
    '>' => Mouth(Half::Right),
    'n' => Mouth(Half::Narrow),
    '[' => Pipe(Half::Left),
    ']' => Pipe(Half::Right),
    '!' => Pipe(Half::Narrow),
    '^' => SideMouth(Tier::Upper),
    'v' => SideMouth(Tier::Lower),
    '-' => SidePipe(Tier::Upper),
    '_' => SidePipe(Tier::Lower),
    'T' => Cannon,
    't' => CannonBase,
    '~' => Lava,
    'H' => Bridge,
    'G' => Gate,
    'I' => Ice,
    '(' => BeltLeft,
    ')' => BeltRight,
    'V' => Vine,
    '?' => Holder(Cover::Item, Prize::Coin),
    'M' => Holder(Cover::Item, Prize::Coins),
    'P' => Holder(Cover::Item, Prize::Power),
    'S' => Holder(Cover::Item, Prize::Star),
    'L' => Holder(Cover::Item, Prize::Life),
    'W' => Holder(Cover::Item, Prize::Vine),
    'c' => Holder(Cover::Brick, Prize::Coin),
    'm' => Holder(Cover::Brick, Prize::Coins),
    'p' => Holder(Cover::Brick, Prize::Power),
    's' => Holder(Cover::Brick, Prize::Star),
    'l' => Holder(Cover::Brick, Prize::Life),
    'w' => Holder(Cover::Brick, Prize::Vine),
    '1' => Holder(Cover::Hidden, Prize::Coin),
    '2' => Holder(Cover::Hidden, Prize::Coins),
    '3' => Holder(Cover::Hidden, Prize::Power),
    '4' => Holder(Cover::Hidden, Prize::Star),
    '5' => Holder(Cover::Hidden, Prize::Life),
    '6' => Holder(Cover::Hidden, Prize::Vine),
}

impl Tile {
    /// Whether it blocks the way from every side.
    pub const fn is_solid(self) -> bool {
        !matches!(
            self,
            Self::Air
                | Self::Platform
                | Self::Support
                | Self::Coin
                | Self::Lava
                | Self::Vine
                | Self::Holder(Cover::Hidden, _)
        )
    }

    /// Whether it can be stood on.
    pub const fn is_floor(self) -> bool {
        self.is_solid() || matches!(self, Self::Platform)
    }

    /// Whether it stops a rising head.
    pub const fn is_ceiling(self) -> bool {
        self.is_solid() || matches!(self, Self::Holder(..))
    }
}
