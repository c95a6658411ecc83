//! Draws what is behind the level: sky, parallax layers and scenery.

use std::ops::Range;

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::{Blend, DrawArea, RebuildBackdrop, TextureCache, ThemeEntity, in_world, z_of};
use crate::art::Layer;
use crate::level::Object;
use crate::sim::stage::Terrain;
use crate::sim::{Attempt, Depth, TICKS_PER_SECOND};
use crate::view::scene::{Scenery, signpost};
use crate::view::{AnimationTime, Caption, Comfort, Figure, Framing, InterpolatedPosition};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_backdrop);
    let scenery = (plant_scenery, sway_scenery).chain().before(super::sprites::draw_figures);
    app.add_systems(Update, (slide_layers, stretch_sheets, scenery).in_set(DrawArea));
}

/// One copy of a layer's picture.
#[derive(Component)]
struct Parallax {
    layer: Layer,
    width: f32,
    copy: f32,
}

/// A sprite that is stretched over a part of the view.
#[derive(Component, Clone, Copy, PartialEq)]
enum Sheet {
    Sky,
    /// Covers all that is behind the action, for high contrast.
    Veil,
    /// Darkens what lies outside the area, on the side in this direction.
    Mask(IVec2),
}

#[derive(Component)]
struct ScenerySprite;

fn spawn_backdrop(
    rebuild_backdrop: On<RebuildBackdrop>,
    framing: Single<&Framing>,
    textures: Res<TextureCache>,
    mut commands: Commands,
) {
    let (scene, ink) = (&rebuild_backdrop.0, textures.colour("ink"));
    let at = |z| Transform::from_xyz(0.0, 0.0, z);
    commands.spawn((Sheet::Sky, Sprite::from_image(scene.sky.clone()), at(z_of(Depth::Sky)), ThemeEntity));
    commands.spawn((
        Sheet::Veil,
        Sprite::from_color(ink.with_alpha(0.88), Vec2::ONE),
        at(z_of(Depth::Water) + 5.0),
        ThemeEntity,
    ));
    for side in [IVec2::NEG_X, IVec2::X, IVec2::Y] {
        commands.spawn((
            Sheet::Mask(side),
            Sprite::from_color(ink, Vec2::ONE),
            at(z_of(Depth::Liquid) + 5.0),
            ThemeEntity,
        ));
    }
    for ((order, layer), (image, width)) in (0u8..).zip(&scene.theme.layers).zip(&scene.layers) {
        for copy in 0..framing.size().x as i32 / width + 2 {
            let parallax = Parallax { layer: layer.clone(), width: *width as f32, copy: copy as f32 };
            let place = at(z_of(Depth::Backdrop) + f32::from(order));
            commands.spawn((Sprite::from_image(image.clone()), Anchor::BOTTOM_LEFT, place, parallax, ThemeEntity));
        }
    }
}

/// The part of the view that the backdrop fills, which is all but what is below the area.
fn window_on(framing: &Framing, blend: Blend, terrain: &Terrain) -> Rect {
    let corner = framing.corner.blend(blend.0);
    Rect { min: corner, max: (corner + framing.size()).min(Vec2::new(f32::MAX, terrain.height().whole() as f32)) }
}

fn slide_layers(
    mut layers: Query<(&Parallax, &mut Transform)>,
    framing: Single<&Framing>,
    (animation_time, blend, terrain): (Res<AnimationTime>, Res<Blend>, Res<Terrain>),
) {
    let (seconds, view) = (animation_time.0 as f32 / TICKS_PER_SECOND as f32, window_on(&framing, *blend, &terrain));
    for (Parallax { layer, width, copy }, mut transform) in &mut layers {
        let moved = view.min.x * layer.scroll as f32 / 100.0 + seconds * layer.drift as f32;
        let place =
            Vec2::new(view.min.x + copy * width - moved.floor().rem_euclid(*width), view.max.y - layer.bottom as f32);
        transform.translation = in_world(place, transform.translation.z);
    }
}

fn stretch_sheets(
    mut sheets: Query<(&Sheet, &mut Sprite, &mut Transform, &mut Visibility)>,
    framing: Single<&Framing>,
    (comfort, blend, terrain): (Res<Comfort>, Res<Blend>, Res<Terrain>),
) {
    let backdrop = window_on(&framing, *blend, &terrain);
    let view = Rect { max: backdrop.min + framing.size(), ..backdrop };
    for (&sheet, mut sprite, mut transform, mut visibility) in &mut sheets {
        let rect = match sheet {
            Sheet::Veil if !comfort.high_contrast => Rect::EMPTY,
            Sheet::Sky | Sheet::Veil => backdrop,
            Sheet::Mask(IVec2::NEG_X) => Rect { max: view.max.with_x(0.0), ..view },
            Sheet::Mask(IVec2::X) => Rect { min: view.min.with_x(terrain.width().whole() as f32), ..view },
            Sheet::Mask(_) => Rect { min: view.min.with_y(backdrop.max.y), ..view },
        };
        visibility.set_if_neq(if rect.is_empty() { Visibility::Hidden } else { Visibility::Inherited });
        if !rect.is_empty() {
            sprite.reborrow().map_unchanged(|sprite| &mut sprite.custom_size).set_if_neq(Some(rect.size()));
            transform.translation = in_world(rect.center(), transform.translation.z);
        }
    }
}

/// Only the plots in view have scenery, so a level of any length costs the same to draw.
fn plant_scenery(
    old: Query<Entity, With<ScenerySprite>>,
    framing: Single<&Framing>,
    (attempt, terrain, textures): (Res<Attempt>, Res<Terrain>, Res<TextureCache>),
    mut planted: Local<(u32, Range<i32>)>,
    mut commands: Commands,
) {
    let plots = Scenery::plots_in_view(framing.corner.now.x as i32, framing.size().x as i32);
    let wanted = (terrain.area(), plots.clone());
    let is_stale = std::mem::replace(&mut *planted, wanted.clone()) != wanted || attempt.is_changed();
    let Some(scene) = textures.scene().filter(|_| is_stale) else { return };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let area = &attempt.level.areas[terrain.area() as usize];
    for object in &area.objects {
        if let Object::Warp { at, level } = object
            && (plots.start - 1..=plots.end).contains(&(at.column / Scenery::PLOT))
        {
            commands.spawn((
                Caption(level.chars().take(5).collect()),
                InterpolatedPosition::resting(signpost(*at).offset(0, -10)),
                ScenerySprite,
            ));
        }
    }
    let pieces = scene.scenery.scatter(area, plots).into_iter();
    commands
        .spawn_batch(pieces.map(|(figure, position)| (figure, InterpolatedPosition::resting(position), ScenerySprite)));
}

/// Each piece is looked at in every fourth tick, which is as often as any of them changes.
fn sway_scenery(
    mut pieces: Query<(&mut Figure, &InterpolatedPosition), With<ScenerySprite>>,
    animation_time: Res<AnimationTime>,
) {
    for (figure, interpolated) in &mut pieces {
        figure
            .map_unchanged(|figure| &mut figure.age)
            .set_if_neq((animation_time.0 + interpolated.now.x as u32 / 8 * 9) & !3);
    }
}
