//! Draws the view with Bevy's renderer: first on a 426x240 canvas, and then that on the window.

mod backdrop;
mod canvas;
mod drawing;
mod letters;
mod sprites;
mod texture_cache;
mod tilemap;

use bevy::prelude::*;

pub use canvas::{Canvas, FitCanvas, WINDOW_LAYER};
pub use drawing::{Blend, Draw};
use drawing::{DrawArea, ThemeEntity, in_world, z_of};
use texture_cache::RebuildBackdrop;
pub use texture_cache::{Scene, TextureCache};

use crate::sim::Attempt;
use crate::sim::stage::Terrain;
use crate::view::Framing;

/// Turns figures into sprites and the terrain into tilemaps, in front of the theme's backdrop.
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Blend>().configure_sets(Update, Draw.run_if(resource_exists::<Attempt>));
        app.add_plugins((texture_cache::plugin, canvas::plugin, sprites::plugin, tilemap::plugin, backdrop::plugin));
        app.add_systems(Update, rebuild_backdrop.in_set(Draw).before(DrawArea))
            .configure_sets(Update, DrawArea.in_set(Draw));
    }
}

/// They serve from one attempt and area to the next, for as long as the theme and the size of the view are the same.
fn rebuild_backdrop(
    (attempt, terrain): (Res<Attempt>, Res<Terrain>),
    theme_entities: Query<Entity, With<ThemeEntity>>,
    framing: Single<&Framing>,
    (mut textures, mut images): (ResMut<TextureCache>, ResMut<Assets<Image>>),
    mut built_for: Local<(Vec2, UVec2)>,
    mut commands: Commands,
) -> Result {
    let is_new = textures.set_theme(&attempt.level.areas[terrain.area() as usize].theme, &mut images)?;
    let sizes = (framing.size(), tilemap::size_for(&framing, &terrain));
    if std::mem::replace(&mut *built_for, sizes) != sizes || is_new {
        theme_entities.iter().for_each(|entity| commands.entity(entity).despawn());
        commands.trigger(RebuildBackdrop(textures.scene().ok_or("a theme has been set")?.clone()));
    }
    Ok(())
}
