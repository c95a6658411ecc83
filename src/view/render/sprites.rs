//! Draws figures and captions.

use bevy::prelude::*;

use super::{Blend, DrawArea, TextureCache, in_world, z_of};
use crate::sim::Depth;
use crate::view::{Caption, Figure, InterpolatedPosition, SpriteOf};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Figure, Sprite>().register_required_components::<Caption, Sprite>();
    app.add_systems(Update, (draw_figures, draw_captions).in_set(DrawArea));
}

const FAINT: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.55);

/// Stands a picture on a pixel, with its edges on whole pixels too.
fn stand(feet: Vec2, size: Vec2, z: f32) -> Vec3 {
    in_world(feet + Vec2::new((size.x / 2.0).fract(), -size.y / 2.0), z)
}

pub(super) fn draw_figures(
    mut figures: Query<(
        Entity,
        Ref<Figure>,
        Ref<InterpolatedPosition>,
        Option<&SpriteOf>,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
    blend: Res<Blend>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for (entity, figure, interpolated, sprite_of, mut sprite, mut transform, mut visibility) in &mut figures {
        if !figure.is_changed() && interpolated.before == interpolated.now {
            continue;
        }
        let frame = textures.frame(&figure, &mut images);
        visibility.set_if_neq(if frame.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some((image, size)) = frame else { continue };
        let color = if figure.faint { FAINT } else { Color::WHITE };
        *sprite = Sprite { image, color, flip_x: figure.mirrored, flip_y: figure.inverted, ..default() };
        // A body covers its other parts, and figures that overlap keep their order from frame to frame.
        let rank = sprite_of.map_or(entity.index_u32() as u64, |sprite_of| sprite_of.id.0) % 1000;
        let is_body = sprite_of.is_some_and(|sprite_of| sprite_of.part == 0);
        let z = z_of(figure.depth) + 1.0 + f32::from(u8::from(is_body)) + rank as f32 / 1000.0;
        transform.translation = stand(interpolated.blend(blend.0), size, z);
    }
}

fn draw_captions(
    mut captions: Query<(Ref<Caption>, &InterpolatedPosition, &mut Sprite, &mut Transform)>,
    blend: Res<Blend>,
    textures: Res<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for (caption, interpolated, mut sprite, mut transform) in &mut captions {
        if caption.is_changed() {
            let picture = textures.tiny_font.write(&caption.0, [255; 4]);
            sprite.custom_size = Some(IVec2::new(picture.width, picture.height).as_vec2());
            sprite.image = images.add(&picture);
        }
        transform.translation =
            stand(interpolated.blend(blend.0), sprite.custom_size.unwrap_or_default(), z_of(Depth::Effects) + 5.0);
    }
}
