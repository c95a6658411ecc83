//! The two cameras: one draws the game on a small canvas, and one fits the canvas to the window.

use bevy::asset::embedded_asset;
use bevy::camera::visibility::RenderLayers;
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{Material2d, Material2dPlugin};

use super::{Blend, Draw, in_world};
use crate::view::Framing;

pub(super) fn plugin(app: &mut App) {
    embedded_asset!(app, "sharp.wgsl");
    app.add_plugins(Material2dPlugin::<Sharp>::default());
    app.add_systems(Startup, set_up_cameras).add_systems(Update, aim.in_set(Draw));
}

const WINDOW_LAYER: RenderLayers = RenderLayers::layer(1);

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct Sharp {
    #[texture(0)]
    #[sampler(1)]
    canvas: Handle<Image>,
}

impl Material2d for Sharp {
    fn fragment_shader() -> ShaderRef {
        "embedded://super_plumber/view/render/sharp.wgsl".into()
    }
}

fn set_up_cameras(
    framing: Single<Entity, With<Framing>>,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<Sharp>>,
    mut commands: Commands,
) {
    let Vec2 { x: width, y: height } = Framing::VIEW;
    let target = Image::new_target_texture(width as u32, height as u32, TextureFormat::Rgba8UnormSrgb, None);
    let canvas = images.add(Image { sampler: ImageSampler::linear(), ..target });
    let plain = |order| {
        let camera = Camera { order, clear_color: Color::BLACK.into(), ..default() };
        (Camera2d, camera, Msaa::Off, Tonemapping::None, DebandDither::Disabled)
    };
    commands.entity(*framing).insert((plain(-1), RenderTarget::from(canvas.clone()), IsDefaultUiCamera));

    let scaling_mode = ScalingMode::AutoMin { min_width: width, min_height: height };
    let fit = Projection::from(OrthographicProjection { scaling_mode, ..OrthographicProjection::default_2d() });
    commands.spawn((Name::new("Window camera"), plain(0), fit, WINDOW_LAYER));
    let picture = (Mesh2d(meshes.add(Rectangle::new(width, height))), MeshMaterial2d(materials.add(Sharp { canvas })));
    commands.spawn((Name::new("Canvas"), picture, WINDOW_LAYER));
}

fn aim(camera: Single<(&Framing, &mut Transform)>, blend: Res<Blend>) {
    let (framing, mut transform) = camera.into_inner();
    transform.translation = in_world(framing.corner.blend(blend.0) + framing.size() / 2.0, 0.0);
    transform.scale = Vec3::new(framing.zoom, framing.zoom, 1.0);
}
