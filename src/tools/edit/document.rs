//! A level and its history.

use std::collections::VecDeque;
use std::mem::{replace, swap};

use crate::level::{Area, Cell, Grid, Level, Object, Spot, Tile};

pub(super) const ROWS_IN_VIEW: usize = 15;
/// The oldest strokes are forgotten while the history takes more bytes than this.
const HISTORY_BYTES: usize = 128 << 20;
/// A stroke that has made this many changes remembers an area's whole grid, in place of each further tile.
const MOST_SINGLE_TILES: usize = 4_096;

/// A level being edited. Changes gather in a *stroke*, which is undone as one once it has been ended.
#[derive(Debug, Clone)]
pub struct Document {
    level: Level,
    stroke: Vec<Change>,
    /// The area whose whole grid the stroke remembers, so that further changes to its tiles need no record.
    grid_kept: Option<u32>,
    done: VecDeque<Stroke>,
    undone: Vec<Stroke>,
    /// The number of the last stroke that has been forgotten.
    forgotten: u64,
    revision: u64,
}

#[derive(Debug, Clone)]
struct Stroke {
    /// No other stroke has had it.
    number: u64,
    changes: Vec<Change>,
    bytes: usize,
}

/// A part of a level, which is swapped with the one that is there. So making a change leaves what undoes it.
#[derive(Debug, Clone)]
enum Change {
    Tile(Spot, Tile),
    Grid(usize, Grid),
    /// In an area, these objects take the place of this many from an index on.
    Objects(usize, Splice<Object>),
    Areas(Splice<Area>),
    /// All of a level but its areas.
    Facts(Box<Level>),
    /// All of an area but its tiles and objects.
    AreaFacts(usize, Box<Area>),
}

#[derive(Debug, Clone)]
struct Splice<T> {
    index: usize,
    count: usize,
    with: Vec<T>,
}

impl<T> Splice<T> {
    fn swap_into(&mut self, list: &mut Vec<T>) {
        let with = std::mem::take(&mut self.with);
        let count = replace(&mut self.count, with.len());
        self.with = list.splice(self.index..self.index + count, with).collect();
    }
}

impl Change {
    /// About how many bytes it takes.
    fn size(&self) -> usize {
        let of_grid = |tiles: &Grid| (tiles.columns() * tiles.rows()) as usize;
        size_of::<Self>()
            + match self {
                Self::Grid(_, tiles) => of_grid(tiles),
                Self::Objects(_, splice) => splice.count.max(splice.with.len()) * size_of::<Object>(),
                Self::Areas(splice) => {
                    splice.with.iter().map(|it| of_grid(&it.tiles) + size_of_val(&*it.objects)).sum()
                }
                Self::Facts(level) => level.description.len(),
                Self::Tile(..) | Self::AreaFacts(..) => 0,
            }
    }

    /// The area that it is in, and a cell there if it has one. `level` is as the change has left it.
    fn place(&self, level: &Level) -> Option<(u32, Option<Cell>)> {
        match self {
            Self::Tile(spot, _) => Some((spot.area, Some(spot.cell))),
            Self::Objects(area, splice) => {
                let object = splice.with.first().or(level.areas.get(*area)?.objects.get(splice.index));
                Some((*area as u32, object.map(Object::at)))
            }
            Self::Grid(area, _) | Self::AreaFacts(area, _) => Some((*area as u32, None)),
            Self::Areas(splice) => (splice.count > 0).then_some((splice.index as u32, None)),
            Self::Facts(_) => None,
        }
    }

    fn swap_into(&mut self, level: &mut Level) {
        match self {
            Self::Tile(spot, tile) => {
                let tiles = &mut level.areas[spot.area as usize].tiles;
                tiles.set(spot.cell, replace(tile, tiles.get(spot.cell)));
            }
            Self::Grid(area, tiles) => swap(tiles, &mut level.areas[*area].tiles),
            Self::Objects(area, splice) => splice.swap_into(&mut level.areas[*area].objects),
            Self::Areas(splice) => splice.swap_into(&mut level.areas),
            Self::Facts(facts) => {
                swap(&mut facts.areas, &mut level.areas);
                swap(&mut **facts, level);
            }
            Self::AreaFacts(area, facts) => {
                let area = &mut level.areas[*area];
                swap(&mut facts.tiles, &mut area.tiles);
                swap(&mut facts.objects, &mut area.objects);
                swap(&mut **facts, area);
            }
        }
    }
}

impl Default for Document {
    /// A field with a start and a goal.
    fn default() -> Self {
        let mut area = field("main", "meadow", 80);
        area.objects = vec![Object::Start { at: Cell::new(3, 12) }, Object::Flagpole { at: Cell::new(70, 12) }];
        let (description, author) = Default::default();
        Self::new(Level {
            description,
            name: "My level".into(),
            author,
            time: Level::DEFAULT_TIME,
            fierce: false,
            areas: vec![area],
        })
    }
}

impl Document {
    /// A level with no history.
    pub const fn new(level: Level) -> Self {
        Self {
            level,
            stroke: Vec::new(),
            grid_kept: None,
            done: VecDeque::new(),
            undone: Vec::new(),
            forgotten: 0,
            revision: 0,
        }
    }

    /// The level as it is now.
    pub const fn level(&self) -> &Level {
        &self.level
    }

    /// One of its areas.
    pub fn area(&self, area: u32) -> &Area {
        &self.level.areas[area as usize]
    }

    /// Goes up with every change, undoing included.
    pub const fn revision(&self) -> u64 {
        self.revision
    }

    /// Names the place in the history, so it is the same again after undoing back to there.
    pub fn bookmark(&self) -> u64 {
        if self.stroke.is_empty() {
            self.done.back().map_or(self.forgotten, |stroke| stroke.number)
        } else {
            self.revision
        }
    }

    /// Whether there is anything to undo, and anything to redo.
    pub fn has_history(&self) -> (bool, bool) {
        (!self.done.is_empty() || !self.stroke.is_empty(), !self.undone.is_empty())
    }

    /// Ends the stroke. One that changed nothing leaves the history alone.
    pub fn end_stroke(&mut self) {
        self.grid_kept = None;
        if self.stroke.is_empty() {
            return;
        }
        let changes = std::mem::take(&mut self.stroke);
        self.done.push_back(Stroke { number: self.revision, bytes: changes.iter().map(Change::size).sum(), changes });
        self.undone.clear();
        let mut bytes: usize = self.done.iter().map(|stroke| stroke.bytes).sum();
        while let Some(oldest) = (bytes > HISTORY_BYTES && self.done.len() > 1).then(|| self.done.pop_front()).flatten()
        {
            (bytes, self.forgotten) = (bytes - oldest.bytes, oldest.number);
        }
    }

    /// Takes the stroke back, as if it had never begun. A drag does this before it draws its shape again.
    pub fn retract(&mut self) {
        self.grid_kept = None;
        self.revision += u64::from(!self.stroke.is_empty());
        self.stroke.drain(..).rev().for_each(|mut change| change.swap_into(&mut self.level));
    }

    /// Undoes a stroke, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(mut stroke) = self.done.pop_back() else { return false };
        stroke.changes.iter_mut().rev().for_each(|change| change.swap_into(&mut self.level));
        self.undone.push(stroke);
        self.revision += 1;
        true
    }

    /// Redoes a stroke, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        let Some(mut stroke) = self.undone.pop() else { return false };
        stroke.changes.iter_mut().for_each(|change| change.swap_into(&mut self.level));
        self.done.push_back(stroke);
        self.revision += 1;
        true
    }

    /// The area, and a cell there if there is one, of the stroke that was undone last, or else of the one done last.
    pub fn place_of_stroke(&self, is_undone: bool) -> Option<(u32, Option<Cell>)> {
        let stroke = if is_undone { self.undone.last() } else { self.done.back() }?;
        let mut places = stroke.changes.iter().rev().filter_map(|change| change.place(&self.level));
        places.find(|(area, _)| (*area as usize) < self.level.areas.len())
    }

    fn make(&mut self, mut change: Change) {
        change.swap_into(&mut self.level);
        self.stroke.push(change);
        self.revision += 1;
    }

    /// Changes a tile, if the spot is in its area.
    pub fn set_tile(&mut self, spot: Spot, tile: Tile) {
        let tiles = &self.area(spot.area).tiles;
        if !tiles.contains(spot.cell) || tiles.get(spot.cell) == tile {
            return;
        }
        if self.grid_kept != Some(spot.area) && self.stroke.len() >= MOST_SINGLE_TILES {
            self.set_grid(spot.area, tiles.clone());
        }
        if self.grid_kept == Some(spot.area) {
            self.level.areas[spot.area as usize].tiles.set(spot.cell, tile);
            self.revision += 1;
        } else {
            self.make(Change::Tile(spot, tile));
        }
    }

    /// Puts an object, or nothing, in the place of the one with an index. One past the last is a new one.
    pub fn set_object(&mut self, area: u32, index: usize, object: Option<Object>) {
        let old = self.area(area).objects.get(index);
        if old != object.as_ref() {
            let splice = Splice { index, count: old.iter().count(), with: object.into_iter().collect() };
            self.make(Change::Objects(area as usize, splice));
        }
    }

    /// Puts what a function gives in the place of each object of an area.
    pub(super) fn revise_objects(&mut self, area: u32, revise: impl FnMut(&Object) -> Option<Object>) {
        let old = &self.area(area).objects;
        let new: Vec<Object> = old.iter().filter_map(revise).collect();
        // Only the part that differs is remembered.
        let index = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let tail = old[index..].iter().rev().zip(new[index..].iter().rev()).take_while(|(old, new)| old == new).count();
        let splice = Splice { index, count: old.len() - index - tail, with: new[index..new.len() - tail].to_vec() };
        if splice.count + splice.with.len() > 0 {
            self.make(Change::Objects(area as usize, splice));
        }
    }

    pub(super) fn set_grid(&mut self, area: u32, tiles: Grid) {
        if self.grid_kept.replace(area) == Some(area) {
            self.level.areas[area as usize].tiles = tiles;
            self.revision += 1;
        } else {
            self.make(Change::Grid(area as usize, tiles));
        }
    }

    pub(super) fn splice_areas(&mut self, index: usize, count: usize, with: Vec<Area>) {
        self.grid_kept = None;
        self.make(Change::Areas(Splice { index, count, with }));
    }

    /// Changes the level's name, author, description, clock or fierceness. The function does not see the areas.
    pub fn set_facts(&mut self, set: impl FnOnce(&mut Level)) {
        let Level { description, name, author, time, fierce, .. } = &self.level;
        let old = Level {
            description: description.clone(),
            name: name.clone(),
            author: author.clone(),
            time: *time,
            fierce: *fierce,
            areas: Vec::new(),
        };
        let mut new = old.clone();
        set(&mut new);
        if new != old {
            // A comment cannot keep blanks at the end of a line, or end one in any other way.
            let lines = crate::level::plain_lines(&new.description);
            new.description = lines.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            self.make(Change::Facts(new.into()));
        }
    }

    /// Changes an area's theme, music or water. The function does not see its tiles and objects.
    pub fn set_area_facts(&mut self, area: u32, set: impl FnOnce(&mut Area)) {
        let Area { name, theme, music, water, .. } = self.area(area);
        let old = Area {
            name: name.clone(),
            theme: theme.clone(),
            music: music.clone(),
            water: *water,
            tiles: Grid::default(),
            objects: Vec::new(),
        };
        let mut new = old.clone();
        set(&mut new);
        if new != old {
            self.make(Change::AreaFacts(area as usize, new.into()));
        }
    }
}

/// An area as high as the view, with a floor.
pub(super) fn field(name: &str, theme: &str, columns: usize) -> Area {
    let mut tiles = Grid::new(columns, ROWS_IN_VIEW);
    for cell in (13..15).flat_map(|row| (0..columns as i32).map(move |column| Cell::new(column, row))) {
        tiles.set(cell, Tile::Ground);
    }
    Area { name: name.into(), theme: theme.into(), music: String::new(), water: None, tiles, objects: Vec::new() }
}
