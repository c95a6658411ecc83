//! Turns art into textures, once.

use std::borrow::Cow;

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{Art, Font, Picture, Theme};
use crate::assets::AssetError;
use crate::view::scene::Tileset;
use crate::view::{AssetsChanged, Figure};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Gallery::new(0).expect("the palette and the font are built in")).add_observer(start_afresh);
}

/// The textures made so far.
#[derive(Resource)]
pub struct Gallery {
    /// What they are made from.
    pub art: Art,
    /// The font of menus and the HUD.
    pub font: Font,
    /// The font of pop-ups.
    pub tiny_font: Font,
    theme: String,
    /// By sheet, clip and palette. One that could not be made stays as `None`, so it is reported once.
    reels: HashMap<(Cow<'static, str>, Cow<'static, str>, &'static str), Option<Reel>>,
    edition: u32,
}

struct Reel {
    ticks: u32,
    size: Vec2,
    frames: Vec<Handle<Image>>,
}

impl Gallery {
    fn new(edition: u32) -> Result<Self, AssetError> {
        let mut art = Art::new()?;
        let (font, tiny_font) = (Font::regular(&mut art)?, Font::tiny(&mut art)?);
        Ok(Self { art, font, tiny_font, theme: String::new(), reels: HashMap::new(), edition })
    }

    /// Goes up whenever the art has been read again.
    pub const fn edition(&self) -> u32 {
        self.edition
    }

    /// The theme of the area being shown.
    pub(super) fn theme(&self) -> Result<Theme, AssetError> {
        Theme::load(&self.theme)
    }

    pub(super) fn set_theme(&mut self, theme: &str) {
        theme.clone_into(&mut self.theme);
        self.reels.retain(|(sheet, ..), _| sheet != "tiles");
    }

    /// The texture that a figure shows now, and its size.
    pub fn frame(&mut self, figure: &Figure, images: &mut Assets<Image>) -> Option<(Handle<Image>, Vec2)> {
        let key = (figure.sheet.clone(), figure.clip.clone(), figure.palette);
        if !self.reels.contains_key(&key) {
            let reel = self.film(figure, images).inspect_err(|error| error!("{error}")).ok();
            self.reels.insert(key.clone(), reel);
        }
        let reel = self.reels[&key].as_ref()?;
        Some((figure.frame(reel.ticks, &reel.frames)?.clone(), reel.size))
    }

    fn film(&mut self, figure: &Figure, images: &mut Assets<Image>) -> Result<Reel, AssetError> {
        let sheet = match &*figure.sheet {
            "tiles" => Tileset::sheet_with(&figure.clip, &self.theme()?, &mut self.art)?,
            sheet => sheet.to_owned(),
        };
        let clip = self.art.clip(&sheet, &figure.clip, figure.palette)?;
        let size = IVec2::new(clip.frames[0].width, clip.frames[0].height).as_vec2();
        Ok(Reel { ticks: clip.ticks, size, frames: clip.frames.iter().map(|frame| images.add(frame)).collect() })
    }

    /// A colour of the master palette; white if there is none of that name.
    pub fn colour(&self, name: &str) -> Color {
        let [red, green, blue, _] = self.art.colour(name).unwrap_or([255; 4]);
        Color::srgb_u8(red, green, blue)
    }
}

impl From<&Picture> for Image {
    fn from(picture: &Picture) -> Self {
        let size = Extent3d { width: picture.width as u32, height: picture.height as u32, depth_or_array_layers: 1 };
        let bytes = picture.pixels.as_flattened().to_vec();
        Self::new(size, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::default())
    }
}

fn start_afresh(_: On<AssetsChanged>, mut gallery: ResMut<Gallery>) -> Result {
    *gallery = Gallery::new(gallery.edition + 1)?;
    Ok(())
}
