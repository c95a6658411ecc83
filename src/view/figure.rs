//! Gives each thing in the simulation one or more figures to be seen by.
//!
//! Figures are entities of their own, matched to things by [`Id`], because restoring a snapshot may give a thing
//! another `Entity`.

use std::borrow::Cow;

use bevy::ecs::query::QueryData;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::{AfterTick, ViewSet};
use crate::sim::behaviours::Balanced;
use crate::sim::stage::Scroll;
use crate::sim::{
    Bubbled, Carrier, Depth, Facing, FireMario, Hero, Id, Look, MAX_HEROES, Position, Px, Side, SuperMario, Winged,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(AfterTick, mirror_things.in_set(ViewSet::Mirror));
}

/// The middle of each kind of lift, and its left and right ends.
const LIFT_ENDS: [(&str, &str, &str); 3] = [
    ("lift_middle", "lift_left", "lift_right"),
    ("frail_middle", "frail_left", "frail_right"),
    ("ferry_middle", "ferry_left", "ferry_right"),
];
const MARKERS: [&str; MAX_HEROES] = ["marker1", "marker2", "marker3", "marker4"];

/// The colours of a player's hero.
pub fn hero_palette(player: u8, is_fiery: bool) -> &'static str {
    const PALETTES: [[&str; MAX_HEROES]; 2] =
        [["", "player2", "player3", "player4"], ["fire", "fire2", "fire3", "fire4"]];
    PALETTES[usize::from(is_fiery)][usize::from(player)]
}

/// One picture to draw, standing on the middle of its bottom edge.
#[derive(Component, Debug, Clone, PartialEq, Eq)]
pub struct Figure {
    /// A sheet of `assets/art`.
    pub sheet: Cow<'static, str>,
    /// A clip of that sheet.
    pub clip: Cow<'static, str>,
    /// One of the sheet's palettes, or empty.
    pub palette: &'static str,
    /// Ticks into the clip.
    pub age: u32,
    /// Whether the clip plays once and is then gone.
    pub once: bool,
    /// Whether it looks left.
    pub mirrored: bool,
    /// Whether it is upside down.
    pub inverted: bool,
    /// Whether it is half transparent.
    pub faint: bool,
    /// What it is in front of.
    pub depth: Depth,
}

impl Figure {
    /// The first frame of a clip, as it was drawn.
    pub fn new(sheet: impl Into<Cow<'static, str>>, clip: impl Into<Cow<'static, str>>, depth: Depth) -> Self {
        let (sheet, clip) = (sheet.into(), clip.into());
        Self { sheet, clip, palette: "", age: 0, once: false, mirrored: false, inverted: false, faint: false, depth }
    }

    /// Which of its clip's frames it shows, if each lasts this many ticks.
    pub fn frame<'a, T>(&self, ticks: u32, frames: &'a [T]) -> Option<&'a T> {
        let frame = (self.age / ticks) as usize;
        frames.get(if self.once { frame } else { frame % frames.len() })
    }
}

/// Where a figure was a tick ago and is now, in pixels from the area's top left. Frames between ticks blend them.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq)]
pub struct InterpolatedPosition {
    /// A tick ago.
    pub before: Vec2,
    /// Now.
    pub now: Vec2,
}

impl InterpolatedPosition {
    /// At rest in a place.
    pub const fn at(place: Vec2) -> Self {
        Self { before: place, now: place }
    }

    /// At rest at a position.
    pub fn resting(position: Position) -> Self {
        Self::at(Vec2::new(position.x.to_f64() as f32, position.y.to_f64() as f32))
    }

    /// Moves on by a tick.
    pub const fn advance(&mut self, to: Vec2) {
        (self.before, self.now) = (self.now, to);
    }

    /// The whole pixel that it is in, this share of the way through the tick.
    pub fn blend(&self, share: f32) -> Vec2 {
        self.before.lerp(self.now, share).floor()
    }
}

/// The figure shows this thing, or a part of it.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct SpriteOf {
    /// The thing.
    pub id: Id,
    /// 0 for its body.
    pub part: u16,
}

/// What there is to see of a thing in the simulation.
#[derive(QueryData)]
pub(super) struct Seen {
    id: &'static Id,
    look: &'static Look,
    position: &'static Position,
    facing: Option<&'static Facing>,
    hero: Option<(&'static Hero, Has<SuperMario>, Has<FireMario>)>,
    carrier: Option<&'static Carrier>,
    rope: Option<&'static Balanced>,
    has_wings: Has<Winged>,
    is_bubbled: Has<Bubbled>,
}

impl SeenItem<'_, '_> {
    /// Gives each of its figures, as a still, and where that stands.
    pub(super) fn figures(&self, mut show: impl FnMut(SpriteOf, Figure, Position)) {
        let Look { sheet, pose, palette, depth, inverted } = *self.look;
        let side = self.facing.map_or(Side::Right, |facing| facing.0);
        let mut body = Figure { palette, inverted, mirrored: side == Side::Left, ..Figure::new(sheet, pose, depth) };
        let mut show =
            |part: i32, figure, position| show(SpriteOf { id: *self.id, part: part as u16 }, figure, position);

        if let Some(carrier) = self.carrier {
            let tiles = (carrier.half_width * 2).tile();
            for tile in 0..tiles {
                let ends = LIFT_ENDS.iter().find(|(middle, ..)| *middle == pose).unwrap_or(&LIFT_ENDS[0]);
                let clip = if tile == 0 {
                    ends.1
                } else if tile == tiles - 1 {
                    ends.2
                } else {
                    pose
                };
                show(tile, Figure::new(sheet, clip, depth), self.position.offset(16 * tile + 8 - 8 * tiles, 8));
            }
            if let Some(rope) = self.rope {
                rigging(rope, *self.position, |part, figure, position| show(tiles + part, figure, position));
            }
            return;
        }
        if self.has_wings {
            let wings = Figure { mirrored: body.mirrored, ..Figure::new("wings", "flap", depth) };
            show(1, wings, self.position.offset(-9 * side.sign(), -9));
        }
        if let Some((hero, is_super, is_fiery)) = self.hero {
            body.sheet = if is_super { "hero_super" } else { "hero_small" }.into();
            body.palette = hero_palette(hero.player, is_fiery);
            if is_super && hero.ducking && pose == "idle" {
                body.clip = "duck".into();
            }
            if self.is_bubbled {
                let clip = if is_super { "bubble_super" } else { "bubble_small" };
                show(1, Figure::new("party", clip, depth), self.position.offset(0, 5));
            }
        }
        show(0, body, *self.position);
    }

    /// The tag that tells a hero from the others. It stays in view when a jump does not.
    fn marker(&self, scroll: &Scroll) -> Option<(SpriteOf, Figure, Position)> {
        let (hero, is_super, _) = self.hero.filter(|_| self.look.depth != Depth::Tucked)?;
        let above = self.position.offset(0, if is_super { -33 } else { -19 } - 3 * i32::from(self.is_bubbled));
        let figure = Figure::new("party", MARKERS[usize::from(hero.player)], Depth::Effects);
        Some((
            SpriteOf { id: *self.id, part: 2 },
            figure,
            Position { y: above.y.max(scroll.top + Px::new(14)), ..above },
        ))
    }
}

/// The pulley above a lift, the rope down to it, and the rope across to the right.
fn rigging(rope: &Balanced, lift: Position, mut show: impl FnMut(i32, Figure, Position)) {
    let (pulley, piece) = (Position { y: rope.pulley, ..lift }, |clip| Figure::new("props", clip, Depth::Props));
    show(0, Figure { depth: Depth::Actors, ..piece("pulley") }, pulley);
    if rope.is_snapped {
        return;
    }
    let across = (0..rope.span.tile()).map(|tile| (piece("rope_across"), pulley.offset(16 * tile + 8, -13)));
    let down =
        (0..((lift.y - pulley.y).whole() + 7) / 8).map(|length| (piece("rope"), pulley.offset(0, 8 * length + 8)));
    (1..).zip(across.chain(down)).for_each(|(part, (figure, position))| show(part, figure, position));
}

fn mirror_things(
    things: Query<Seen>,
    mut figures: Query<(Entity, &SpriteOf, &mut Figure, &mut InterpolatedPosition)>,
    scroll: Res<Scroll>,
    mut commands: Commands,
) {
    const LONGEST_MOVE: f32 = 24.0;
    let mut wanted = HashMap::new();
    for thing in &things {
        thing.figures(|sprite_of, figure, position| {
            drop(wanted.insert(sprite_of, (figure, InterpolatedPosition::resting(position))))
        });
    }
    if things.iter().filter(|thing| thing.hero.is_some()).count() > 1 {
        let markers = things.iter().filter_map(|thing| thing.marker(&scroll));
        wanted.extend(
            markers.map(|(sprite_of, figure, position)| (sprite_of, (figure, InterpolatedPosition::resting(position)))),
        );
    }
    for (entity, sprite_of, mut figure, mut interpolated) in &mut figures {
        let Some((new_figure, place)) = wanted.remove(sprite_of) else {
            commands.entity(entity).despawn();
            continue;
        };
        *figure = new_figure;
        interpolated.advance(place.now);
        if interpolated.before.distance(interpolated.now) > LONGEST_MOVE {
            *interpolated = place;
        }
    }
    commands.spawn_batch(
        wanted.into_iter().map(|(sprite_of, (figure, interpolated))| {
            (Name::new(figure.sheet.clone()), sprite_of, figure, interpolated)
        }),
    );
}
