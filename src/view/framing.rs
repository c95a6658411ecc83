//! What part of the area is shown.

use bevy::prelude::*;

use super::{AfterTick, InterpolatedPosition, ViewSet};
use crate::sim::stage::{Terrain, VIEW_HEIGHT, VIEW_WIDTH};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, |mut commands: Commands| {
        commands.spawn((Name::new("Camera"), Framing::default()));
    });
    app.add_systems(AfterTick, take_in_the_area.in_set(ViewSet::Mirror));
}

/// The camera: a rectangle of the area.
#[derive(Component, Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    /// Its top left corner.
    pub corner: InterpolatedPosition,
    /// Pixels of the area to each pixel of the view.
    pub zoom: f32,
    /// Whether a camera plugin looks after it. If none does, it takes in the whole area.
    pub is_directed: bool,
    /// The size of the view in its own pixels. In play it is always [`Self::VIEW`].
    pub view: Vec2,
}

impl Default for Framing {
    fn default() -> Self {
        Self { corner: InterpolatedPosition::default(), zoom: 1.0, is_directed: false, view: Self::VIEW }
    }
}

impl Framing {
    /// The size of the view itself.
    pub const VIEW: Vec2 = Vec2::new(VIEW_WIDTH as f32, VIEW_HEIGHT as f32);

    /// Its size in the area.
    pub fn size(&self) -> Vec2 {
        self.view * self.zoom
    }
}

fn take_in_the_area(terrain: Res<Terrain>, mut framing: Single<&mut Framing>) {
    if framing.is_directed {
        let now = framing.corner.now;
        framing.corner.advance(now);
    } else {
        let area = Vec2::new(terrain.width().whole() as f32, terrain.height().whole() as f32);
        framing.zoom = (area / Framing::VIEW).max_element().max(1.0);
        framing.corner = InterpolatedPosition::at((area - framing.size()) / 2.0);
    }
}
