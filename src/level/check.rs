//! Finds what would keep a level from being played.

use super::{Area, Cell, Grid, Level, Object, limits};
use crate::assets;

/// The part of a level that a [`Mistake`] is in. Numbers are indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Place {
    /// The level as a whole.
    Level,
    /// The level's name, author or clock, by the name of the field.
    Field(&'static str),
    /// A field of an area.
    Area(usize, &'static str),
    /// An area, and one of its objects.
    Object(usize, usize),
}

/// Something that keeps a level from being played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// Where it is.
    pub place: Place,
    /// What it is.
    pub cause: String,
}

impl Level {
    /// Everything that keeps the level from being played. Levels that were opened have none.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut mistakes = Vec::new();
        let mut note =
            |place, result: Result<(), String>| mistakes.extend(result.err().map(|cause| Mistake { place, cause }));

        note(Place::Field("name"), check_name(&self.name));
        note(Place::Field("author"), check_name(&self.author));
        note(Place::Field("time"), check_range("the time", self.time, limits::TIME));
        let mut starts = 0;
        for (index, area) in self.areas.iter().enumerate() {
            note(Place::Area(index, "name"), self.check_area_name(index));
            note(Place::Area(index, "theme"), check_asset("theme", "themes", &area.theme));
            if !area.music.is_empty() {
                note(Place::Area(index, "music"), check_asset("tune", "music", &area.music));
            }
            for (number, object) in area.objects.iter().enumerate() {
                let place = Place::Object(index, number);
                note(place, self.check_object(index as u32, area, object));
                if matches!(object, Object::Start { .. }) {
                    starts += 1;
                    note(place, require(starts == 1, || "this is a second Start; a level has one".into()));
                }
            }
        }
        note(Place::Level, require(starts > 0, || "the level has no Start".into()));
        let has_goal = self.objects().any(|(_, object)| object.is_goal());
        note(Place::Level, require(has_goal, || "the level has no goal: add a Flagpole or an Axe".into()));
        let too_many = || format!("the level has more than {} objects", limits::OBJECTS);
        note(Place::Level, require(self.objects().count() <= limits::OBJECTS, too_many));
        mistakes
    }

    fn check_area_name(&self, index: usize) -> Result<(), String> {
        let name = &self.areas[index].name;
        check_name(name)?;
        require(self.area_named(name, index as u32) == Some(index as u32), || format!("two areas are named {name:?}"))
    }

    fn check_object(&self, index: u32, area: &Area, object: &Object) -> Result<(), String> {
        let tiles = &area.tiles;
        check_inside(tiles, object.at())?;
        match *object {
            Object::Start { at } | Object::Checkpoint { at } => check_open(tiles, at),
            Object::Plant { at } => check_mouth(tiles, at),
            Object::FireBar { length, .. } => {
                check_range("a fire bar's length", length.into(), limits::BAR_LENGTH.into())
            }
            Object::Lift { at, to, width } => {
                check_inside(tiles, to)?;
                check_range("a lift's width", width.into(), limits::LIFT_WIDTH.into())?;
                let travel = (to.column - at.column).abs().max((to.row - at.row).abs());
                require(travel <= limits::LIFT_TRAVEL, || {
                    format!("a lift travels at most {} tiles", limits::LIFT_TRAVEL)
                })
            }
            Object::Pipe { at, ref area, to } => {
                check_mouth(tiles, at)?;
                require(!tiles.mouth_hangs(at), || format!("the pipe at {at} hangs, so it cannot be entered"))?;
                let index = self.area_named(area, index).ok_or_else(|| format!("there is no area named {area:?}"))?;
                check_exit(&self.areas[index as usize].tiles, to)
                    .map_err(|cause| format!("where the pipe leads, {cause}"))
            }
            _ => Ok(()),
        }
    }
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

fn check_name(name: &str) -> Result<(), String> {
    require(name.chars().count() <= limits::NAME, || format!("a name has at most {} characters", limits::NAME))
}

fn check_range(what: &str, value: u32, most: u32) -> Result<(), String> {
    require((1..=most).contains(&value), || format!("{what} is {value}; it must be from 1 to {most}"))
}

fn check_asset(what: &str, folder: &str, name: &str) -> Result<(), String> {
    let known = assets::names(folder);
    require(known.contains(&name), || format!("there is no {what} {name:?}; choose from {}", known.join(", ")))
}

fn check_inside(tiles: &Grid, cell: Cell) -> Result<(), String> {
    require(tiles.contains(cell), || {
        format!("{cell} is outside the area of {} by {} tiles", tiles.columns(), tiles.rows())
    })
}

fn check_open(tiles: &Grid, cell: Cell) -> Result<(), String> {
    require(!tiles.get(cell).is_solid(), || format!("{cell} is inside a solid tile"))
}

fn check_mouth(tiles: &Grid, cell: Cell) -> Result<(), String> {
    require(tiles.mouth_width(cell).is_some(), || format!("{cell} is not the left half of a pipe's mouth"))
}

fn check_exit(tiles: &Grid, cell: Cell) -> Result<(), String> {
    check_inside(tiles, cell)?;
    let Some(width) = tiles.mouth_width(cell) else { return check_open(tiles, cell) };
    let outward = if tiles.mouth_hangs(cell) { 1 } else { -1 };
    (0..width).try_for_each(|right| check_open(tiles, cell.offset(right, outward)))
}
