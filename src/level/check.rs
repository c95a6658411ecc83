//! Finds what would keep a level from being played.

use std::collections::HashSet;

use super::crowds::Crowds;
use super::{Area, Cell, Grid, Level, Mouth, Object, Tile, limits};
use crate::assets;

/// The part of a level that a [`Mistake`] is in. Numbers are indices.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Place {
    /// The level as a whole.
    Level,
    /// The start, which the level lacks.
    Start,
    /// The goal, which the level lacks.
    Goal,
    /// The level's name, author or clock, by the name of the field.
    Field(&'static str),
    /// A field of an area.
    Area(usize, &'static str),
    /// An area, and one of its objects.
    Object(usize, usize),
}

/// Something that is wrong with a level.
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
        let (mut starts, mut tokens) = (0, 0);
        for (index, area) in self.areas.iter().enumerate() {
            note(Place::Area(index, "name"), self.check_area_name(index));
            note(Place::Area(index, "theme"), check_asset("theme", "themes", &area.theme));
            if !area.music.is_empty() {
                note(Place::Area(index, "music"), check_asset("tune", "music", &area.music));
            }
            if let Some(row) = area.water {
                let outside = || format!("the water is at row {row}, outside the area's {} rows", area.tiles.rows());
                note(Place::Area(index, "water"), require((0..area.tiles.rows()).contains(&row), outside));
            }
            let mut crowds = Crowds::new(&area.tiles);
            for (number, object) in area.objects.iter().enumerate() {
                let place = Place::Object(index, number);
                note(place, self.check_object(index as u32, area, object).and_then(|()| crowds.join(object)));
                if matches!(object, Object::Token { .. }) {
                    tokens += 1;
                    note(
                        place,
                        require(tokens <= limits::TOKENS, || format!("a level has at most {} tokens", limits::TOKENS)),
                    );
                }
                if matches!(object, Object::Start { .. }) {
                    starts += 1;
                    note(place, require(starts == 1, || "this is a second Start; a level has one".into()));
                }
            }
        }
        note(Place::Start, require(starts > 0, || "the level has no Start".into()));
        let has_goal = self.objects().any(|(_, object)| object.is_goal());
        note(Place::Goal, require(has_goal, || "the level has no goal: add a Flagpole or an Axe".into()));
        let too_many = || format!("the level has more than {} objects", limits::OBJECTS);
        note(Place::Level, require(self.objects().count() <= limits::OBJECTS, too_many));
        let cannons = self.areas.iter().flat_map(|area| area.tiles.cells_with(Tile::Cannon));
        let too_many = || format!("the level has more than {} cannons", limits::CANNONS);
        note(Place::Field("areas"), require(cannons.take(limits::CANNONS + 1).count() <= limits::CANNONS, too_many));
        mistakes
    }

    /// The level without what is wrong with it, so that the rules can run one that is not finished.
    pub fn playable_part(&self, mistakes: &[Mistake]) -> Self {
        let mut level = self.clone();
        level.time = level.time.clamp(1, limits::TIME);
        let faulty: HashSet<Place> = mistakes.iter().map(|mistake| mistake.place).collect();
        for (index, area) in level.areas.iter_mut().enumerate() {
            if faulty.contains(&Place::Area(index, "theme")) {
                area.theme = "meadow".into();
            }
            if faulty.contains(&Place::Area(index, "music")) {
                area.music.clear();
            }
            area.water.take_if(|_| faulty.contains(&Place::Area(index, "water")));
            if faulty.contains(&Place::Field("areas")) {
                self.areas[index]
                    .tiles
                    .cells_with(Tile::Cannon)
                    .for_each(|cell| area.tiles.set(cell, Tile::CannonBase));
            }
            let mut numbers = 0..;
            area.objects
                .retain(|_| numbers.next().is_some_and(|number| !faulty.contains(&Place::Object(index, number))));
        }
        level
    }

    fn check_area_name(&self, index: usize) -> Result<(), String> {
        let name = &self.areas[index].name;
        check_name(name)?;
        require(self.area_named(name, index as u32) == Some(index as u32), || format!("two areas are named {name:?}"))
    }

    fn check_object(&self, index: u32, area: &Area, object: &Object) -> Result<(), String> {
        let tiles = &area.tiles;
        check_inside(tiles, object.at())?;
        if let Some((name, to)) = object.link() {
            let index = self.area_named(name, index).ok_or_else(|| format!("there is no area named {name:?}"))?;
            check_exit(&self.areas[index as usize].tiles, to).map_err(|cause| format!("where it leads, {cause}"))?;
        }
        match *object {
            Object::Start { at } | Object::Checkpoint { at } | Object::Token { at } | Object::Spring { at } => {
                check_open(tiles, at)
            }
            Object::Plant { at } => {
                require(check_mouth(tiles, at)?.outward.0 == 0, || "a plant cannot live in a lying pipe".into())
            }
            Object::Pipe { at, .. } => check_mouth(tiles, at).map(drop),
            Object::Warp { at, ref level } => check_mouth(tiles, at).and(check_name(level)),
            Object::FireBar { length, .. } => check_range("a fire bar's length", length, limits::BAR_LENGTH),
            Object::Podoboo { height, .. } => check_range("a podoboo's height", height, limits::LEAP),
            Object::FlyingKoopa { at, to } => check_path(tiles, at, to, limits::LIFT_TRAVEL),
            Object::Lift { at, to, width } => check_width(width).and(check_path(tiles, at, to, limits::LIFT_TRAVEL)),
            Object::Ferry { at, to, width } => check_width(width).and(check_path(tiles, at, to, limits::FERRY_TRAVEL)),
            Object::FallingLift { width, .. } => check_width(width),
            Object::EndlessLift { width, count, .. } => {
                check_width(width).and(check_range("an endless lift's count", count, limits::LIFT_COUNT))
            }
            Object::BalanceLift { at, to, top, width } => {
                check_width(width).and(check_path(tiles, at, to, limits::LIFT_TRAVEL))?;
                let drops = [at, to].map(|cell| cell.row.saturating_sub(top));
                require(drops.iter().all(|drop| (2..=limits::LIFT_TRAVEL / 2).contains(drop)), || {
                    format!("the pulleys must be from 2 to {} rows above both platforms", limits::LIFT_TRAVEL / 2)
                })
            }
            Object::Lakitu { at, until } | Object::LeapingFish { at, until } | Object::Bullets { at, until } => {
                require((at.column..=at.column + limits::STRETCH).contains(&until), || {
                    format!("`until` must be a column from {} to {}", at.column, at.column + limits::STRETCH)
                })
            }
            Object::Boss { ref attacks, .. } => {
                require(attacks.len() <= limits::ATTACKS, || format!("a boss has at most {} attacks", limits::ATTACKS))
            }
            _ => Ok(()),
        }
    }
}

fn require(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

pub(super) fn check_name(name: &str) -> Result<(), String> {
    require(name.chars().count() <= limits::NAME, || format!("a name has at most {} characters", limits::NAME))
}

fn check_width(width: u8) -> Result<(), String> {
    check_range("a lift's width", width, limits::LIFT_WIDTH)
}

fn check_path(tiles: &Grid, from: Cell, to: Cell, longest: i32) -> Result<(), String> {
    check_inside(tiles, to)?;
    let travel = (to.column - from.column).abs().max((to.row - from.row).abs());
    require(travel <= longest, || format!("it travels at most {longest} tiles"))
}

fn check_range<N: Into<u32>>(what: &str, value: N, most: N) -> Result<(), String> {
    let (value, most) = (value.into(), most.into());
    require((1..=most).contains(&value), || format!("{what} is {value}; it must be from 1 to {most}"))
}

pub(super) fn check_asset(what: &str, folder: &str, name: &str) -> Result<(), String> {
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

fn check_mouth(tiles: &Grid, cell: Cell) -> Result<Mouth, String> {
    tiles
        .mouth(cell)
        .ok_or_else(|| format!("{cell} is not the left half of a pipe's mouth, or a lying one's lower half"))
}

fn check_exit(tiles: &Grid, cell: Cell) -> Result<(), String> {
    check_inside(tiles, cell)?;
    let Some(mouth) = tiles.mouth(cell) else { return check_open(tiles, cell) };
    mouth.doorstep().try_for_each(|cell| {
        let is_beside = !(0..tiles.columns()).contains(&cell.column);
        require(!is_beside, || "the pipe opens onto the edge of the area".into()).and(check_open(tiles, cell))
    })
}
