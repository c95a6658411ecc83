//! Those of `UiPlugin`'s systems that lay out boxes and pictures.

use bevy::app::{HierarchyPropagatePlugin, PropagateSet};
use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;
use bevy::ui::{ComputedStackIndex, UiStack, UiSystems, update};

pub(super) fn plugin(app: &mut App) {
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
