//! The classic's movement on flat ground, written straight from its description and sharing nothing with the game.

use proptest::prelude::*;

use crate::harness::*;

/// x and vx are in 1/4096 px, and y and vy in 1/256 px, downward from the floor.
#[derive(Default)]
struct Model {
    x: i32,
    vx: i32,
    y: i32,
    vy: i32,
    is_airborne: bool,
    facing: i32,
    heading: i32,
    pace: i32,
    is_fast: bool,
    run_timer: i32,
    gravity: i32,
    fall_gravity: i32,
    held_a: bool,
}

impl Model {
    fn steps(&self) -> i32 {
        self.vx.div_euclid(256)
    }

    fn tick(&mut self, buttons: Buttons) {
        let [a, b, down] = [Buttons::JUMP, Buttons::RUN, Buttons::DOWN].map(|it| buttons.contains(it));
        let pad = i32::from(buttons.contains(Buttons::RIGHT)) - i32::from(buttons.contains(Buttons::LEFT));
        self.run_timer = (self.run_timer - 1).max(0);
        if a && !self.held_a && !self.is_airborne {
            (self.vy, self.gravity, self.fall_gravity) = match self.pace {
                0..=15 => (-1024, 32, 112),
                16..=24 => (-1024, 30, 96),
                _ => (-1280, 40, 144),
            };
            (self.y, self.is_airborne) = (0, true);
        }
        let held = if down && !self.is_airborne { 0 } else { pad };

        let is_onward = !self.is_airborne && held == self.heading;
        if is_onward && b {
            self.run_timer = 10;
        }
        let is_running = if self.is_airborne { self.pace >= 25 } else { is_onward && self.run_timer > 0 };
        let (cap, acceleration) =
            if is_running { (40, 228) } else { (24, if self.is_fast || self.pace >= 33 { 208 } else { 152 }) };
        let acceleration = if self.facing == self.heading { acceleration } else { 2 * acceleration };

        if self.is_airborne && (self.vy >= 0 || !a) {
            self.gravity = self.fall_gravity;
        }
        if !self.is_airborne {
            if self.pace >= 28 {
                self.is_fast = true;
            } else if buttons != Buttons::JUMP && !buttons.is_empty() {
                if pad == self.heading {
                    self.is_fast = false;
                } else if self.pace < 11 {
                    (self.vx, self.heading) = (0, self.facing);
                }
            }
            self.facing = if held == 0 { self.facing } else { held };
        }
        if held != 0 || !self.is_airborne {
            let push = if held == 0 { -self.steps().signum() } else { held };
            self.vx += push * acceleration;
            if push != 0 && self.steps() * push >= cap {
                self.vx = push * cap * 256 + self.vx.rem_euclid(256);
            }
            self.pace = self.steps().abs();
        }

        self.x += self.steps() * 256;
        if self.is_airborne {
            self.y += self.vy;
            self.vy += self.gravity;
            if self.vy >= 1024 && self.vy.rem_euclid(256) >= 128 {
                self.vy = 1024;
            }
        }
        self.heading = if self.steps() == 0 { self.heading } else { self.steps().signum() };
        if self.is_airborne && self.y >= 0 && self.vy >= 0 {
            (self.y, self.vy, self.is_airborne) = (self.y.rem_euclid(256), 0, false);
        }
        self.held_a = a;
    }
}

/// Mostly long runs and jumps, since the fall limit needs both.
fn scripts() -> impl Strategy<Value = Vec<(&'static str, u32)>> {
    let buttons = &["BR", "BR", "ABR", "ABR", "BL", "ABL", "R", "L", "AR", "AL", "A", "B", "-", "D", "DR", "U"][..];
    proptest::collection::vec((proptest::sample::select(buttons), 1u32..60), 5..30)
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn random_scripts_on_flat_ground_move_as_the_model_does(runs in scripts()) {
        let plain = format!("{}{}@{} {}", ". ".repeat(9), ".".repeat(300), ".".repeat(299), "#".repeat(600));
        // Modern rules let the hero go back as the model does. They also keep an early jump, so none is pressed.
        let mut game = Game::new(level(&plain), Setup::default());
        let (start, mut model) = (game.position(), Model { facing: 1, ..Model::default() });
        let inputs = script(&runs.iter().map(|(buttons, ticks)| format!("{buttons}*{ticks} ")).collect::<String>());
        for (tick, buttons) in inputs.iter().enumerate() {
            let is_early = buttons.contains(Buttons::JUMP) && !model.held_a && model.is_airborne;
            let buttons = if is_early { buttons - Buttons::JUMP } else { buttons };
            model.tick(buttons);
            game.step(buttons);
            let (at, velocity) = (game.position(), game.hero::<Velocity>().unwrap());
            let played = ((at.x - start.x).0 * 16, (at.y - start.y).0, velocity.x.0, velocity.y.0);
            prop_assert_eq!(played, (model.x, model.y, model.vx, model.vy), "tick {}", tick + 1);
        }
    }
}
