//! The sky, backdrop, scenery and tune that go together.

use serde::Deserialize;

use super::picture::mix;
use super::{Art, Picture};
use crate::assets::{self, AssetError};

/// One file of `assets/themes`.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The file's name, which its sheets' names begin with.
    #[serde(skip)]
    pub name: String,
    /// Its tune.
    pub music: String,
    /// The colours of the sky, from the top.
    pub sky: Vec<String>,
    /// The backdrop, furthest first.
    pub layers: Vec<Layer>,
    /// Clips of its scenery sheet.
    pub scenery: Vec<String>,
}

/// A picture that repeats sideways behind the level.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layer {
    /// A clip of the theme's backdrop sheet.
    pub clip: String,
    /// Pixels from the bottom of the view to the bottom of the picture.
    pub bottom: i32,
    /// Percent of the camera's movement.
    pub scroll: i32,
    /// Percent by which it is blended into the sky.
    pub haze: i32,
    /// Pixels a second that it moves left by itself.
    #[serde(default)]
    pub drift: i32,
}

impl Theme {
    /// Reads a theme.
    pub fn load(name: &str) -> Result<Self, AssetError> {
        Ok(Self { name: name.to_owned(), ..assets::load(&format!("themes/{name}"))? })
    }

    /// The name of one of its sheets: `tiles`, `backdrop` or `scenery`.
    pub fn sheet(&self, kind: &str) -> String {
        format!("{}_{kind}", self.name)
    }

    /// The sky, one pixel wide.
    pub fn paint_sky(&self, height: i32, art: &Art) -> Result<Picture, AssetError> {
        let stops = self.sky.iter().map(|name| art.colour(name)).collect::<Result<Vec<_>, _>>()?;
        let last =
            stops.len().checked_sub(1).ok_or_else(|| AssetError::new(&format!("themes/{}", self.name), "no sky"))?;
        Ok(Picture::from_fn(1, height, |_, y| {
            let (stop, part) = ((y * last as i32 / height) as usize, y * last as i32 % height);
            mix(stops[stop], stops[(stop + 1).min(last)], part, height)
        }))
    }

    /// A layer as it looks through the haze of a sky.
    pub fn paint_layer(&self, layer: &Layer, sky: &Picture, art: &mut Art) -> Result<Picture, AssetError> {
        let clear = art.clip(&self.sheet("backdrop"), &layer.clip, "")?.frames.swap_remove(0);
        let top = sky.height - layer.bottom - clear.height;
        let behind = |y: i32| sky.get(0, (top + y).clamp(0, sky.height - 1));
        Ok(Picture::from_fn(clear.width, clear.height, |x, y| mix(clear.get(x, y), behind(y), layer.haze, 100)))
    }
}
