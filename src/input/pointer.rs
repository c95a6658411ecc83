//! The mouse or one finger, as menus see it.

use std::time::Duration;

use bevy::prelude::*;

use super::InputSet;
use super::touch::TouchControls;
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pointer>().init_resource::<Canvas>().add_message::<CursorMoved>();
    app.add_systems(PreUpdate, follow.in_set(InputSet::Route));
}

/// A press this soon after a click, and within this many of the window's pixels of it, makes it a double click.
const DOUBLE_CLICK: (Duration, f32) = (Duration::from_millis(500), 12.0);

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
    /// Whether the present press counts for nothing.
    is_void: bool,
    /// When and where in the window it last came up, and whether a double click there is to be ignored.
    last_click: (Duration, Vec2, bool),
    in_window: Vec2,
}

impl Pointer {
    /// Makes the present press count for nothing, because what was under it has gone.
    pub const fn cancel(&mut self) {
        (self.is_void, self.is_down, self.pressed, self.released) = (true, false, false, false);
    }

    /// Ignores the second half of a double click, because the first has put something else under the pointer.
    pub const fn ignore_a_double_click(&mut self) {
        self.last_click.2 = true;
    }
}

fn follow(
    mut cursor: MessageReader<CursorMoved>,
    (mouse, touches): (Res<ButtonInput<MouseButton>>, Res<Touches>),
    (controls, canvas, time): (Res<TouchControls>, Res<Canvas>, Res<Time<Real>>),
    mut pointer: ResMut<Pointer>,
) {
    let before = pointer.in_window;
    let left = MouseButton::Left;
    (pointer.pressed, pointer.released) = (mouse.just_pressed(left), mouse.just_released(left));
    pointer.is_down = mouse.pressed(left);
    if let Some(moved) = cursor.read().last() {
        (pointer.in_window, pointer.is_finger) = (moved.position, false);
    }
    pointer.at = canvas.pixel_at(pointer.in_window);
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
        pointer.in_window = held.or(lifted).map_or(pointer.in_window, |touch| touch.position());
        pointer.at = canvas.pixel_at(pointer.in_window);
        (pointer.is_down, pointer.released) = (held.is_some(), held.is_none() && lifted.is_some());
        pointer.finger = held.map(|_| id);
    }
    pointer.moved = pointer.in_window != before;
    let (clicked_at, place, is_ignored) = pointer.last_click;
    if pointer.pressed {
        let is_double =
            time.elapsed() < clicked_at + DOUBLE_CLICK.0 && place.distance(pointer.in_window) < DOUBLE_CLICK.1;
        pointer.is_void = is_double && is_ignored;
    }
    if pointer.is_void {
        pointer.cancel();
    } else if pointer.released {
        pointer.last_click = (time.elapsed(), pointer.in_window, false);
    }
}
