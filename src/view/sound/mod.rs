//! Music and effects. What should be heard is decided here, as entities; `speaker` is what makes it heard.

mod effects;
mod mixer;
mod music;
mod score;
#[cfg(feature = "window")]
pub mod speaker;
mod synth;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;

pub use effects::Effect;
pub use mixer::Mixer;
pub use music::Music;
pub use score::Score;
pub use synth::SAMPLE_RATE;

use super::AssetsChanged;
use crate::assets::AssetError;

/// Keeps a [`Music`] entity up to date, and spawns an [`Effect`] for everything that makes a noise.
pub struct SoundPlugin;

impl Plugin for SoundPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<ScoreCache>().add_plugins((music::plugin, effects::plugin));
        app.add_observer(|_: On<AssetsChanged>, mut scores: ResMut<ScoreCache>| scores.0.clear());
    }
}

/// Reads scores as they are first asked for.
#[derive(Resource, Default)]
struct ScoreCache(HashMap<String, Arc<Score>>);

impl ScoreCache {
    fn get(&mut self, folder: &str, name: &str) -> Result<Arc<Score>, AssetError> {
        let path = format!("{folder}/{name}");
        if !self.0.contains_key(&path) {
            self.0.insert(path.clone(), Score::load(&path)?.into());
        }
        Ok(self.0[&path].clone())
    }
}
