//! What the parts of the renderer share: their sets and their coordinates.

use crate::sim::Depth;
use bevy::prelude::*;

/// How far this frame is from the tick before last to the last, from 0 to 1.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Blend(pub f32);

/// The systems of `Update` that draw. Whatever changes the simulation goes before it.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct DrawArea;

/// The entity is a tilemap or a part of the backdrop.
#[derive(Component)]
pub(super) struct ThemeEntity;

pub(super) fn z_of(depth: Depth) -> f32 {
    f32::from(depth as u8) * 10.0
}

/// A place in the area, where y grows downward, as a place in Bevy's world.
pub(super) fn in_world(place: Vec2, z: f32) -> Vec3 {
    Vec3::new(place.x, -place.y, z)
}
