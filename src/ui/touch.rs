//! Draws the touch controls. They are on the window, not the canvas, so that they can use the room beside it.

use bevy::prelude::*;

use crate::input::touch::TouchControls;
use crate::input::{Action, InputSettings};
use crate::sim::Depth;
use crate::view::Figure;
use crate::view::render::{Canvas, TextureCache, WINDOW_LAYER};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw);
}

#[derive(Component)]
struct Control(Action);

/// The clip of the sheet `touch` that shows an action's control.
const fn clip_of(action: Action) -> &'static str {
    match action {
        Action::Left => "left",
        Action::Right => "right",
        Action::Up => "up",
        Action::Down => "down",
        Action::Jump => "jump",
        Action::Run => "run",
        Action::Rewind => "rewind",
        Action::Confirm | Action::Back => "pause",
    }
}

fn draw(
    mut sprites: Query<(Entity, &Control, &mut Sprite, &mut Transform)>,
    (controls, settings, canvas): (Res<TouchControls>, Res<InputSettings>, Res<Canvas>),
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if !controls.is_shown() {
        return sprites.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
    }
    if sprites.is_empty() {
        let places = controls.places.iter().map(|(action, place)| format!("\"{action:?}\": {place}"));
        info!("touch controls: {{{}}}", places.collect::<Vec<_>>().join(", "));
        for &(action, _) in &controls.places {
            commands.spawn((Name::new("Touch control"), Control(action), Sprite::sized(Vec2::ZERO), WINDOW_LAYER));
        }
    }
    for (_, &Control(action), mut sprite, mut transform) in &mut sprites {
        let palette = if controls.held.contains(&action) { "held" } else { "" };
        let frame =
            textures.frame(&Figure { palette, ..Figure::new("touch", clip_of(action), Depth::Effects) }, &mut images);
        let place = controls.places.iter().find(|(it, _)| *it == action);
        let (Some((image, size)), Some(&(_, middle))) = (frame, place) else { continue };
        // Blending is linear, and would make a light picture look more solid than it is.
        let color = Color::WHITE.with_alpha((f32::from(settings.touch.opacity) / 100.0).powf(1.5));
        *sprite = Sprite { image, color, custom_size: Some(size * controls.scale), ..default() };
        transform.translation = canvas.in_window(middle, 1.0);
    }
}
