//! What the pointer is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::input::Pointer;

/// Nodes count as this much larger each way, which closes the gaps between the lines of a menu.
const SLACK: f32 = 1.0;

/// Compares the [`Pointer`] with nodes as they were last laid out.
#[derive(SystemParam)]
pub struct Hits<'w, 's> {
    pub pointer: Res<'w, Pointer>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, &'static InheritedVisibility)>,
}

impl Hits<'_, '_> {
    /// Where a node is on the canvas, if it is to be seen.
    pub fn rect_of(&self, node: Entity) -> Option<Rect> {
        let (node, place, _) = self.nodes.get(node).ok().filter(|(node, _, seen)| seen.get() && !node.is_empty())?;
        Some(Rect::from_center_size(place.translation, node.size()))
    }

    pub fn covers(&self, node: Entity, pixel: Vec2) -> bool {
        self.rect_of(node).is_some_and(|rect| rect.inflate(SLACK).contains(pixel))
    }

    pub fn is_over(&self, node: Entity) -> bool {
        self.covers(node, self.pointer.at)
    }

    /// Whether the pointer has just come up on a node. A finger may slide there, but the mouse went down on it too.
    pub fn is_clicked(&self, node: Entity) -> bool {
        let Pointer { released, is_finger, pressed_at, .. } = *self.pointer;
        released && self.is_over(node) && (is_finger || self.covers(node, pressed_at))
    }
}
