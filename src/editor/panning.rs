//! Moving the editor's view with keys, the wheel and drags.

use bevy::input::mouse::{AccumulatedMouseScroll, MouseScrollUnit};
use bevy::prelude::*;

use super::dialogs::{Dialog, Typing};
use super::tool_state::{Tool, ToolState};
use super::viewport::Viewport;
use super::{Editing, Editor};
use crate::input::Pointer;
use crate::level::{Cell, Spot};
use crate::screens::Screen;
use crate::view::render::{Canvas, FitCanvas};

pub(super) fn plugin(app: &mut App) {
    let is_free = not(resource_exists::<Dialog>).and_then(not(resource_exists::<Typing>));
    app.add_systems(Update, pan.run_if(is_free).after(FitCanvas).before(Editing::Act).run_if(in_state(Screen::Editor)));
}

/// How fast the keys pan, in pixels of the canvas a second.
const PANNING_SPEED: f32 = 520.0;
const PIXELS_PER_NOTCH: f32 = 48.0;
/// A drag this near to the edge of the view moves it.
const EDGE: f32 = 10.0;

/// Shows a spot, in whichever area it is.
pub(super) fn go_to(world: &mut World, spot: Spot) {
    world.resource_mut::<Editor>().area = spot.area;
    world.resource_mut::<Viewport>().look_at(spot.cell);
    world.resource_mut::<ToolState>().hover = Some(spot.cell);
}

fn pan(
    (keys, mouse, wheel): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Res<AccumulatedMouseScroll>),
    (pointer, touches, canvas): (Res<Pointer>, Res<Touches>, Res<Canvas>),
    (tools, editor, time): (Res<ToolState>, Res<Editor>, Res<Time<Real>>),
    mut viewport: ResMut<Viewport>,
    mut grabbed_at: Local<Option<(usize, Vec2)>>,
    mut notches: Local<f32>,
) {
    use KeyCode::*;
    let way = |less, more| f32::from(i8::from(keys.pressed(more)) - i8::from(keys.pressed(less)));
    let is_shifted = keys.any_pressed([ShiftLeft, ShiftRight]);
    let mut push = Vec2::new(way(ArrowLeft, ArrowRight), way(ArrowUp, ArrowDown)) * if is_shifted { 4.0 } else { 1.0 };
    if tools.is_dragging() {
        let inner = viewport.frame.inflate(-EDGE);
        push += (pointer.at - pointer.at.max(inner.min).min(inner.max)).clamp(Vec2::splat(-EDGE), Vec2::splat(EDGE))
            / (2.0 * EDGE);
    }
    let mut moved = push * PANNING_SPEED * time.delta_secs().min(0.1);

    let rolled = wheel.delta * if wheel.unit == MouseScrollUnit::Line { PIXELS_PER_NOTCH } else { 0.5 };
    if keys.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]) {
        *notches += rolled.y / PIXELS_PER_NOTCH;
        viewport.zoom_by(*notches as i32, Some(pointer.at));
        *notches = notches.fract();
    } else {
        // Most levels are long and low, so there the wheel goes along them.
        let is_low = editor.area().tiles.rows() as f32 * 16.0 <= viewport.frame.height() * viewport.zoom;
        moved -= if is_low != is_shifted { Vec2::new(rolled.x + rolled.y, 0.0) } else { rolled };
    }

    let fingers = touches.iter().count();
    let pulls = pointer.is_down
        && viewport.frame.contains(pointer.pressed_at)
        && (tools.tool == Tool::Pan || keys.pressed(Space));
    let grip = match fingers {
        2.. => Some(canvas.pixel_at(touches.iter().map(|touch| touch.position()).sum::<Vec2>() / fingers as f32)),
        _ => (pulls || mouse.pressed(MouseButton::Middle)).then_some(pointer.at),
    };
    if let (Some((_, before)), Some(now)) = (grabbed_at.filter(|(count, _)| *count == fingers), grip) {
        moved += before - now;
    }
    *grabbed_at = grip.map(|grip| (fingers, grip));
    viewport.is_held = grip.is_some();
    viewport.corner = viewport.corner + moved * viewport.zoom;
    for (key, column) in [(Home, 0), (End, editor.area().tiles.columns())] {
        if keys.just_pressed(key) {
            let row = viewport.cell_at(viewport.frame.center()).row;
            viewport.look_at(Cell::new(column, row));
        }
    }
}
