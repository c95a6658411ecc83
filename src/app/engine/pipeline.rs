//! The 2D half of `CorePipelinePlugin`.

use std::path::PathBuf;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::{FullscreenShader, blit, core_2d, schedule, tonemapping, upscaling};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::allocator::MeshAllocatorSettings;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::slab_allocator::SlabAllocatorSettings;

/// Where [`FullscreenShader`] looks for its source.
const SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub(super) fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(PathBuf::new(), SHADER.as_ref(), include_bytes!("triangle.wgsl"));
    app.add_plugins((
        core_2d::Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let steps =
            (schedule::camera_driver.in_set(RenderGraphSystems::Render), submit.in_set(RenderGraphSystems::Submit));
        // There is only one mesh, and a slab to share would take ten megabytes.
        let slab_allocator_settings = SlabAllocatorSettings { large_threshold: 0, ..default() };
        let meshes = MeshAllocatorSettings { slab_allocator_settings, ..default() };
        renderer.insert_resource(meshes).init_resource::<FullscreenShader>().add_systems(RenderGraph, steps);
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
