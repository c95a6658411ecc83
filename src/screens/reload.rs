//! Plays the new version of a level's file whenever that changes, for those who make levels in a text editor.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::common_conditions::on_real_timer;

use super::states::Screen;
use crate::level::Level;
use crate::platform::Notice;
use crate::play::{LostAttempts, Session};
use crate::progress::{Journey, WatchedFile};
use crate::sim::stage::Terrain;
use crate::sim::{InPlay, Position, Setup};

pub(super) fn plugin(app: &mut App) {
    let is_playing = in_state(Screen::Play).or_else(in_state(Screen::Card)).or_else(in_state(Screen::Clear));
    app.add_systems(Update, reload.run_if(is_playing.and_then(on_real_timer(Duration::from_millis(200)))));
}

/// The heroes stay where they are, unless that is no longer a place to be.
fn reload(world: &mut World) {
    let Some(before) = world.resource::<Journey>().file.clone() else { return };
    let now = WatchedFile::new(before.0);
    if now.1 == before.1 || now.1.is_none() {
        return;
    }
    let read = Level::open(&now.0);
    world.resource_mut::<Journey>().file = Some(now);
    let level = match read {
        Ok(level) => level,
        Err(error) => return world.trigger(Notice(format!("Still the old version: {error}"))),
    };

    let feet = world.query_filtered::<&Position, InPlay>().iter(world).next().copied();
    let here = feet.map(|feet| world.resource::<Terrain>().spot(feet.cell())).filter(|spot| {
        let tiles = level.areas.get(spot.area as usize).map(|area| &area.tiles);
        tiles.is_some_and(|tiles| tiles.contains(spot.cell) && !tiles.get(spot.cell).is_solid())
    });
    let here = here.filter(|_| *world.resource::<State<Screen>>() == Screen::Play);
    let mut journey = world.resource_mut::<Journey>();
    journey.replace_level(level.into());
    let (level, setup) = (journey.level().clone(), Setup { checkpoint: here, ..journey.setup.clone() });
    world.resource_mut::<LostAttempts>().clear();
    Session::begin(world, level, setup, []);
    world.resource_mut::<Session>().tampered = here.is_some();
    world.trigger(Notice("The level is reloaded.".into()));
}
