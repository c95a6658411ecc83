//! Score, coins and lives.

use serde::{Deserialize, Serialize};

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_resource::<Tally>("tally").add_observer(carry_over).add_observer(pay_awards);
}

const COIN_POINTS: u32 = 200;
const COINS_FOR_A_LIFE: u8 = 100;
const MOST_LIVES: u8 = 99;

/// What the players have earned between them.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    /// Points.
    pub score: u32,
    /// Coins toward the next life.
    pub coins: u8,
    /// Lives, the present one included.
    pub lives: u8,
}

impl Default for Tally {
    fn default() -> Self {
        Self { score: 0, coins: 0, lives: 3 }
    }
}

fn carry_over(_: On<Begun>, attempt: Res<Attempt>, mut tally: ResMut<Tally>) {
    *tally = attempt.setup.tally;
}

fn pay_awards(award: On<Award>, mut tally: ResMut<Tally>, mut commands: Commands) {
    let Award(reward, at) = *award;
    let points = match reward {
        Reward::Points(points) => {
            commands.cue(Happening::Points(points), at);
            points
        }
        Reward::QuietPoints(points) => points,
        Reward::Coin => {
            tally.coins = tally.coins.saturating_add(1);
            if tally.coins >= COINS_FOR_A_LIFE {
                tally.coins = 0;
                commands.trigger(Award(Reward::Life, at));
            }
            COIN_POINTS
        }
        Reward::Life => {
            tally.lives = tally.lives.saturating_add(1).min(MOST_LIVES);
            commands.cue(Happening::Life, at);
            0
        }
    };
    tally.score = tally.score.saturating_add(points);
}
