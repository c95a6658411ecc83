//! Finds a level by its id or its path.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Level, LevelError, limits};
use crate::assets;

/// The ids of the built-in levels, in the order that they are played.
pub fn built_in_ids() -> Vec<&'static str> {
    assets::names("levels")
}

/// The id and the fingerprint of each layout that a built-in level had in an earlier release. They are kept so that
/// the runs that were made on them still play.
pub fn former_layouts() -> impl Iterator<Item = (&'static str, &'static str)> {
    assets::names("former").into_iter().filter_map(|name| name.split_once('.'))
}

impl Level {
    /// Opens a built-in level such as `1-1`, a `.ron` file or a `.txt` file.
    pub fn open(source: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::open_with(source.as_ref(), Self::from_ron)
    }

    /// Opens a level that may still have mistakes, as [`Self::from_draft`] reads one.
    pub fn open_draft(source: impl AsRef<Path>) -> Result<Self, LevelError> {
        Self::open_with(source.as_ref(), Self::from_draft)
    }

    fn open_with(path: &Path, from_ron: fn(&str) -> Result<Self, LevelError>) -> Result<Self, LevelError> {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let level = if extension == "ron" {
            read_text(path, limits::FILE_BYTES).and_then(|text| from_ron(&text))
        } else if extension == "txt" {
            read_text(path, limits::FILE_BYTES)
                .and_then(|text| Self::from_text(&text, &path.file_stem().unwrap_or_default().to_string_lossy()))
        } else {
            Self::built_in(&path.to_string_lossy())
        };
        level.map_err(|error| error.in_file(path.display()))
    }

    /// A name for its file, without an extension, that is safe on any system. Letters and digits of any script stay.
    pub fn file_stem(&self) -> String {
        const LONGEST: usize = 40;
        let name = self.name.to_lowercase();
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST).collect();
        let is_a_device = ["", "con", "prn", "aux", "nul", "com", "lpt", "campaign"]
            .contains(&stem.trim_end_matches(char::is_numeric));
        if is_a_device { format!("level-{stem}").trim_end_matches('-').to_owned() } else { stem }
    }

    /// Opens one of the [former layouts](former_layouts), if there is such a one.
    pub fn former(id: &str, fingerprint: &str) -> Option<Self> {
        Self::from_ron(&assets::text(&format!("former/{id}.{fingerprint}"))?).ok()
    }

    /// Opens a built-in level, and never a file.
    pub fn built_in(id: &str) -> Result<Self, LevelError> {
        let unknown =
            || LevelError::new(format!("a level is a .ron file, a .txt file or one of {}", built_in_ids().join(", ")));
        Self::from_ron(&assets::text(&format!("levels/{id}")).ok_or_else(unknown)?)
    }
}

/// Text without a byte order mark, and with every line ended by `\n`.
pub(crate) fn plain_lines(text: &str) -> String {
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Reads a file of at most `limit` bytes.
pub(crate) fn read_text(path: &Path, limit: usize) -> Result<String, LevelError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(LevelError::new)?;
    if bytes.len() > limit {
        return Err(LevelError::new(format!("the file is larger than {} MiB", limit >> 20)));
    }
    decode(&bytes)
}

/// The bytes are UTF-8, unless a byte order mark says that they are UTF-16.
#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> Result<String, LevelError> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        (text, _, true) => Err(not_utf8(&text)),
    }
}

/// A browser has no files to open by their paths.
#[cfg(target_family = "wasm")]
fn decode(_: &[u8]) -> Result<String, LevelError> {
    Err(not_utf8(""))
}

/// The error for a text in which a decoder has had to replace some bytes.
pub(crate) fn not_utf8(text: &str) -> LevelError {
    if text.contains('\0') {
        return LevelError::new("this is not a text file, as levels, replays and saves are; choose another file");
    }
    let before = plain_lines(text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default());
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    let cause = "this letter is in an older encoding; save the file as UTF-8, which text editors offer under Save As";
    LevelError::at(before.matches('\n').count() + 1, column, cause)
}

/// The version that a RON file states, which can be read even if the rest of it is in a format not yet known.
pub(crate) fn version_of(text: &str) -> Option<u32> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u32,
    }
    // The file's struct may or may not be named.
    let start = text.lines().take_while(|line| line.trim().is_empty() || line.trim_start().starts_with("//"));
    let body = &text[start.map(|line| line.len() + 1).sum::<usize>().min(text.len())..];
    ron::from_str::<Header>(body.trim_start().trim_start_matches(char::is_alphabetic)).ok().map(|header| header.version)
}
