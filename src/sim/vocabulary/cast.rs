//! Heroes, their power-ups, and the marks on enemies that other domains care about.

use bevy::prelude::*;

use super::Buttons;
use crate::sim::state::RegisterState;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Hero>("hero")
        .register_state_as::<SuperMario>("super_mario")
        .register_state_as::<FireMario>("fire_mario")
        .register_state_as::<Starman>("starman")
        .register_state_as::<Protected>("protected")
        .register_state_as::<Changing>("changing")
        .register_state_as::<Scripted>("scripted")
        .register_state_as::<Dying>("dying")
        .register_state_as::<Bubbled>("bubbled")
        .register_state_as::<Winged>("winged")
        .register_state_as::<Boss>("boss")
        .register_state_as::<BossHealth>("boss_health");
}

/// A player's character.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Hero {
    /// Which of the [`Inputs`](super::Inputs) it obeys.
    pub player: u8,
    /// The buttons down in this tick.
    pub held: Buttons,
    /// Those of them that were up in the tick before.
    pub pressed: Buttons,
    /// Whether a super hero has made itself small.
    pub ducking: bool,
    /// Whether it is braking hard.
    pub skidding: bool,
    /// Whether it is in water.
    pub swimming: bool,
    /// Ticks left of its last swimming stroke.
    pub stroke_ticks: u8,
    /// Whether it is holding a vine.
    pub climbing: bool,
    /// Its ride on a spring, if it is on one.
    pub spring: Option<Recoil>,
    /// Stomps since it last stood on anything.
    pub stomps: u8,
    /// When it last stomped.
    pub stomped_at: Option<u32>,
    /// When it last threw a fireball.
    pub threw_at: Option<u32>,
    /// When it last moved a block with its head.
    pub bumped_at: Option<u32>,
}

impl Hero {
    /// How long a swimming stroke lasts. During one, another works even on the way up.
    pub const STROKE_TICKS: u8 = 32;
}

/// A spring is sinking and rising under a hero.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Recoil {
    /// Until the hero is thrown.
    pub ticks_left: u8,
    /// Whether the throw will be the high one.
    pub is_boosted: bool,
}

impl Recoil {
    /// From landing to being thrown.
    pub const TICKS: u8 = 13;
}

/// The hero is two tiles tall, breaks bricks and survives a hit.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SuperMario;

/// The hero throws fireballs. It is never present without [`SuperMario`].
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FireMario;

/// The hero defeats enemies by touch.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Starman {
    /// When it wears off.
    pub until: u32,
}

/// The hero has just been hit, and cannot be again.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Protected {
    /// When it wears off.
    pub until: u32,
}

/// The hero is flickering between two forms, while the world is frozen.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Changing {
    /// Whether the change is one of size, and not only of colour.
    pub size: bool,
}

/// The hero is out of the player's hands: in a pipe, dying, in a bubble or celebrating.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Scripted;

/// The hero has been defeated.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dying;

/// The hero is floating back to the others.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bubbled {
    /// When it set off.
    pub since: u32,
}

/// A filter for the heroes who are not down. A life is lost when there are none.
pub type InPlay = (With<Hero>, Without<Dying>, Without<Bubbled>);

/// The enemy has wings, which the first stomp takes.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Winged;

/// The enemy is worth a tune of its own.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Boss;

/// The enemy bars the way until it has been stomped some times.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BossHealth {
    /// How many more.
    pub hearts: u8,
    /// Whether it can be stomped now.
    pub is_exposed: bool,
    /// When it woke, or last lost a heart.
    pub since: u32,
}
