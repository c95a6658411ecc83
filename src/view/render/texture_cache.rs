//! Turns art into textures, once.

use std::borrow::Cow;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use crate::art::{Art, Font, Picture, Theme};
use crate::assets::AssetError;
use crate::sim::Attempt;
use crate::sim::stage::VIEW_HEIGHT;
use crate::view::scene::{Scenery, Tileset};
use crate::view::{AssetsChanged, Figure};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(TextureCache::new().expect("the palette and the font are built in")).add_observer(start_afresh);
    app.add_systems(Update, paint_ahead.in_set(super::Draw));
}

/// The textures made so far.
#[derive(Resource)]
pub struct TextureCache {
    /// What they are made from.
    pub art: Art,
    /// The font of menus and the HUD.
    pub font: Font,
    /// The font of pop-ups.
    pub tiny_font: Font,
    scene: Option<Arc<Scene>>,
    scenes: Vec<Arc<Scene>>,
    /// Each theme's tiles. The tilemap renderer never lets go of a texture, so these outlast their scenes.
    sheets: HashMap<String, Handle<Image>>,
    /// By sheet, clip and palette. One that could not be made stays as `None`, so it is reported once.
    clips: HashMap<(Cow<'static, str>, Cow<'static, str>, &'static str), Option<ClipTextures>>,
}

/// The tilemaps and the backdrop are to be made anew, for this scene. The old ones have been despawned.
#[derive(Event)]
pub(super) struct RebuildBackdrop(pub Arc<Scene>);

/// A theme, painted.
pub struct Scene {
    /// The theme.
    pub theme: Theme,
    /// Its tiles.
    pub tileset: Tileset,
    /// The tileset's pictures in one texture, in rows of `SHEET_COLUMNS`.
    pub(super) sheet: Handle<Image>,
    pub(super) sky: Handle<Image>,
    /// The backdrop's layers, each with its width.
    pub(super) layers: Vec<(Handle<Image>, i32)>,
    pub(super) scenery: Scenery,
}

const SHEET_COLUMNS: i32 = 16;
const KEPT_SCENES: usize = 6;

fn sheet_of(tileset: &Tileset) -> Picture {
    let mut sheet = Picture::new(16 * SHEET_COLUMNS, 16 * (tileset.pictures.len() as i32 / SHEET_COLUMNS + 1));
    for (index, picture) in (0..).zip(&tileset.pictures) {
        sheet.draw(picture, index % SHEET_COLUMNS * 16, index / SHEET_COLUMNS * 16);
    }
    sheet
}

struct ClipTextures {
    ticks: u32,
    size: Vec2,
    frames: Vec<Handle<Image>>,
}

impl TextureCache {
    fn new() -> Result<Self, AssetError> {
        let mut art = Art::new()?;
        let (font, tiny_font) = (Font::regular(&mut art)?.with_fallback(super::letters::glyph), Font::tiny(&mut art)?);
        Ok(Self { art, font, tiny_font, scene: None, scenes: Vec::new(), sheets: default(), clips: default() })
    }

    /// That of the area being shown, once one is.
    pub const fn scene(&self) -> Option<&Arc<Scene>> {
        self.scene.as_ref()
    }

    /// Makes a theme the one being shown, and says whether it was not.
    pub(super) fn set_theme(&mut self, name: &str, images: &mut Assets<Image>) -> Result<bool, AssetError> {
        if self.scene.as_ref().is_some_and(|scene| scene.theme.name == name) {
            return Ok(false);
        }
        self.scene = Some(self.prepare(name, images)?);
        self.clips.retain(|(sheet, ..), _| sheet != "tiles");
        Ok(true)
    }

    /// Paints a theme, unless that has been done. Only those used last are kept.
    fn prepare(&mut self, name: &str, images: &mut Assets<Image>) -> Result<Arc<Scene>, AssetError> {
        let known = self.scenes.iter().position(|scene| scene.theme.name == name);
        let scene = match known {
            Some(index) => self.scenes.remove(index),
            None => self.paint(name, images)?.into(),
        };
        self.scenes.insert(0, scene.clone());
        self.scenes.truncate(KEPT_SCENES);
        Ok(scene)
    }

    fn paint(&mut self, name: &str, images: &mut Assets<Image>) -> Result<Scene, AssetError> {
        let (theme, art) = (Theme::load(name)?, &mut self.art);
        let (tileset, sky) = (Tileset::new(&theme, art)?, theme.paint_sky(VIEW_HEIGHT, art)?);
        let sheet = self.sheets.entry_ref(name).or_insert_with(|| images.add(&sheet_of(&tileset))).clone();
        // Backdrops are large, so only the GPU keeps their pixels.
        let mut upload =
            |picture: &Picture| images.add(Image { asset_usage: RenderAssetUsages::RENDER_WORLD, ..picture.into() });
        let paint = |layer| theme.paint_layer(layer, &sky, art).map(|picture| (upload(&picture), picture.width));
        let layers = theme.layers.iter().map(paint).collect::<Result<_, _>>()?;
        art.forget(&theme.sheet("backdrop"));
        Ok(Scene { scenery: Scenery::new(&theme, art)?, sky: upload(&sky), sheet, theme, tileset, layers })
    }

    /// The texture that a figure shows now, and its size.
    pub fn frame(&mut self, figure: &Figure, images: &mut Assets<Image>) -> Option<(Handle<Image>, Vec2)> {
        let key = (figure.sheet.clone(), figure.clip.clone(), figure.palette);
        if !self.clips.contains_key(&key) {
            let clip_textures = self.film(figure, images).inspect_err(|error| error!("{error}")).ok();
            self.clips.insert(key.clone(), clip_textures);
        }
        let clip_textures = self.clips[&key].as_ref()?;
        Some((figure.frame(clip_textures.ticks, &clip_textures.frames)?.clone(), clip_textures.size))
    }

    fn film(&mut self, figure: &Figure, images: &mut Assets<Image>) -> Result<ClipTextures, AssetError> {
        let sheet = match (&*figure.sheet, &self.scene) {
            ("tiles", Some(scene)) => Tileset::sheet_with(&figure.clip, &scene.theme, &mut self.art)?,
            (sheet, _) => sheet.to_owned(),
        };
        let clip = self.art.clip(&sheet, &figure.clip, figure.palette)?;
        let size = IVec2::new(clip.frames[0].width, clip.frames[0].height).as_vec2();
        Ok(ClipTextures {
            ticks: clip.ticks,
            size,
            frames: clip.frames.iter().map(|frame| images.add(frame)).collect(),
        })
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

/// The themes of a level's other areas are painted as it begins, one in each frame, so that a pipe does not have to.
fn paint_ahead(
    attempt: Res<Attempt>,
    mut next: Local<usize>,
    mut textures: ResMut<TextureCache>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    if attempt.is_changed() {
        *next = 0;
    } else if let Some(area) = attempt.level.areas.get(*next).filter(|_| *next < KEPT_SCENES - 1) {
        *next += 1;
        textures.prepare(&area.theme, &mut images)?;
    }
    Ok(())
}

fn start_afresh(_: On<AssetsChanged>, mut textures: ResMut<TextureCache>) -> Result {
    *textures = TextureCache::new()?;
    Ok(())
}
