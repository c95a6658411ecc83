//! Chooses a hero's pose and colours from its components.

use bevy::ecs::query::QueryData;
use bevy::prelude::*;

use crate::sim::prelude::*;
use crate::view::{Comfort, Figure, SpriteOf};

const THROWING_TICKS: u32 = 8;
const STAR_PALETTES: [&str; 3] = ["star1", "star2", "star3"];
/// A star flashes more slowly for this long before it ends.
const FADING_TICKS: u32 = 8 * BEAT;

#[derive(QueryData)]
pub(super) struct Model {
    id: &'static Id,
    hero: &'static Hero,
    position: &'static Position,
    velocity: &'static Velocity,
    contacts: &'static Contacts,
    star: Option<&'static Starman>,
    changing: Option<&'static Changing>,
    is_protected: Has<Protected>,
    is_scripted: Has<Scripted>,
}

pub(super) fn pose(
    heroes: Query<Model>,
    mut figures: Query<(&SpriteOf, &mut Figure)>,
    clock: Res<Clock>,
    comfort: Res<Comfort>,
) {
    for model in &heroes {
        let Some((_, mut figure)) =
            figures.iter_mut().find(|(sprite_of, _)| **sprite_of == SpriteOf { id: *model.id, part: 0 })
        else {
            continue;
        };
        if !model.is_scripted {
            model.strike_a_pose(&mut figure, &clock);
        }
        if comfort.flashing {
            model.show_powers(&mut figure, &clock);
        } else {
            model.show_powers_calmly(&mut figure, &clock);
        }
    }
}

impl ModelItem<'_, '_> {
    fn strike_a_pose(&self, figure: &mut Figure, clock: &Clock) {
        let (hero, pace) = (self.hero, self.velocity.x.steps().unsigned_abs());
        let pushes = hero.held.side().is_some() && !hero.held.contains(Buttons::DOWN);
        figure.clip = match () {
            () if hero.ducking => return,
            () if hero.climbing => "climb",
            () if hero.threw_at.is_some_and(|at| clock.now - at < THROWING_TICKS) => "throw",
            () if hero.swimming && !self.contacts.floor && hero.stroke_ticks > 0 => "swim",
            () if hero.swimming && !self.contacts.floor => "float",
            () if !self.contacts.floor && self.velocity.y < Px::new(1) => "jump",
            () if !self.contacts.floor => "fall",
            () if hero.skidding => "skid",
            () if pace > 0 || pushes => "walk",
            () => "idle",
        }
        .into();
        figure.mirrored ^= figure.clip == "skid";
        figure.age = match &*figure.clip {
            "climb" => self.position.y.whole().unsigned_abs(),
            "swim" => u32::from(Hero::STROKE_TICKS - hero.stroke_ticks),
            _ => clock.now * (2 + pace / 13) / 2,
        };
    }

    /// A star has one colour, and another when it is about to end.
    fn show_powers_calmly(&self, figure: &mut Figure, clock: &Clock) {
        if let Some(star) = self.star {
            figure.palette = STAR_PALETTES[usize::from(star.until.saturating_sub(clock.now) <= FADING_TICKS)];
        }
        figure.faint = self.is_protected;
    }

    fn show_powers(&self, figure: &mut Figure, clock: &Clock) {
        if let Some(star) = self.star {
            let ticks_each = if star.until.saturating_sub(clock.now) > FADING_TICKS { 4 } else { 10 };
            figure.palette = STAR_PALETTES[(clock.now / ticks_each) as usize % STAR_PALETTES.len()];
        }
        figure.faint = self.is_protected && self.changing.is_none() && clock.now % 8 < 5;
        let beat = (clock.tick / 5) as usize % 3;
        match self.changing {
            Some(Changing { size: true }) => {
                let (sheet, clip) = [("hero_small", "idle"), ("hero_super", "grow"), ("hero_super", "idle")][beat];
                (figure.sheet, figure.clip) = (sheet.into(), clip.into());
            }
            Some(Changing { size: false }) => figure.palette = ["fire", "star1", ""][beat],
            None => {}
        }
    }
}
