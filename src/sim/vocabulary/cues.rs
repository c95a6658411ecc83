//! What the simulation tells pictures and sounds.

use bevy::prelude::*;

use super::Position;

/// Something happened at a place. Cues last until the next tick begins, and no rule reads them.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Cue(pub Happening, pub Position);

/// What a [`Cue`] reports.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Happening {
    /// A small hero jumps.
    Jump,
    /// A super hero jumps.
    SuperJump,
    /// A hero lands.
    Land,
    /// A hero starts to skid.
    Skid,
    /// An enemy is stomped.
    Stomp,
    /// An enemy is knocked out, or a shell kicked.
    Kick,
    /// A head or a shell meets something hard.
    Thud,
    /// The block in this cell jumps.
    Bump,
    /// A brick breaks.
    Break,
    /// A coin is picked up.
    Coin,
    /// A coin leaps from a block.
    CoinFromBlock,
    /// An item starts out of a block.
    Sprout,
    /// A hero takes a mushroom or a flower.
    Grow,
    /// A hero is hit.
    Shrink,
    /// A hero takes a star.
    Star,
    /// A life is gained.
    Life,
    /// Points are scored.
    Points(u32),
    /// A fireball is thrown.
    Throw,
    /// A fireball ends.
    Burst,
    /// Something vanishes.
    Vanish,
    /// A hero goes into or out of a pipe.
    Pipe,
    /// A checkpoint is reached.
    Checkpoint,
    /// A hero takes hold of the flagpole.
    Pole,
    /// Time left is turned into points.
    Tally,
    /// Time is running low.
    Hurry,
    /// A cannon fires.
    Cannon,
    /// A boss breathes fire.
    Flame,
    /// A boss is hit.
    BossHit,
    /// A boss is beaten.
    BossFall,
    /// A piece of bridge drops.
    Collapse,
    /// The axe is reached.
    Axe,
    /// A hero swims a stroke.
    Stroke,
    /// A hero enters or leaves water.
    Splash,
    /// A spring throws a hero.
    Spring,
    /// A vine starts to grow.
    Vine,
    /// A token is found.
    Token,
    /// A hero enters a warp.
    Warp,
    /// A lift gives way.
    Snap,
    /// A firework bursts.
    Firework,
    /// A hammer is thrown.
    Hammer,
    /// An egg is thrown.
    Egg,
    /// A fish leaps.
    Leap,
    /// A blooper lunges.
    Lunge,
    /// A podoboo leaps.
    Blob,
    /// A boss shakes the floor.
    Quake,
    /// Rocks come loose.
    Crack,
    /// A boss rushes.
    Charge,
    /// A boss overheats.
    Stun,
    /// A piece of gate opens.
    Gate,
    /// A hero is caught up in a bubble.
    Bubble,
    /// The bubble bursts.
    Pop,
}

/// Lets any system with [`Commands`] give a [`Cue`].
pub trait GiveCue {
    /// Reports that something happened at a place.
    fn cue(&mut self, what: Happening, at: Position);
}

impl GiveCue for Commands<'_, '_> {
    fn cue(&mut self, what: Happening, at: Position) {
        self.write_message(Cue(what, at));
    }
}
