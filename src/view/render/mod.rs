//! Draws the view with Bevy's renderer: first on a 426x240 canvas, and then that on the window.

mod backdrop;
mod canvas;
mod drawing;
mod gallery;
mod letters;
mod sprites;
mod tilemap;

use bevy::prelude::*;

pub use canvas::{Canvas, FitCanvas, WINDOW_LAYER};
pub use drawing::{Blend, Draw};
use drawing::{DrawArea, Dressing, in_world, z_of};
use gallery::Redress;
pub use gallery::{Gallery, Scene};

use crate::sim::Attempt;
use crate::sim::stage::Terrain;
use crate::view::Framing;

/// Turns figures into sprites and the terrain into tilemaps, in front of the theme's backdrop.
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Blend>().configure_sets(Update, Draw.run_if(resource_exists::<Attempt>));
        app.add_plugins((gallery::plugin, canvas::plugin, sprites::plugin, tilemap::plugin, backdrop::plugin));
        app.add_systems(Update, redress.in_set(Draw).before(DrawArea)).configure_sets(Update, DrawArea.in_set(Draw));
    }
}

/// They serve from one attempt and area to the next, for as long as the theme and the size of the view are the same.
fn redress(
    (attempt, terrain): (Res<Attempt>, Res<Terrain>),
    dressing: Query<Entity, With<Dressing>>,
    framing: Single<&Framing>,
    (mut gallery, mut images): (ResMut<Gallery>, ResMut<Assets<Image>>),
    mut dressed_for: Local<(Vec2, UVec2)>,
    mut commands: Commands,
) -> Result {
    let is_new = gallery.set_theme(&attempt.level.areas[terrain.area() as usize].theme, &mut images)?;
    let sizes = (framing.size(), tilemap::size_for(&framing, &terrain));
    if std::mem::replace(&mut *dressed_for, sizes) != sizes || is_new {
        dressing.iter().for_each(|entity| commands.entity(entity).despawn());
        commands.trigger(Redress(gallery.scene().ok_or("a theme has been set")?.clone()));
    }
    Ok(())
}
