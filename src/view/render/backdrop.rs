//! Draws what is behind the level: sky, parallax layers and scenery.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::{AreaShown, Blend, DrawArea, Dressing, Gallery, in_world, z_of};
use crate::art::Layer;
use crate::level::Object;
use crate::sim::stage::{Terrain, VIEW_HEIGHT, VIEW_WIDTH};
use crate::sim::{Attempt, Depth, TICKS_PER_SECOND};
use crate::view::scene::{scenery, signpost};
use crate::view::{Caption, Comfort, Figure, Framing, Playhead, Trail};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(spawn_backdrop).add_observer(spawn_scenery).add_observer(mask_the_outside);
    app.add_systems(Update, (slide_layers, sway_scenery, dim).in_set(DrawArea));
}

/// One copy of a layer's picture.
#[derive(Component)]
struct Parallax {
    layer: Layer,
    width: f32,
    copy: f32,
}

#[derive(Component)]
struct Scenery;

/// Covers all that is behind the action, for high contrast.
#[derive(Component)]
struct Veil;

/// The backdrop's parts are children of the camera, so their places are in the view.
fn spawn_backdrop(
    _: On<AreaShown>,
    camera: Single<Entity, With<Framing>>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut made: Local<HashMap<(String, u32), (Handle<Image>, Vec<(Handle<Image>, i32)>)>>,
    mut commands: Commands,
) -> Result {
    let theme = gallery.theme()?;
    let key = (theme.name.clone(), gallery.edition());
    if !made.contains_key(&key) {
        let sky = theme.paint_sky(VIEW_HEIGHT, &gallery.art)?;
        let mut layers = Vec::new();
        for layer in &theme.layers {
            let picture = theme.paint_layer(layer, &sky, &mut gallery.art)?;
            layers.push((images.add(&picture), picture.width));
        }
        made.insert(key.clone(), (images.add(&sky), layers));
    }
    let (sky, pictures) = &made[&key];

    let sky = Sprite { image: sky.clone(), custom_size: Some(Framing::VIEW), ..default() };
    commands.spawn((sky, Transform::from_xyz(0.0, 0.0, z_of(Depth::Sky)), Dressing, ChildOf(*camera)));
    let veil = Sprite::from_color(gallery.colour("ink").with_alpha(0.88), Framing::VIEW);
    commands.spawn((Veil, veil, Transform::from_xyz(0.0, 0.0, z_of(Depth::Water) + 5.0), Dressing, ChildOf(*camera)));
    for ((order, layer), (image, width)) in (0u8..).zip(&theme.layers).zip(pictures) {
        let place =
            Transform::from_xyz(0.0, (layer.bottom - VIEW_HEIGHT / 2) as f32, z_of(Depth::Backdrop) + f32::from(order));
        for copy in 0..VIEW_WIDTH / width + 2 {
            let parallax = Parallax { layer: layer.clone(), width: *width as f32, copy: copy as f32 };
            commands.spawn((
                Sprite::from_image(image.clone()),
                Anchor::BOTTOM_LEFT,
                place,
                parallax,
                Dressing,
                ChildOf(*camera),
            ));
        }
    }
    Ok(())
}

fn dim(mut veil: Single<&mut Visibility, With<Veil>>, comfort: Res<Comfort>) {
    veil.set_if_neq(if comfort.high_contrast { Visibility::Inherited } else { Visibility::Hidden });
}

fn slide_layers(
    mut layers: Query<(&Parallax, &mut Transform)>,
    framing: Single<&Framing>,
    playhead: Res<Playhead>,
    blend: Res<Blend>,
) {
    let seconds = playhead.0 as f32 / TICKS_PER_SECOND as f32;
    for (Parallax { layer, width, copy }, mut transform) in &mut layers {
        let moved = framing.corner.blend(blend.0).x * layer.scroll as f32 / 100.0 + seconds * layer.drift as f32;
        transform.translation.x = copy * width - moved.floor().rem_euclid(*width) - Framing::VIEW.x / 2.0;
    }
}

fn spawn_scenery(
    _: On<AreaShown>,
    attempt: Res<Attempt>,
    terrain: Res<Terrain>,
    mut gallery: ResMut<Gallery>,
    mut commands: Commands,
) -> Result {
    let area = &attempt.level.areas[terrain.area() as usize];
    for object in &area.objects {
        if let Object::Warp { at, level } = object {
            let label = level.chars().take(5).collect();
            commands.spawn((Caption(label), Trail::resting(signpost(*at).offset(0, -10)), Dressing));
        }
    }
    let pieces = scenery(area, &gallery.theme()?, &mut gallery.art)?;
    commands.spawn_batch(
        pieces.into_iter().map(|(figure, position)| (figure, Trail::resting(position), Scenery, Dressing)),
    );
    Ok(())
}

fn sway_scenery(mut pieces: Query<(&mut Figure, &Trail, &ViewVisibility), With<Scenery>>, playhead: Res<Playhead>) {
    for (mut figure, trail, _) in pieces.iter_mut().filter(|(.., visibility)| visibility.get()) {
        figure.age = playhead.0 + trail.now.x as u32;
    }
}

/// Darkens what lies beside an area that is narrower than the view.
fn mask_the_outside(_: On<AreaShown>, terrain: Res<Terrain>, gallery: Res<Gallery>, mut commands: Commands) {
    let (width, height) = (terrain.width().whole() as f32, terrain.height().whole() as f32);
    let size = Vec2::new(Framing::VIEW.x, height + 2.0 * Framing::VIEW.y);
    for x in [-size.x / 2.0, width + size.x / 2.0] {
        let place = in_world(Vec2::new(x, height / 2.0), z_of(Depth::Liquid));
        commands.spawn((Sprite::from_color(gallery.colour("ink"), size), Transform::from_translation(place), Dressing));
    }
}
