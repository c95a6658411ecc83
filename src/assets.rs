//! The `assets` folder, embedded so that the game runs from anywhere.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Bound;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use serde::de::DeserializeOwned;

static EMBEDDED: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// By name, since the folder's own search looks at every file.
static FILES: LazyLock<BTreeMap<&str, &File<'_>>> = LazyLock::new(|| {
    let files = EMBEDDED.dirs().flat_map(Dir::files).chain(EMBEDDED.files());
    files.filter_map(|file| Some((file.path().to_str()?.strip_suffix(".ron")?, file))).collect()
});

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
    let file = FILES.get(name)?;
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
    let prefix = format!("{folder}/");
    FILES
        .range::<str, _>((Bound::Included(&*prefix), Bound::Unbounded))
        .map_while(|(name, _)| name.strip_prefix(&prefix))
        .collect()
}
