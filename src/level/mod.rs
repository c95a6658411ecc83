//! Levels as plain data: the RON format, the text format, and the checks that both go through.

mod check;
mod error;
mod grid;
pub mod limits;
mod object;
mod ron_format;
mod source;
mod text_format;
mod tile;

pub use check::{Mistake, Place};
pub use error::{LevelError, printable};
pub use grid::{Cell, Grid};
pub use object::Object;
pub(crate) use ron_format::one_line;
pub use source::built_in_ids;
pub(crate) use source::{plain_lines, read_text};
pub use tile::{Cover, Half, Prize, Tile};

/// One level: a main area, and any others that its pipes lead to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Level {
    /// The comment at the top of the file.
    pub description: String,
    /// Shown on the level's card.
    pub name: String,
    /// Who made it; may be empty.
    pub author: String,
    /// The clock at the start, in units of 24 ticks.
    pub time: u32,
    /// At least one.
    pub areas: Vec<Area>,
}

/// A rectangle of tiles with the objects in it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Area {
    /// What pipes call it.
    pub name: String,
    /// The name of a file in `assets/themes`.
    pub theme: String,
    /// The name of a file in `assets/music`, or empty for the theme's tune.
    pub music: String,
    /// The terrain.
    pub tiles: Grid,
    /// Everything that is not a tile.
    pub objects: Vec<Object>,
}

/// A cell of one of a level's areas.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Spot {
    /// An index into [`Level::areas`].
    pub area: u32,
    /// The cell within it.
    pub cell: Cell,
}

impl Level {
    /// The clock of a level that does not state one.
    pub const DEFAULT_TIME: u32 = 400;

    /// Every object, with the spot that it stands in.
    pub fn objects(&self) -> impl Iterator<Item = (Spot, &Object)> {
        (0..).zip(&self.areas).flat_map(|(index, area)| {
            area.objects.iter().map(move |object| (Spot { area: index, cell: object.at() }, object))
        })
    }

    /// Where the hero begins.
    pub fn start(&self) -> Spot {
        let start = self.objects().find(|(_, object)| matches!(object, Object::Start { .. }));
        start.map(|(spot, _)| spot).unwrap_or_default()
    }

    /// The index of the area that a pipe in area `from` means by `name`.
    pub fn area_named(&self, name: &str, from: u32) -> Option<u32> {
        if name.is_empty() {
            return Some(from);
        }
        (0..).zip(&self.areas).find(|(_, area)| area.name.eq_ignore_ascii_case(name)).map(|(index, _)| index)
    }
}
