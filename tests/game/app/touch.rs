//! Fingers on the touch controls.

use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::math::Vec2;
use proptest::prelude::*;
use super_plumber::input::Action;
use super_plumber::input::TouchStyle;
use super_plumber::input::touch::TouchControls;
use super_plumber::progress::Settings;
use super_plumber::view::render::Canvas;

use super::input::plain;
use super::*;

impl Running {
    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) -> &mut Self {
        self.0.world_mut().write_message(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id });
        self
    }

    fn controls(&self) -> &TouchControls {
        self.0.world().resource()
    }

    fn on(&mut self, id: u64, phase: TouchPhase, action: Action) -> &mut Self {
        let place = self.controls().places.iter().find(|(it, _)| *it == action).unwrap().1;
        self.finger(id, phase, place)
    }
}

fn phone(size: Vec2) -> Running {
    let mut game = plain();
    game.0.world_mut().resource_mut::<Canvas>().fit(size * 3.0, 3.0);
    assert!(!game.frames(1).controls().is_shown());
    game.finger(9, TouchPhase::Started, size / 2.0).frames(1).finger(9, TouchPhase::Ended, size / 2.0).frames(1);
    game
}

#[test]
fn two_thumbs_slide_between_directions_and_from_run_onto_jump() {
    use TouchPhase::*;
    for size in [Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0)] {
        let mut game = phone(size);
        assert_eq!(game.on(0, Started, Action::Right).on(1, Started, Action::Run).frames(1).held(), "BR");
        assert_eq!(game.on(0, Moved, Action::Left).on(1, Moved, Action::Jump).frames(1).held(), "ABL");
        assert_eq!(game.on(0, Moved, Action::Down).on(1, Moved, Action::Run).frames(1).held(), "BD");
        assert_eq!(game.on(0, Ended, Action::Down).on(1, Canceled, Action::Run).frames(1).held(), "-");
        assert_eq!(
            game.on(2, Started, Action::Jump).on(2, Ended, Action::Jump).frames(1).held(),
            "A",
            "the shortest tap"
        );
        assert!(game.on(3, Started, Action::Back).frames(2).is_paused());
        assert!(!game.tap(KeyCode::KeyX).controls().is_shown());
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn the_controls_stay_on_the_screen_and_apart_however_they_are_set(
        width in 300u16..1300, height in 300u16..1300, size in 60u8..=160, inward in 0u8..=100, upward in 0u8..=100, swapped: bool,
    ) {
        let window = Vec2::new(width.into(), height.into());
        let mut game = phone(window);
        game.0.world_mut().resource_mut::<Settings>().touch = TouchStyle { size, inward, upward, swapped, opacity: 50 };
        let TouchControls { places, scale, .. } = game.frames(1).controls();
        for (action, place) in places {
            prop_assert!(place.min(window - *place).min_element() >= 9.0 * scale, "{action:?} is off the screen");
            prop_assert!(places.iter().all(|(other, there)| other == action || there.distance(*place) >= 24.0 * scale));
        }
    }
}
