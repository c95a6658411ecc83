//! The parts of Bevy that the game uses.
//!
//! `DefaultPlugins` works too, but it brings a text engine and 3D lights, which are a tenth of the download and some of
//! every frame. The game writes in a pixel font of its own.

use std::num::NonZeroU32;

use bevy::app::{HierarchyPropagatePlugin, PluginGroupBuilder, PropagateSet};
use bevy::asset::AssetMetaCheck;
use bevy::camera::CameraUpdateSystems;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::ui::{ComputedStackIndex, UiStack, UiSystems, update};
use bevy::window::WindowResolution;

use crate::sim::stage::{VIEW_HEIGHT, VIEW_WIDTH};

const FIRST_SCALE: u32 = 3;

/// What [`GamePlugins`](super::GamePlugins) needs under it.
pub struct EnginePlugins;

impl PluginGroup for EnginePlugins {
    fn build(self) -> PluginGroupBuilder {
        let window = Window {
            title: "Super Plumber".into(),
            name: Some("super-plumber".into()),
            resolution: WindowResolution::new(VIEW_WIDTH as u32 * FIRST_SCALE, VIEW_HEIGHT as u32 * FIRST_SCALE),
            desired_maximum_frame_latency: Some(NonZeroU32::MIN),
            canvas: Some("#game".into()),
            fit_canvas_to_parent: true,
            // The page stops the game's own keys from scrolling it, and leaves the browser its shortcuts.
            prevent_default_event_handling: false,
            ..default()
        };
        // A browser's console is out of the way, so it also gets what `RUST_LOG=super_plumber=info` shows in a terminal.
        let filter = if cfg!(target_family = "wasm") { "super_plumber=info" } else { "" };
        let group = PluginGroupBuilder::start::<Self>()
            .add(bevy::app::PanicHandlerPlugin)
            .add(LogPlugin { level: Level::ERROR, filter: filter.into(), ..default() })
            .add(TaskPoolPlugin::default())
            .add(bevy::diagnostic::FrameCountPlugin)
            .add(bevy::time::TimePlugin)
            .add(TransformPlugin)
            .add(bevy::input::InputPlugin)
            .add(WindowPlugin { primary_window: Some(window), ..default() })
            .add(bevy::a11y::AccessibilityPlugin)
            .add(AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() })
            .add(bevy::winit::WinitPlugin::default())
            .add(bevy::render::RenderPlugin::default())
            .add(ImagePlugin::default_nearest())
            .add(bevy::mesh::MeshPlugin)
            .add(bevy::camera::CameraPlugin)
            .add(bevy::core_pipeline::CorePipelinePlugin)
            .add(bevy::sprite_render::SpriteRenderPlugin)
            .add(layout_without_text)
            .add(bevy::ui_render::UiRenderPlugin)
            .add(bevy::gilrs::GilrsPlugin)
            .add(bevy::state::app::StatesPlugin);
        #[cfg(any(unix, windows))]
        let group = group.add(bevy::app::TerminalCtrlCHandlerPlugin);
        #[cfg(feature = "sound")]
        let group = group.add(bevy::audio::AudioPlugin::default());
        group
    }
}

/// Those of `UiPlugin`'s systems that lay out boxes and pictures.
fn layout_without_text(app: &mut App) {
    use UiSystems::*;

    app.init_resource::<bevy::ui::ui_surface::UiSurface>().init_resource::<UiScale>().init_resource::<UiStack>();
    app.init_resource::<bevy::text::FontCx>();
    app.configure_sets(PostUpdate, (CameraUpdateSystems, Prepare, Propagate, Content, Layout, PostLayout).chain());
    hand_down::<ComputedUiTargetCamera>(app);
    hand_down::<ComputedUiRenderTargetInfo>(app);
    app.add_systems(
        PostUpdate,
        (
            update::propagate_ui_target_cameras.in_set(Prepare),
            bevy::ui::widget::update_image_content_size_system.in_set(Content),
            bevy::ui::ui_layout_system.in_set(Layout),
            stack_nodes.in_set(PostLayout),
        ),
    );
}

fn hand_down<C: Component + Clone + PartialEq>(app: &mut App) {
    app.configure_sets(PostUpdate, PropagateSet::<C>::default().in_set(UiSystems::Propagate));
    app.add_plugins(HierarchyPropagatePlugin::<C>::new(PostUpdate));
}

/// Roots are drawn in the order of their `GlobalZIndex`, and children over their parents. Bevy keeps its own version private.
fn stack_nodes(
    roots: Query<(Entity, Option<&GlobalZIndex>), (With<Node>, Without<ChildOf>)>,
    children: Query<&Children>,
    mut indices: Query<&mut ComputedStackIndex>,
) {
    let mut roots: Vec<_> = roots.iter().map(|(root, z)| (z.map_or(0, |z| z.0), root)).collect();
    roots.sort_by_key(|(z, _)| *z);
    let nodes =
        roots.into_iter().flat_map(|(_, root)| [root].into_iter().chain(children.iter_descendants_depth_first(root)));
    for (index, node) in (0..).zip(nodes) {
        indices.get_mut(node).into_iter().for_each(|mut old| _ = old.set_if_neq(ComputedStackIndex(index)));
    }
}
