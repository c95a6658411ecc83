//! Draws the view with Bevy's renderer: first on a 426x240 canvas, and then that on the window.

mod backdrop;
mod canvas;
mod gallery;
mod sprites;
mod tilemap;

use bevy::prelude::*;

pub use canvas::{Canvas, WINDOW_LAYER};
pub use gallery::Gallery;

use crate::sim::stage::Terrain;
use crate::sim::{Attempt, Depth};

/// Turns figures into sprites and the terrain into tilemaps, in front of the theme's backdrop.
pub struct RenderPlugin;

impl Plugin for RenderPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Blend>().configure_sets(Update, Draw.run_if(resource_exists::<Attempt>));
        app.add_plugins((gallery::plugin, canvas::plugin, sprites::plugin, tilemap::plugin, backdrop::plugin));
        app.add_systems(Update, notice_new_areas.in_set(Draw).before(DrawArea))
            .configure_sets(Update, DrawArea.in_set(Draw));
    }
}

/// How far this frame is from the tick before last to the last, from 0 to 1.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Blend(pub f32);

/// The systems of `Update` that draw. Whatever changes the simulation goes before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct DrawArea;

/// Another area is to be shown. Whatever was [`Dressing`] for the last has gone.
#[derive(Event)]
struct AreaShown;

/// The entity belongs to the area being shown.
#[derive(Component)]
struct Dressing;

fn notice_new_areas(
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    dressing: Query<Entity, With<Dressing>>,
    mut gallery: ResMut<Gallery>,
    mut shown: Local<Option<(u32, u32)>>,
    mut commands: Commands,
) {
    let wanted = Some((terrain.area(), gallery.edition()));
    if std::mem::replace(&mut *shown, wanted) != wanted || attempt.is_changed() {
        dressing.iter().for_each(|entity| commands.entity(entity).despawn());
        gallery.set_theme(&attempt.level.areas[terrain.area() as usize].theme);
        commands.trigger(AreaShown);
    }
}

fn z_of(depth: Depth) -> f32 {
    f32::from(depth as u8) * 10.0
}

/// A place in the area, where y grows downward, as a place in Bevy's world.
fn in_world(place: Vec2, z: f32) -> Vec3 {
    Vec3::new(place.x, -place.y, z)
}
