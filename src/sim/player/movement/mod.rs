//! Running, jumping and ducking, with the classic's numbers and its order of doing things.
//!
//! A *step* is 1/16 px a tick, and *pace* is the horizontal speed in whole steps, without its sign.

mod climb;
mod spring;
mod stride;
mod swim;

pub use stride::Stride;
pub(super) use stride::at_rest;
use stride::{Jump, RUNNING_PACE, Steered, SteeredItem};

use crate::sim::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.register_state_as::<Stride>("stride");
    app.add_observer(bounce).add_observer(come_to_rest).add_observer(spring::sink);
}

const WALK_ACCELERATION: Speed = Speed(152);
const RUN_ACCELERATION: Speed = Speed(228);
const FAST_DECELERATION: Speed = Speed(208);
const WALK_CAP: i32 = 24;
const RUN_CAP: i32 = 40;
/// From this pace a hero on the ground becomes "fast", and brakes harder.
const FAST_PACE: i32 = 28;
/// From this pace it brakes harder even if it is not "fast".
const HURTLING_PACE: i32 = 33;
/// Below this pace a skid ends in a dead stop.
const TURNING_PACE: i32 = 11;
/// Running goes on until this many ticks after the button is let go.
const RUN_TICKS: u8 = 10;
/// On ice, pushing and sliding to a stop are this many times weaker.
const ICE_SLIP: (i32, i32) = (2, 4);

pub(super) fn steer_heroes(
    mut heroes: Query<Steered, Without<Scripted>>,
    inputs: Res<Inputs>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let (rules, mut count) = (attempt.rules_with(&inputs), 0);
    for mut steered in &mut heroes {
        count += 1;
        steered.read(&inputs);
        if steered.contacts.landed {
            commands.cue(Happening::Land, *steered.position);
        }
        let crawling = steered.duck(&terrain);
        if steered.cross_the_surface(terrain.surface()) {
            commands.cue(Happening::Splash, Position { y: terrain.surface(), ..*steered.position });
        }
        if steered.hero.spring.is_some() {
            if steered.recoil(rules, &terrain) {
                commands.cue(Happening::Spring, *steered.position);
            }
            continue;
        }
        if steered.climb(&terrain) {
            continue;
        }
        if let Some(what) = steered.take_off(rules, terrain.surface()) {
            commands.cue(what, *steered.position);
        }
        let was_skidding = steered.hero.skidding;
        steered.run(crawling);
        if steered.hero.skidding && !was_skidding {
            commands.cue(Happening::Skid, *steered.position);
        }
    }
    // One hero alone pays nothing for the rules of a party.
    if count > 1 {
        commands.run_system_cached(super::party::bounce_off_heads);
    }
    if inputs.any(Buttons::JOIN | Buttons::QUIT) {
        commands.run_system_cached(super::party::join_and_quit);
    }
}

impl SteeredItem<'_, '_> {
    fn read(&mut self, inputs: &Inputs) {
        let hero = &mut *self.hero;
        let held = inputs.0[usize::from(hero.player)] & Buttons::PAD;
        (hero.pressed, hero.held) = (held - hero.held, held);
        hero.stroke_ticks = hero.stroke_ticks.saturating_sub(1);
        if self.contacts.floor {
            hero.stomps = 0;
        }
    }

    /// Picks the hero's boxes. Returns whether it has no room to stand, in which case it stays low but may walk.
    fn duck(&mut self, terrain: &Terrain) -> bool {
        let is_low = self.body.height < Body::SUPER_HERO.height;
        let cramped = self.is_super && is_low && !terrain.fits(Body::SUPER_HERO, *self.position);
        let hero = &mut *self.hero;
        let chooses_to = if self.contacts.floor {
            hero.held.axes() == (0, 1)
        } else {
            hero.ducking && !hero.climbing && !hero.swimming
        };
        hero.ducking = self.is_super && (chooses_to || cramped);
        (*self.body, *self.hitbox) = match (self.is_super, hero.ducking) {
            (false, _) => (Body::HERO, Hitbox::HERO),
            (true, true) => (Body::HERO, Hitbox::DUCKING_HERO),
            (true, false) => (Body::SUPER_HERO, Hitbox::SUPER_HERO),
        };
        cramped
    }

    /// Starts a jump if one is due, and switches to the falling gravity once a jump is over.
    fn take_off(&mut self, rules: Rules, surface: Px) -> Option<Happening> {
        if self.hero.swimming {
            return self.swim(surface);
        }
        let stride = &mut *self.stride;
        let wants_to = self.hero.pressed.contains(Buttons::JUMP) || stride.early_jump_ticks > 0;
        let jumps = wants_to && (self.contacts.floor || stride.late_jump_ticks > 0);
        let count = |restart: bool, from: u8, left: u8| if restart { from } else { left.saturating_sub(1) };
        stride.early_jump_ticks =
            count(self.hero.pressed.contains(Buttons::JUMP), rules.early_jump_ticks, stride.early_jump_ticks);
        stride.late_jump_ticks = count(self.contacts.floor, rules.late_jump_ticks, stride.late_jump_ticks);

        if jumps {
            self.leave_the_ground(Jump::at(self.stride.pace));
        }
        self.start_falling();
        jumps.then_some(if self.is_super { Happening::SuperJump } else { Happening::Jump })
    }

    fn leave_the_ground(&mut self, jump: Jump) {
        let stride = &mut *self.stride;
        (self.velocity.y, self.gravity.pull, stride.fall_gravity) = (jump.speed, jump.rise, jump.fall);
        (stride.early_jump_ticks, stride.late_jump_ticks) = (0, 0);
        self.position.y = Px::new(self.position.y.whole());
        self.contacts.floor = false;
    }

    fn start_falling(&mut self) {
        if self.velocity.y >= Px::ZERO || !self.hero.held.contains(Buttons::JUMP) {
            self.gravity.pull = self.stride.fall_gravity;
        }
    }

    fn run(&mut self, crawling: bool) {
        let (held, grounded) = (self.hero.held, self.contacts.floor);
        let direction = held.side().filter(|_| crawling || !(grounded && held.contains(Buttons::DOWN)));
        let (cap, mut acceleration) = self.choose_stance(direction);
        if grounded && self.contacts.underfoot == Footing::Ice {
            acceleration = acceleration / if direction.is_some() { ICE_SLIP.0 } else { ICE_SLIP.1 };
        }
        if grounded || self.hero.swimming {
            self.turn(direction);
        }

        let (stride, speed) = (&mut *self.stride, &mut self.velocity.x);
        if grounded || direction.is_some() {
            let push = direction.filter(|&side| self.contacts.wall != Some(side)).or(Side::of(-speed.steps()));
            if let Some(side) = push {
                *speed += acceleration * side;
                if speed.steps() * side.sign() >= cap {
                    *speed = speed.with_steps(cap * side.sign());
                }
            }
            stride.pace = speed.steps().abs();
        }
        stride.heading = Side::of(speed.steps()).or(stride.heading);
        self.hero.skidding =
            grounded && stride.pace >= TURNING_PACE && direction.is_some() && direction != stride.heading;
    }

    /// The top speed in steps, and the acceleration.
    fn choose_stance(&mut self, direction: Option<Side>) -> (i32, Speed) {
        let stride = &mut *self.stride;
        stride.run_ticks = stride.run_ticks.saturating_sub(1);
        let running = if self.hero.swimming {
            false
        } else if self.contacts.floor {
            if direction == stride.heading && self.hero.held.contains(Buttons::RUN) {
                stride.run_ticks = RUN_TICKS;
            }
            direction == stride.heading && stride.run_ticks > 0
        } else {
            stride.pace >= RUNNING_PACE
        };
        let (cap, acceleration) = match running {
            true => (RUN_CAP, RUN_ACCELERATION),
            false if stride.fast || stride.pace >= HURTLING_PACE => (WALK_CAP, FAST_DECELERATION),
            false => (WALK_CAP, WALK_ACCELERATION),
        };
        let cap = if self.hero.swimming && self.contacts.floor { swim::WADING_CAP } else { cap };
        (cap, if Some(self.facing.0) == stride.heading { acceleration } else { acceleration * 2 })
    }

    fn turn(&mut self, direction: Option<Side>) {
        let (stride, held) = (&mut *self.stride, self.hero.held);
        if stride.pace >= FAST_PACE {
            stride.fast = true;
        } else if !(held - Buttons::JUMP).is_empty() {
            if held.side() == stride.heading {
                stride.fast = false;
            } else if stride.pace < TURNING_PACE {
                self.velocity.x = Speed::ZERO;
                stride.heading = Some(self.facing.0);
            }
        }
        self.facing.0 = direction.unwrap_or(self.facing.0);
    }
}

fn bounce(bounce: On<Bounce>, mut heroes: Query<Steered>, attempt: Res<Attempt>, inputs: Res<Inputs>) {
    let Ok(mut steered) = heroes.get_mut(bounce.entity) else { return };
    steered.velocity.y = steered.velocity.y.with_whole(-bounce.speed);
    steered.gravity.pull = steered.stride.fall_gravity;
    steered.contacts.floor = false;
    steered.stride.late_jump_ticks = 0;
    (steered.hero.climbing, steered.hero.spring) = (false, None);
    if attempt.rules_with(&inputs).full_bounce && steered.hero.held.contains(Buttons::JUMP) {
        let jump = Jump::at(steered.stride.pace);
        (steered.velocity.y, steered.gravity.pull, steered.stride.fall_gravity) = (jump.speed, jump.rise, jump.fall);
    }
}

/// A hero who is let go on a vine takes hold of it.
fn come_to_rest(
    released: On<Released>,
    mut heroes: Query<(&mut Hero, &Position)>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let Ok((mut hero, position)) = heroes.get_mut(released.entity) else { return };
    hero.climbing = terrain.get(position.cell()) == Tile::Vine;
    (hero.swimming, hero.spring) = (swim::is_wet(*position, terrain.surface()), None);
    commands.entity(released.entity).insert(at_rest());
}
