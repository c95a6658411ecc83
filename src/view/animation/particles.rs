//! Dust, shards, sparkles, pop-ups and jumping blocks.

use bevy::prelude::*;

use crate::sim::course::Celebrating;
use crate::sim::prelude::*;
use crate::view::scene::TileLook;
use crate::view::{Caption, Figure, InterpolatedPosition, ReplacesTile};

/// Long enough for any clip that plays once.
const LIFE: u32 = 48;

/// Flies in a parabola. Its place follows from the clock, so it goes back when time does.
#[derive(Component, Debug, Clone, Copy)]
#[require(Name::new("Particle"))]
pub(super) struct Particle {
    born: u32,
    life: u32,
    origin: Vec2,
    velocity: Vec2,
    gravity: f32,
    /// Tells this attempt and area from others.
    cuts: u32,
}

struct Emitter<'a, 'w, 's> {
    commands: &'a mut Commands<'w, 's>,
    still: Particle,
}

impl<'a, 'w, 's> Emitter<'a, 'w, 's> {
    fn at(position: Position, clock: &Clock, scroll: &Scroll, commands: &'a mut Commands<'w, 's>) -> Self {
        let origin = InterpolatedPosition::resting(position).now;
        Self {
            commands,
            still: Particle {
                born: clock.tick,
                life: LIFE,
                origin,
                velocity: Vec2::ZERO,
                gravity: 0.0,
                cuts: scroll.cuts,
            },
        }
    }

    /// Starts something this far above the emitter.
    fn throw(&mut self, what: impl Bundle, up: f32, velocity: (f32, f32), gravity: f32, life: u32) {
        let origin = self.still.origin - Vec2::Y * up;
        self.commands.spawn((
            what,
            InterpolatedPosition::at(origin),
            Particle { origin, velocity: velocity.into(), gravity, life, ..self.still },
        ));
    }

    /// How long a bubble that starts this far above the emitter lasts, so that it never leaves the water.
    fn ticks_to_rise(&self, terrain: &Terrain, up: f32) -> u32 {
        (2.0 * (self.still.origin.y - up - 6.0 - terrain.surface().whole() as f32)).clamp(0.0, 110.0) as u32
    }

    fn puff(&mut self, clip: &'static str, up: f32, velocity: (f32, f32)) {
        self.throw(Figure { once: true, ..speck(clip) }, up, velocity, 0.0, LIFE);
    }

    fn ring(&mut self, clip: &'static str, up: f32, count: u8, speed: f32) {
        for number in 0..count {
            let way = Vec2::from_angle(0.5 + f32::from(number) * std::f32::consts::TAU / f32::from(count));
            self.puff(clip, up, (way * speed).into());
        }
    }
}

fn speck(clip: &'static str) -> Figure {
    Figure::new("particles", clip, Depth::Effects)
}

pub(super) fn spawn_for_cues(
    mut cues: MessageReader<Cue>,
    terrain: Res<Terrain>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    /// A crowd can give thousands of cues in a tick, whose particles would only cover each other.
    const MOST_CUES: usize = 64;
    let surplus = cues.len().saturating_sub(MOST_CUES);
    for &Cue(what, position) in cues.read().skip(surplus) {
        let mut emitter = Emitter::at(position, &clock, &scroll, &mut commands);
        match what {
            Happening::Land => [-0.5, 0.5].into_iter().for_each(|right| emitter.puff("dust", -1.0, (right, -0.1))),
            Happening::Stomp | Happening::Kick | Happening::BossHit => emitter.puff("impact", 4.0, (0.0, 0.0)),
            Happening::Vanish | Happening::Cannon | Happening::Gate | Happening::Snap | Happening::Crack => {
                emitter.puff("puff", 0.0, (0.0, -0.2))
            }
            Happening::Coin => emitter.ring("sparkle", 4.0, 3, 0.45),
            Happening::Grow | Happening::Star | Happening::Checkpoint | Happening::Axe | Happening::Token => {
                emitter.ring("sparkle", 14.0, 7, 1.1)
            }
            Happening::Splash | Happening::Leap => emitter.puff("splash", -3.0, (0.0, 0.0)),
            Happening::Pop => emitter.ring("sparkle", 10.0, 8, 1.2),
            Happening::Blob => emitter.ring("ember", 18.0, 4, 0.7),
            Happening::Stroke => {
                emitter.throw(speck("bubble"), 10.0, (0.0, -0.5), 0.0, emitter.ticks_to_rise(&terrain, 10.0))
            }
            Happening::Firework => {
                let palette = ["", "pink", "teal"][(clock.now / 32) as usize % 3];
                emitter.throw(Figure { once: true, palette, ..speck("firework") }, -20.0, (0.0, 0.1), 0.0, LIFE);
            }
            Happening::BossFall | Happening::Quake | Happening::Stun => emitter.ring("puff", 12.0, 6, 1.0),
            Happening::Burst => emitter.throw(
                Figure { once: true, ..Figure::new("fire", "burst", Depth::Effects) },
                -4.0,
                (0.0, 0.0),
                0.0,
                LIFE,
            ),
            Happening::Points(points) => emitter.throw(Caption(points.to_string()), 20.0, (0.0, -0.6), 0.012, 44),
            Happening::Life => emitter.throw(Caption("1UP".into()), 26.0, (0.0, -0.6), 0.008, 64),
            Happening::Collapse => emitter.throw(tile("bridge", Depth::Tiles), 0.0, (0.0, 0.5), 0.2, 70),
            Happening::CoinFromBlock => {
                emitter.throw(tile("coin", Depth::Effects), 0.0, (0.0, -4.6), 0.28, 26);
                emitter.ring("sparkle", 8.0, 3, 0.6);
            }
            Happening::Break => {
                for velocity in [(-1.0, -5.0), (1.0, -5.0), (-1.3, -3.0), (1.3, -3.0)] {
                    emitter.throw(speck("shard"), 4.0, velocity, 0.3, 80);
                }
            }
            Happening::Bump => {
                if let Some(clip) = TileLook::clip_of(terrain.get(position.cell())) {
                    emitter.throw(
                        (tile(clip, Depth::Tiles), ReplacesTile(position.cell())),
                        0.0,
                        (0.0, -2.0),
                        0.3125,
                        13,
                    );
                }
            }
            _ => {}
        }
    }
}

/// The renderer prefers the theme's own picture of anything in the sheet `tiles`.
fn tile(clip: &'static str, depth: Depth) -> Figure {
    Figure::new("tiles", clip, depth)
}

pub(super) fn track_heroes(
    heroes: Query<(&Hero, &Position, Has<Starman>, Has<Scripted>, Option<&Celebrating>)>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    if clock.is_frozen() || !clock.now.is_multiple_of(3) {
        return;
    }
    // From -1 to 1.
    let scatter = |salt| (Id(clock.now.into()).mixed(salt) % 201) as f32 / 100.0 - 1.0;
    for (hero, &position, has_star, is_scripted, celebrating) in &heroes {
        let mut emitter = Emitter::at(position, &clock, &scroll, &mut commands);
        if hero.skidding && !is_scripted {
            emitter.puff("dust", -1.0, (0.0, -0.3));
        }
        if has_star {
            emitter.puff("sparkle", 8.0 + 8.0 * scatter(0), (0.3 * scatter(1), -0.2));
        }
        for (salt, palette) in
            (0..).step_by(3).zip(["", "pink", "teal"]).filter(|_| celebrating.is_some_and(Celebrating::is_triumphant))
        {
            emitter.still.origin =
                Vec2::new(position.x.whole() as f32 + 150.0 * scatter(salt), scroll.top.whole() as f32);
            emitter.throw(
                Figure { palette, ..speck("confetti") },
                0.0,
                (0.4 * scatter(salt + 1), 1.3 + 0.4 * scatter(salt + 2)),
                0.0,
                170,
            );
        }
    }
}

pub(super) fn fly(
    mut particles: Query<(Entity, &Particle, &mut InterpolatedPosition, Option<&mut Figure>)>,
    attempt: Res<Attempt>,
    scroll: Res<Scroll>,
    clock: Res<Clock>,
    mut commands: Commands,
) {
    for (entity, particle, mut interpolated, figure) in &mut particles {
        let Particle { born, life, origin, velocity, gravity, cuts } = *particle;
        let age = clock.tick.wrapping_sub(born);
        if age >= life || cuts != scroll.cuts || attempt.is_changed() {
            commands.entity(entity).despawn();
            continue;
        }
        let time = age as f32;
        interpolated.advance(origin + velocity * time + Vec2::Y * gravity * time * time / 2.0);
        if let Some(mut figure) = figure {
            figure.age = age;
        }
    }
}
