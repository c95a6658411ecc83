//! Levels as plain data: the RON format, the text format, and the checks that both go through.

mod bounds;
mod check;
mod crowds;
mod error;
mod grid;
pub mod limits;
mod object;
mod pack;
mod ron_format;
mod source;
mod syntax;
mod text_ends;
mod text_format;
mod tile;
mod warnings;

pub use check::{Mistake, Place};
pub use error::{LevelError, printable};
pub use grid::{Cell, Grid, Mouth};
pub use object::{Attack, Livery, Object};
pub use pack::{Actor, Campaign, CampaignWorld, Shot};
pub(crate) use ron_format::one_line;
#[cfg(all(target_family = "wasm", feature = "window"))]
pub(crate) use source::not_utf8;
pub use source::{built_in_ids, former_layouts};
pub(crate) use source::{plain_lines, read_text, version_of};
pub use syntax::FileKind;
pub use tile::{Cover, Half, Prize, Tier, Tile};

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
    /// Whether its enemies attack more often, as they do late in the game.
    pub fierce: bool,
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
    /// The row from which down everything is under water, if any is.
    pub water: Option<i32>,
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

    /// How many tiles its areas have between them.
    pub fn tile_count(&self) -> usize {
        self.areas.iter().map(|area| (area.tiles.columns() * area.tiles.rows()) as usize).sum()
    }

    /// Where the hero begins.
    pub fn start(&self) -> Spot {
        let start = self.objects().find(|(_, object)| matches!(object, Object::Start { .. }));
        start.map(|(spot, _)| spot).unwrap_or_default()
    }

    /// Where its tokens are. A token's number is its place in this order.
    pub fn tokens(&self) -> impl Iterator<Item = Spot> {
        self.objects().filter(|(_, object)| matches!(object, Object::Token { .. })).map(|(spot, _)| spot)
    }

    /// Where its checkpoints are.
    pub fn checkpoints(&self) -> impl Iterator<Item = Spot> {
        self.objects().filter(|(_, object)| matches!(object, Object::Checkpoint { .. })).map(|(spot, _)| spot)
    }

    /// Where a pipe, a vine or a drop in area `from` leads.
    pub fn destination(&self, link: &Object, from: u32) -> Option<Spot> {
        let (area, cell) = link.link()?;
        Some(Spot { area: self.area_named(area, from)?, cell })
    }

    /// Where leaving an area in a column leads: by climbing out of its top, or by falling out of its bottom.
    pub fn beyond(&self, area: u32, column: i32, upward: bool) -> Option<Spot> {
        let links = self.areas[area as usize].objects.iter().filter(|object| match object {
            Object::Vine { at, .. } => upward && at.column == column,
            Object::Drop { at, .. } => !upward && at.column <= column,
            _ => false,
        });
        self.destination(links.max_by_key(|link| link.at().column)?, area)
    }

    /// The index of the area that a pipe in area `from` means by `name`.
    pub fn area_named(&self, name: &str, from: u32) -> Option<u32> {
        if name.is_empty() {
            return Some(from);
        }
        (0..).zip(&self.areas).find(|(_, area)| area.name.eq_ignore_ascii_case(name)).map(|(index, _)| index)
    }
}
