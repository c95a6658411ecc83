//! What the pointer is on.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::input::{InputSet, Pointer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<UnderThePress>().add_systems(PreUpdate, note_the_press.after(InputSet::Route));
}

/// The nodes that were under the pointer when it last went down. Only those can be clicked.
#[derive(Resource, Default)]
pub struct UnderThePress(Vec<Entity>);

fn note_the_press(nodes: Query<Entity, With<Node>>, hits: HitTest, mut commands: Commands) {
    if hits.pointer.pressed {
        let under = nodes.iter().filter(|&node| hits.covers(node, hits.pointer.pressed_at));
        commands.insert_resource(UnderThePress(under.collect()));
    }
}

/// Nodes count as this much larger each way, which closes the gaps between the lines of a menu.
const SLACK: f32 = 1.0;

/// Compares the [`Pointer`] with nodes as they were last laid out.
#[derive(SystemParam)]
pub struct HitTest<'w, 's> {
    pub pointer: Res<'w, Pointer>,
    pressed: Res<'w, UnderThePress>,
    nodes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform, &'static InheritedVisibility)>,
}

impl HitTest<'_, '_> {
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

    /// Whether the pointer has just come up on a node that it went down on.
    pub fn is_clicked(&self, node: Entity) -> bool {
        self.pointer.released && self.is_over(node) && self.pressed.0.contains(&node)
    }
}
