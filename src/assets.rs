//! The `assets` folder, embedded so that the game runs from anywhere.

use std::borrow::Cow;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// Where the `dev` feature reads assets from, and watches them.
#[cfg(feature = "dev")]
pub(crate) const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");

/// An asset that is missing or malformed.
#[derive(Debug, Clone, thiserror::Error)]
#[error("assets/{name}.ron: {cause}")]
pub struct AssetError {
    /// The asset's path within `assets`, without its extension.
    pub name: String,
    /// What is wrong with it.
    pub cause: String,
}

impl AssetError {
    pub(crate) fn new(name: &str, cause: impl ToString) -> Self {
        Self { name: name.to_owned(), cause: cause.to_string() }
    }
}

/// The text of an asset such as `art/font`.
pub fn text(name: &str) -> Option<Cow<'static, str>> {
    let file = EMBEDDED.get_file(format!("{name}.ron"))?;
    #[cfg(feature = "dev")]
    if let Ok(fresh) = std::fs::read_to_string(std::path::Path::new(FOLDER).join(file.path())) {
        return Some(fresh.into());
    }
    file.contents_utf8().map(Cow::Borrowed)
}

/// Reads an asset as RON.
pub fn load<T: DeserializeOwned>(name: &str) -> Result<T, AssetError> {
    let text = text(name).ok_or_else(|| AssetError::new(name, "there is no such asset"))?;
    ron::from_str(&text).map_err(|error| AssetError::new(name, error))
}

/// The sorted names of the assets in a folder such as `themes`.
pub fn names(folder: &str) -> Vec<&'static str> {
    let files = EMBEDDED.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut names: Vec<_> = files.filter_map(|file| file.path().file_stem()?.to_str()).collect();
    names.sort_unstable();
    names
}
