//! The mouse or one finger, as menus see it.

use bevy::prelude::*;

use super::InputSet;
use super::touch::TouchControls;
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Canvas>().add_message::<CursorMoved>();
    app.add_systems(PreUpdate, follow.in_set(InputSet::Deal));
}

/// Where the mouse is, or the first finger that is not on the touch controls.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Pointer {
    /// In pixels of the canvas.
    pub at: Vec2,
    /// Where it was when it last went down.
    pub pressed_at: Vec2,
    /// Whether it moved in this frame.
    pub moved: bool,
    /// Whether it is down.
    pub is_down: bool,
    /// Whether it went down in this frame.
    pub pressed: bool,
    /// Whether it came up in this frame.
    pub released: bool,
    /// Whether it is a finger.
    pub is_finger: bool,
    finger: Option<u64>,
}

fn follow(
    mut cursor: MessageReader<CursorMoved>,
    (mouse, touches): (Res<ButtonInput<MouseButton>>, Res<Touches>),
    (controls, canvas): (Res<TouchControls>, Res<Canvas>),
    mut pointer: ResMut<Pointer>,
) {
    let before = pointer.at;
    let left = MouseButton::Left;
    (pointer.pressed, pointer.released) = (mouse.just_pressed(left), mouse.just_released(left));
    pointer.is_down = mouse.pressed(left);
    if let Some(moved) = cursor.read().last() {
        (pointer.at, pointer.is_finger) = (canvas.pixel_at(moved.position), false);
    }
    if pointer.pressed {
        pointer.pressed_at = pointer.at;
    }

    let fresh = touches.iter_just_pressed().filter(|touch| !controls.holds(touch.id())).min_by_key(|touch| touch.id());
    if let Some(touch) = fresh.filter(|_| pointer.finger.is_none()) {
        (pointer.finger, pointer.pressed, pointer.is_finger) = (Some(touch.id()), true, true);
        pointer.pressed_at = canvas.pixel_at(touch.start_position());
    }
    if let Some(id) = pointer.finger {
        let (held, lifted) = (touches.get_pressed(id), touches.get_released(id));
        pointer.at = held.or(lifted).map_or(pointer.at, |touch| canvas.pixel_at(touch.position()));
        (pointer.is_down, pointer.released) = (held.is_some(), held.is_none() && lifted.is_some());
        pointer.finger = held.map(|_| id);
    }
    pointer.moved = pointer.at != before;
}
