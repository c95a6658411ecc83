//! The two cameras: one draws the game on a small canvas, and one fits the canvas to the window.

use bevy::asset::embedded_asset;
use bevy::camera::RenderTarget;
use bevy::camera::visibility::RenderLayers;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::{Blend, Draw, TextureCache, in_world};
use crate::view::Framing;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "sharp.wgsl");
    app.add_plugins(Material2dPlugin::<SharpScaling>::default());
    app.init_resource::<Canvas>()
        .add_systems(Startup, set_up_cameras)
        .add_systems(Update, ((fit, resize).chain().in_set(FitCanvas).before(Draw), aim.in_set(Draw)));
}

/// What is on this layer is drawn on the window itself, in its logical pixels. [`Canvas::in_window`] places it.
pub const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

/// A roomy canvas has at least this many pixels, if the window allows.
const ROOMY: Vec2 = Vec2::new(600.0, 330.0);

/// The system of `Update` that fits the [`Canvas`] to the window.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct FitCanvas;

/// How the canvas is fitted to the window.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Canvas {
    /// Whether each of its pixels covers a whole number of the display's.
    pub is_whole: bool,
    /// Whether it is to be as high as the window, with more rows of pixels than the view has.
    pub is_tall: bool,
    /// Whether it is to fill the window, with as many pixels as are still easy to read. The editor's does.
    pub is_roomy: bool,
    /// In its own pixels.
    pub size: Vec2,
    /// The window's size, in logical pixels.
    pub window: Vec2,
    /// Its top left corner in the window, and the size of one of its pixels there.
    corner: Vec2,
    scale: f32,
}

impl Default for Canvas {
    fn default() -> Self {
        Self {
            is_whole: false,
            is_tall: false,
            is_roomy: false,
            size: Framing::VIEW,
            window: Framing::VIEW,
            corner: Vec2::ZERO,
            scale: 1.0,
        }
    }
}

impl Canvas {
    /// Fits it to a window of this many physical pixels, and this many of those to a logical one.
    pub fn fit(&mut self, physical: Vec2, density: f32) {
        let room = (physical / Framing::VIEW).min_element().max(f32::EPSILON);
        let scale = if self.is_whole && room >= 1.0 { room.floor() } else { room };
        let roomy = (physical / ROOMY).min_element().floor().max(density.round()).max(1.0);
        let (scale, size) =
            if self.is_roomy { (roomy, (physical / roomy).floor().max(Vec2::ONE)) } else { (scale, Framing::VIEW) };
        let size = if self.is_tall { size.with_y((physical.y / scale / 2.0).floor().max(1.0) * 2.0) } else { size };
        self.size = size;
        // An upright window has room for thumbs below.
        let above = if physical.y > physical.x { 0.25 } else { 0.5 };
        let corner = ((physical - size * scale) * Vec2::new(0.5, above)).round();
        (self.window, self.corner, self.scale) = (physical / density, corner / density, scale / density);
    }

    /// The size of one of its pixels, in the window's logical pixels.
    pub const fn scale(&self) -> f32 {
        self.scale
    }

    /// The place on the canvas that is at a place in the window.
    pub fn pixel_at(&self, in_window: Vec2) -> Vec2 {
        (in_window - self.corner) / self.scale
    }

    /// The place in the window that shows a place on the canvas.
    pub fn place_of(&self, pixel: Vec2) -> Vec2 {
        self.corner + pixel * self.scale
    }

    /// The translation that puts something on the [`WINDOW_LAYER`] at a place in the window.
    pub fn in_window(&self, place: Vec2, z: f32) -> Vec3 {
        in_world(place - self.window / 2.0, z)
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct SharpScaling {
    #[texture(0)]
    #[sampler(1)]
    canvas: Handle<Image>,
}

impl Material2d for SharpScaling {
    fn fragment_shader() -> ShaderRef {
        "embedded://super_plumber/view/render/sharp.wgsl".into()
    }
}

fn set_up_cameras(
    framing: Single<Entity, With<Framing>>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<SharpScaling>>,
    textures: Res<TextureCache>,
    mut commands: Commands,
) {
    let canvas = images.add(blank_canvas(Framing::VIEW.as_uvec2()));
    let plain = |order| {
        let camera = Camera { order, clear_color: textures.colour("ink").into(), ..default() };
        (Camera2d, camera, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
    };
    commands.entity(*framing).insert((plain(-1), RenderTarget::from(canvas.clone()), IsDefaultUiCamera));

    commands.spawn((Name::new("Window camera"), plain(0), WINDOW_LAYER));
    let picture = (Mesh2d(meshes.add(Rectangle::default())), MeshMaterial2d(materials.add(SharpScaling { canvas })));
    commands.spawn((Name::new("Canvas"), picture, WINDOW_LAYER));
}

fn fit(
    window: Single<&Window>,
    mut canvas: ResMut<Canvas>,
    mut picture: Single<&mut Transform, With<MeshMaterial2d<SharpScaling>>>,
) {
    canvas.fit(window.physical_size().as_vec2(), window.scale_factor());
    let size = canvas.size * canvas.scale;
    let middle = canvas.in_window(canvas.corner + size / 2.0, 0.0);
    picture.set_if_neq(Transform::from_translation(middle).with_scale(size.extend(1.0)));
}

fn resize(
    picture: Single<&MeshMaterial2d<SharpScaling>>,
    canvas: Res<Canvas>,
    (mut materials, mut images): (ResMut<Assets<SharpScaling>>, ResMut<Assets<Image>>),
) {
    let size = canvas.size.as_uvec2();
    let Some(sharp) = materials.get(*picture).cloned() else { return };
    if images.get(&sharp.canvas).is_some_and(|image| image.size() != size) {
        // The material is replaced too, or it would go on showing the old texture.
        _ = images.insert(&sharp.canvas, blank_canvas(size));
        _ = materials.insert(*picture, sharp);
    }
}

fn blank_canvas(size: UVec2) -> Image {
    Image {
        sampler: ImageSampler::linear(),
        ..Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None)
    }
}

fn aim(camera: Single<(&Framing, &mut Transform)>, blend: Res<Blend>) {
    let (framing, mut transform) = camera.into_inner();
    transform.translation = in_world(framing.corner.blend(blend.0) + framing.size() / 2.0, 0.0);
    transform.scale = Vec3::new(framing.zoom, framing.zoom, 1.0);
}
