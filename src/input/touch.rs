//! The controls on a touch screen: where they are, and what fingers do to them.

use bevy::prelude::*;

use super::InputSet;
use super::action::Action;
use super::device::{Device, Presses};
use super::settings::InputSettings;
use crate::platform::life_cycle;
use crate::view::render::Canvas;

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Touch"), Device::Touch));
    app.init_resource::<TouchControls>().add_systems(PreUpdate, (lay_out, feel).chain().in_set(InputSet::Poll));
}

/// A phone has the controls from the start.
pub(super) fn plugin_for_the_window(app: &mut App) {
    app.world_mut().resource_mut::<TouchControls>().is_in_use = life_cycle::is_touch_screen();
}

/// Logical pixels of the window to each of the art's, at the usual size.
const SCALE: f32 = 2.5;
/// The rest are in pixels of the art. From the middle of the cross to that of each arrow:
const ARM: f32 = 19.0;
/// How far from the middle of the cross a finger takes hold of it, and how far it must be to push.
const CROSS_REACH: f32 = 42.0;
const CROSS_SLACK: f32 = 5.0;
/// Where there are other things to tap, a finger must be this near to the middle of an arrow.
const ARROW_REACH: f32 = 12.0;
/// How far from the middle of run or jump a finger presses it. Their reaches overlap, so a thumb between them holds both.
const BUTTON_REACH: f32 = 21.0;
const SMALL_REACH: f32 = 14.0;

/// The controls. They appear at the first touch, and go when a key or a button is pressed.
#[derive(Resource, Debug, Default)]
pub struct TouchControls {
    /// Whether fingers are in use.
    pub is_in_use: bool,
    /// Whether the screen has no room for the controls. Fingers then only point.
    pub is_put_away: bool,
    /// Whether they steer a hero. There is nothing else to tap then, so the cross takes fingers from further off.
    pub is_steering: bool,
    /// Each control and its middle, in logical pixels of the window.
    pub places: Vec<(Action, Vec2)>,
    /// Logical pixels to each of the art's.
    pub scale: f32,
    /// The ones being pressed.
    pub held: Vec<Action>,
    cross: Vec2,
    fingers: Vec<(u64, Grip)>,
}

/// What a finger came down on. It keeps to that wherever it slides.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Grip {
    Cross,
    /// A thumb that has been on run keeps running as it rolls onto jump.
    Buttons {
        runs: bool,
    },
    Small(Action),
}

impl TouchControls {
    /// Whether they are to be seen.
    pub const fn is_shown(&self) -> bool {
        self.is_in_use && !self.is_put_away
    }

    pub(super) fn holds(&self, finger: u64) -> bool {
        self.fingers.iter().any(|(id, _)| *id == finger)
    }

    fn is_on(&self, action: Action, reach: f32, finger: Vec2) -> bool {
        self.places.iter().any(|(it, middle)| *it == action && middle.distance(finger) <= reach * self.scale)
    }

    fn grip_at(&self, finger: Vec2) -> Option<Grip> {
        let small = [Action::Back, Action::Rewind].into_iter().find(|&action| self.is_on(action, SMALL_REACH, finger));
        let is_on_a_button = [Action::Run, Action::Jump].iter().any(|&action| self.is_on(action, BUTTON_REACH, finger));
        let is_on_an_arrow = [Action::Left, Action::Right, Action::Up, Action::Down]
            .iter()
            .any(|&it| self.is_on(it, ARROW_REACH, finger));
        let is_near = self.is_steering && self.cross.distance(finger) <= CROSS_REACH * self.scale;
        let cross = (is_on_an_arrow || is_near).then_some(Grip::Cross);
        small.map(Grip::Small).or(is_on_a_button.then_some(Grip::Buttons { runs: false })).or(cross)
    }

    fn press(&self, grip: &mut Grip, finger: Vec2) -> [Option<Action>; 2] {
        match grip {
            Grip::Cross => {
                let push = (finger - self.cross) / self.scale;
                let Vec2 { x: across, y: along } = push.abs();
                // Left and right get the wider share, since a thumb that runs tends to sag.
                let sideways = if push.x < 0.0 { Action::Left } else { Action::Right };
                let upright = if push.y < 0.0 { Action::Up } else { Action::Down };
                [
                    (across > CROSS_SLACK && 1.5 * across > along).then_some(sideways),
                    (along > 2.0 * CROSS_SLACK && along > 1.2 * across).then_some(upright),
                ]
            }
            Grip::Buttons { runs } => {
                *runs |= self.is_on(Action::Run, BUTTON_REACH, finger);
                [runs.then_some(Action::Run), self.is_on(Action::Jump, BUTTON_REACH, finger).then_some(Action::Jump)]
            }
            Grip::Small(action) => [Some(*action), None],
        }
    }
}

fn lay_out(settings: Res<InputSettings>, canvas: Res<Canvas>, mut controls: ResMut<TouchControls>) {
    /// The width and height that the cross and the buttons need together.
    const NEEDED: Vec2 = Vec2::new(140.0, 100.0);
    let (style, window) = (settings.touch, canvas.window);
    let share = |percent: u8| f32::from(percent) / 100.0;
    let scale = (SCALE * share(style.size)).min((window / NEEDED).min_element());
    let spare = window / scale - NEEDED;
    let is_tall = window.y > window.x;
    let shift =
        Vec2::new(0.4 * spare.x * share(style.inward), spare.y * share(style.upward) * if is_tall { 0.5 } else { 1.0 });
    // From the bottom corner on the side of the cross, or on the other.
    let place = |by_the_cross: bool, inward: f32, upward: f32| {
        let offset = (Vec2::new(inward, upward) + shift) * scale;
        Vec2::new(if by_the_cross != style.swapped { offset.x } else { window.x - offset.x }, window.y - offset.y)
    };
    let cross = place(true, 34.0, 36.0);
    let arrow = |right: f32, down: f32| cross + Vec2::new(right, down) * ARM * scale;
    let places = vec![
        (Action::Left, arrow(-1.0, 0.0)),
        (Action::Right, arrow(1.0, 0.0)),
        (Action::Up, arrow(0.0, -1.0)),
        (Action::Down, arrow(0.0, 1.0)),
        (Action::Run, place(false, 52.0, 25.0)),
        (Action::Jump, place(false, 19.0, 38.0)),
        (Action::Rewind, place(true, 14.0, 88.0)),
        (Action::Back, place(false, 14.0, 88.0)),
    ];
    (controls.cross, controls.scale, controls.places) = (cross, scale, places);
}

fn feel(
    mut devices: Query<(&Device, &mut Presses)>,
    (touches, keys, pads): (Res<Touches>, Res<ButtonInput<KeyCode>>, Query<&Gamepad>),
    mut controls: ResMut<TouchControls>,
) {
    let mut fingers = std::mem::take(&mut controls.fingers);
    fingers.retain(|(id, _)| touches.get_pressed(*id).is_some() && controls.is_shown());
    let (mut held, mut fresh) = (Vec::new(), Vec::new());
    for touch in touches.iter_just_pressed().filter(|_| controls.is_shown()) {
        if let Some(mut grip) = controls.grip_at(touch.start_position()) {
            // It counts even if the finger is up again already.
            fresh.extend(controls.press(&mut grip, touch.start_position()).into_iter().flatten());
            fingers.push((touch.id(), grip));
        }
    }
    for (id, grip) in &mut fingers {
        let actions = touches.get_pressed(*id).map(|touch| controls.press(grip, touch.position()));
        held.extend(actions.into_iter().flatten().flatten());
    }
    fresh.extend(held.iter().filter(|action| !controls.held.contains(action)));

    let has_put_it_down =
        keys.get_just_pressed().len() > 0 || pads.iter().any(|pad| pad.get_just_pressed().count() > 0);
    controls.is_in_use = touches.any_just_pressed() || (controls.is_in_use && !has_put_it_down);
    for (_, mut presses) in devices.iter_mut().filter(|(device, _)| **device == Device::Touch) {
        *presses = Presses { fresh: fresh.clone(), down: held.clone() };
    }
    (controls.fingers, controls.held) = (fingers, held);
}
