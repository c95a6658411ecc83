//! Which noise each happening makes.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Score, ScoreCache};
use crate::sim::{Cue, Happening, TICKS_PER_SECOND};
use crate::view::{AfterTick, PlayEffect, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(AfterTick, (end_effects, play_cue_sounds).chain().in_set(ViewSet::Sound))
        .add_observer(start_effects);
}

/// An effect that is playing. It ends by the count of ticks, whether or not there is a device to play it on.
#[derive(Component, Debug, Clone)]
pub struct Effect {
    /// The name of a file in `assets/effects`.
    pub name: &'static str,
    /// Its notes.
    pub score: Arc<Score>,
    ticks_left: u32,
}

const fn effect_for(happening: Happening) -> Option<&'static str> {
    Some(match happening {
        Happening::Jump => "jump",
        Happening::SuperJump => "jump_super",
        Happening::Land => "land",
        Happening::Skid => "skid",
        Happening::Stomp => "stomp",
        Happening::Kick => "kick",
        Happening::Thud | Happening::Bump => "bump",
        Happening::Break => "break",
        Happening::Coin | Happening::CoinFromBlock => "coin",
        Happening::Sprout => "sprout",
        Happening::Grow => "grow",
        Happening::Shrink => "shrink",
        Happening::Star => "star",
        Happening::Life => "life",
        Happening::Throw => "throw",
        Happening::Burst => "burst",
        Happening::Pipe => "pipe",
        Happening::Checkpoint => "checkpoint",
        Happening::Pole => "pole",
        Happening::Tally => "tally",
        Happening::Hurry => "hurry",
        Happening::Cannon => "cannon",
        Happening::Flame => "flame",
        Happening::BossHit => "boss_hit",
        Happening::BossFall => "boss_fall",
        Happening::Collapse => "collapse",
        Happening::Axe => "valve",
        Happening::Stroke => "stroke",
        Happening::Splash => "splash",
        Happening::Spring => "spring",
        Happening::Vine => "vine",
        Happening::Token => "token",
        Happening::Warp => "warp",
        Happening::Snap => "snap",
        Happening::Firework => "firework",
        Happening::Hammer => "hammer",
        Happening::Egg => "egg",
        Happening::Leap => "leap",
        Happening::Lunge => "lunge",
        Happening::Blob => "blob",
        Happening::Quake => "quake",
        Happening::Crack => "rock",
        Happening::Charge => "charge",
        Happening::Stun => "stun",
        Happening::Gate => "gate",
        Happening::Bubble => "bubble",
        Happening::Pop => "pop",

        Happening::Points(_) | Happening::Vanish => return None,
    })
}

fn play_cue_sounds(mut cues: MessageReader<Cue>, mut commands: Commands) {
    // An effect starts once in a tick, however many things in a crowd ask for it.
    let names: std::collections::BTreeSet<_> = cues.read().filter_map(|cue| effect_for(cue.0)).collect();
    names.into_iter().for_each(|name| commands.trigger(PlayEffect(name)));
}

/// An effect that is already playing starts again.
fn start_effects(
    play: On<PlayEffect>,
    playing: Query<(Entity, &Effect)>,
    mut scores: ResMut<ScoreCache>,
    mut commands: Commands,
) -> Result {
    let PlayEffect(name) = *play;
    for (entity, _) in playing.iter().filter(|(_, effect)| effect.name == name) {
        commands.entity(entity).despawn();
    }
    let score = scores.get("effects", name)?;
    let ticks_left = (score.seconds * f64::from(TICKS_PER_SECOND)) as u32 + TICKS_PER_SECOND / 4;
    commands.spawn((Name::new(name), Effect { name, score, ticks_left }));
    Ok(())
}

fn end_effects(mut effects: Query<(Entity, &mut Effect)>, mut commands: Commands) {
    for (entity, mut effect) in &mut effects {
        effect.ticks_left -= 1;
        if effect.ticks_left == 0 {
            commands.entity(entity).despawn();
        }
    }
}
