//! Shows changes to art and sound while the game runs. Levels are read again whenever a game starts.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::assets;
use crate::view::AssetsChanged;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, start_watching).add_systems(First, announce_changes);
}

#[derive(Resource)]
struct Watch {
    changed: Arc<AtomicBool>,
    _watcher: RecommendedWatcher,
}

fn start_watching(mut commands: Commands) -> Result {
    let changed = Arc::new(AtomicBool::new(false));
    let flag = changed.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
        flag.fetch_or(event.is_ok_and(|event| !event.kind.is_access()), Ordering::Relaxed);
    })?;
    watcher.watch(Path::new(assets::FOLDER), RecursiveMode::Recursive)?;
    commands.insert_resource(Watch { changed, _watcher: watcher });
    Ok(())
}

fn announce_changes(watch: If<Res<Watch>>, mut commands: Commands) {
    if watch.changed.swap(false, Ordering::Relaxed) {
        commands.trigger(AssetsChanged);
    }
}
