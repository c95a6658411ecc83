//! Reads and writes our own level format, which `docs/levels.md` describes.

use std::borrow::Cow;
use std::fmt::Write;

use ron::error::SpannedError;
use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::Deserialize;

use super::{
    Area, Cell, FileKind, Grid, Level, LevelError, Mistake, Object, Place, Tile, limits, plain_lines, version_of,
};

/// Each version only adds to the one before, so all are read alike.
const VERSION: u32 = 2;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
struct LevelFile<'a> {
    version: u32,
    name: String,
    #[serde(default)]
    author: String,
    #[serde(default = "default_time")]
    time: u32,
    #[serde(default)]
    fierce: bool,
    #[serde(borrow)]
    areas: Vec<AreaFile<'a>>,
}

#[derive(Deserialize)]
#[serde(rename = "Area", deny_unknown_fields)]
struct AreaFile<'a> {
    #[serde(default)]
    name: String,
    theme: String,
    #[serde(default)]
    music: String,
    #[serde(default, deserialize_with = "some")]
    water: Option<i32>,
    #[serde(borrow)]
    tiles: Vec<Cow<'a, str>>,
    #[serde(default)]
    objects: Vec<Object>,
}

fn some<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Option<i32>, D::Error> {
    i32::deserialize(deserializer).map(Some)
}

const fn default_time() -> u32 {
    Level::DEFAULT_TIME
}

impl Level {
    /// Reads and checks a level in RON.
    pub fn from_ron(text: &str) -> Result<Self, LevelError> {
        Self::read_ron(text, |level| level.mistakes().into_iter().next())
    }

    /// Reads the RON of a level that may still have [mistakes](Self::mistakes), so long as an editor can show them.
    pub fn from_draft(text: &str) -> Result<Self, LevelError> {
        Self::read_ron(text, |level| {
            let is_far =
                |cell: Cell| cell.column.unsigned_abs().max(cell.row.unsigned_abs()) > 2 * limits::COLUMNS as u32;
            let is_hopeless = level.areas.is_empty()
                || level.objects().count() > limits::OBJECTS
                || level.objects().any(|(_, object)| {
                    object.handles().into_iter().chain(object.link().map(|link| link.1)).any(is_far)
                });
            is_hopeless.then(|| level.mistakes().into_iter().next()).flatten()
        })
    }

    fn read_ron(text: &str, judge: fn(&Self) -> Option<Mistake>) -> Result<Self, LevelError> {
        let text = &plain_lines(text);
        if text.trim().is_empty() {
            return Err(LevelError::at(1, 1, "the file is empty"));
        }
        let source = Source(text);
        let file: LevelFile<'_> = ron::from_str(text).map_err(|error| source.syntax_error(error))?;
        source.check_version(file.version)?;
        if file.areas.len() > limits::AREAS {
            return Err(source.error(Place::Field("areas"), format!("a level has at most {} areas", limits::AREAS)));
        }

        let mut areas = Vec::new();
        let mut tiles_before = 0;
        for (index, area) in file.areas.into_iter().enumerate() {
            let tiles = source.read_tiles(index, &area.tiles, tiles_before)?;
            tiles_before += (tiles.columns() * tiles.rows()) as usize;
            let (theme, music) = (area.theme.trim().to_lowercase(), area.music.trim().to_lowercase());
            areas.push(Area { name: area.name, theme, music, water: area.water, tiles, objects: area.objects });
        }
        let level = Self {
            description: source.description(),
            name: file.name,
            author: file.author,
            time: file.time,
            fierce: file.fierce,
            areas,
        };
        match judge(&level) {
            Some(mistake) => Err(source.error(mistake.place, mistake.cause)),
            None => Ok(level),
        }
    }

    /// The text of its file, or the limit for which the game would refuse to open that.
    pub fn to_file(&self) -> Result<String, String> {
        let (text, mib) = (self.to_ron(), limits::FILE_BYTES >> 20);
        if text.len() > limits::FILE_BYTES {
            Err(format!("as RON the level is larger than the limit of {mib} MiB"))
        } else {
            Ok(text)
        }
    }

    /// The level as a tidy RON file: a line for each row of tiles and each object.
    pub fn to_ron(&self) -> String {
        self.to_ron_headed(VERSION)
    }

    /// The level's RON, with any version number in its header.
    pub(crate) fn to_ron_headed(&self, version: u32) -> String {
        let mut text = String::new();
        self.write_ron(&mut text, version).expect("a string takes any text");
        text
    }

    fn write_ron(&self, out: &mut String, version: u32) -> std::fmt::Result {
        for line in self.description.lines() {
            writeln!(out, "{}", format!("// {line}").trim_end())?;
        }
        writeln!(out, "(\n    version: {version},\n    name: {},", one_line(&self.name))?;
        if !self.author.is_empty() {
            writeln!(out, "    author: {},", one_line(&self.author))?;
        }
        writeln!(out, "    time: {},", self.time)?;
        if self.fierce {
            writeln!(out, "    fierce: true,")?;
        }
        writeln!(out, "    areas: [")?;
        for area in &self.areas {
            writeln!(out, "        (\n            name: {},", one_line(&area.name))?;
            writeln!(out, "            theme: {},", one_line(&area.theme))?;
            if !area.music.is_empty() {
                writeln!(out, "            music: {},", one_line(&area.music))?;
            }
            if let Some(row) = area.water {
                writeln!(out, "            water: {row},")?;
            }
            writeln!(out, "            tiles: [")?;
            for row in 0..area.tiles.rows() {
                writeln!(out, "                \"{}\",", area.tiles.line(row))?;
            }
            writeln!(out, "            ],\n            objects: [")?;
            for object in area.objects.iter().filter(|object| !matches!(object, Object::Cannon { .. })) {
                writeln!(out, "                {},", one_line(object))?;
            }
            writeln!(out, "            ],\n        ),")?;
        }
        writeln!(out, "    ],\n)")
    }
}

pub(crate) fn one_line(value: &impl serde::Serialize) -> String {
    ron::ser::to_string_pretty(value, PrettyConfig::new().depth_limit(0)).expect("plain data has a RON form")
}

/// A file's text, for saying where in it something is.
struct Source<'a>(&'a str);

/// A file read a second time, into slices of its text, once something is known to be wrong.
#[derive(Deserialize)]
#[serde(rename = "Level")]
struct Outline<'a> {
    #[serde(borrow)]
    areas: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename = "Area")]
struct AreaOutline<'a> {
    #[serde(borrow)]
    tiles: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    objects: Vec<&'a RawValue>,
}

impl<'a> Source<'a> {
    fn description(&self) -> String {
        let comments = self.0.trim_start().lines().map_while(|line| line.trim().strip_prefix("//"));
        comments.map(|line| line.strip_prefix(' ').unwrap_or(line)).collect::<Vec<_>>().join("\n")
    }

    fn read_tiles(&self, area: usize, rows: &[Cow<'_, str>], tiles_before: usize) -> Result<Grid, LevelError> {
        let columns = rows.iter().map(|row| row.trim_end().chars().count()).max().unwrap_or(0);
        limits::check_size(columns, rows.len(), tiles_before)
            .map_err(|cause| self.error(Place::Area(area, "tiles"), cause))?;
        let mut grid = Grid::new(columns, rows.len());
        for (row, symbols) in (0..).zip(rows) {
            for (column, symbol) in (0..).zip(symbols.trim_end().chars()) {
                let cell = Cell::new(column, row);
                grid.set(cell, Tile::from_symbol(symbol).ok_or_else(|| self.unknown_symbol(area, cell, symbol))?);
            }
        }
        Ok(grid)
    }

    fn check_version(&self, version: u32) -> Result<(), LevelError> {
        if (1..=VERSION).contains(&version) {
            return Ok(());
        }
        let cause = format!("the level is in version {version} of the format, and this game reads 1 to {VERSION}");
        Err(self.error(Place::Field("version"), cause))
    }

    /// A newer file may not parse at all, and then its version is the real cause.
    fn syntax_error(&self, error: SpannedError) -> LevelError {
        let newer = version_of(self.0).and_then(|version| self.check_version(version).err());
        let is_a_level = FileKind::of(self.0).is_none_or(|kind| kind == FileKind::Level);
        newer.filter(|_| is_a_level).unwrap_or_else(|| LevelError::of_syntax(error, self.0, FileKind::Level))
    }

    fn unknown_symbol(&self, area: usize, cell: Cell, symbol: char) -> LevelError {
        let row = self.outline(area).and_then(|outline| outline.tiles.get(cell.row as usize).copied()).map(slice);
        let from_symbol = row.and_then(|row| row.get(row.find('"')? + 1 + cell.column as usize..));
        self.error_at(from_symbol, format!("{symbol:?} in cell {cell} is not a tile"))
    }

    fn error(&self, place: Place, cause: String) -> LevelError {
        let part = match place {
            Place::Level | Place::Start | Place::Goal => None,
            Place::Field(name) => field(self.0, name),
            Place::Area(area, name) => self.area(area).map(|area| field(area, name).unwrap_or(area)),
            Place::Object(area, object) => {
                self.outline(area).and_then(|area| area.objects.get(object).copied()).map(slice)
            }
        };
        self.error_at(part, cause)
    }

    /// `part` is a slice of the file's text. Without one, the error points at the level's opening bracket.
    fn error_at(&self, part: Option<&str>, cause: String) -> LevelError {
        let part = part.or_else(|| ron::from_str(self.0).ok().map(slice)).unwrap_or(self.0);
        let before = &self.0[..part.as_ptr().addr() - self.0.as_ptr().addr()];
        let line = before.rsplit('\n').next().unwrap_or_default();
        LevelError::at(before.matches('\n').count() + 1, line.chars().count() + 1, cause)
    }

    fn area(&self, index: usize) -> Option<&'a str> {
        ron::from_str::<Outline<'_>>(self.0).ok()?.areas.get(index).copied().map(slice)
    }

    fn outline(&self, area: usize) -> Option<AreaOutline<'a>> {
        ron::from_str(self.area(area)?).ok()
    }
}

/// A value's text, without the space and comments around it.
fn slice(value: &RawValue) -> &str {
    value.trim().get_ron()
}

/// The part of a struct's text from where a field is first named.
fn field<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    text.find(&format!("{name}:")).map(|start| &text[start..])
}
