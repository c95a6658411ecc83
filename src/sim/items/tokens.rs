//! The hidden tokens. Finding one changes nothing else, so a replay holds whether or not its level has them.

use serde::{Deserialize, Serialize};

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Token>("token").register_state_resource::<Tokens>("tokens");
    app.add_observer(spawn_tokens).add_observer(collect);
}

/// A token that has yet to be taken, with its number in the level, from 0.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token(pub usize);

/// Which of a level's tokens have been found. As a resource, those of this attempt.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tokens(pub [bool; crate::level::limits::TOKENS]);

impl Tokens {
    /// The tokens that either of two sets has.
    pub fn union(self, other: Self) -> Self {
        Self(std::array::from_fn(|number| self.0[number] || other.0[number]))
    }

    /// How many.
    pub fn count(self) -> usize {
        self.0.iter().filter(|found| **found).count()
    }
}

fn spawn_tokens(woke: On<Woke>, attempt: Res<Attempt>, terrain: Res<Terrain>, mut commands: Commands) {
    if let Object::Token { at } = woke.object
        && let Some(number) = attempt.level.tokens().position(|spot| spot == terrain.spot(at))
    {
        let shape = Hitbox::new(8, 0, 18).is(Kinds::PRIZE);
        commands.spawn((woke.bundle(), Token(number), shape, Look::new("items", "token")));
    }
}

fn collect(
    touch: On<Touch, Hero>,
    tokens: Query<(&Token, &Position)>,
    mut found: ResMut<Tokens>,
    mut commands: Commands,
) {
    if let Ok((token, &position)) = tokens.get(touch.other)
        && let Some(found) = found.0.get_mut(token.0)
    {
        *found = true;
        commands.entity(touch.other).despawn();
        commands.cue(Happening::Token, position);
    }
}
