//! Adding, removing, renaming and resizing areas, and linking them. Links follow what they lead to.

use super::Document;
use super::document::{ROWS_IN_VIEW, field};
use crate::level::{Cell, Grid, Object, Spot, Tile, limits};

const COLUMNS_IN_VIEW: usize = 27;

impl Document {
    /// Adds a room the size of the view, and gives its index.
    pub fn add_area(&mut self) -> Result<u32, String> {
        let count = self.level().areas.len();
        if count >= limits::AREAS {
            return Err(format!("a level has at most {} areas", limits::AREAS));
        }
        limits::check_size(COLUMNS_IN_VIEW, ROWS_IN_VIEW, self.level().tile_count())?;
        self.splice_areas(count, 0, vec![field(&self.free_name(), "cave", COLUMNS_IN_VIEW)]);
        Ok(count as u32)
    }

    fn free_name(&self) -> String {
        let mut names = (1..).map(|number| format!("room {number}"));
        names.find(|name| self.level().area_named(name, 0).is_none()).unwrap_or_default()
    }

    /// Removes an area that is not the last one, and the links to it.
    pub fn remove_area(&mut self, area: u32) -> Result<(), String> {
        if self.level().areas.len() == 1 {
            return Err("a level needs an area".into());
        }
        self.revise_links(area, |_, _| false);
        self.splice_areas(area as usize, 1, Vec::new());
        Ok(())
    }

    /// Gives an area a name that no other has.
    pub fn rename_area(&mut self, area: u32, name: &str) -> Result<(), String> {
        if name.is_empty() || self.level().area_named(name, area).is_some_and(|other| other != area) {
            return Err("each area needs a name of its own".into());
        }
        self.revise_links(area, |old, _| {
            if !old.is_empty() {
                name.clone_into(old);
            }
            true
        });
        self.set_area_facts(area, |area| area.name = name.into());
        Ok(())
    }

    /// Changes an area's size at its right and its top. New columns carry on the ground of the last one.
    pub fn resize(&mut self, area: u32, columns: usize, rows: usize) -> Result<(), String> {
        let old = &self.area(area).tiles;
        let (old_size, down) = ((old.columns() as usize, old.rows() as usize), rows as i32 - old.rows());
        limits::check_size(columns * rows.min(1), rows, self.level().tile_count() - old_size.0 * old_size.1)?;
        if old_size == (columns, rows) {
            return Ok(());
        }
        let mut tiles = Grid::new(columns, rows);
        for cell in (0..rows as i32).flat_map(|row| (0..columns as i32).map(move |column| Cell::new(column, row))) {
            let tile = old.get(Cell::new(cell.column.min(old.columns() - 1), cell.row - down));
            tiles.set(cell, if cell.column < old.columns() || tile == Tile::Ground { tile } else { Tile::Air });
        }
        self.revise_objects(area, |object| Some(object.shifted(0, down)).filter(|object| tiles.contains(object.at())));
        self.set_grid(area, tiles);
        self.revise_links(area, |_, to| {
            to.row += down;
            true
        });
        // An area that was flooded stays so.
        let sink = |row: i32| if row == 0 { 0 } else { (row + down).clamp(0, rows as i32 - 1) };
        self.set_area_facts(area, |area| area.water = area.water.map(sink));
        Ok(())
    }

    /// Makes a pipe, a vine or a drop lead to a spot, or to the mouth that the spot is part of.
    pub fn link(&mut self, area: u32, index: usize, to: Spot) {
        if to.area != area && self.area(to.area).name.is_empty() {
            let name = self.free_name();
            self.set_area_facts(to.area, |area| area.name = name);
        }
        let (mut object, there) = (self.area(area).objects[index].clone(), self.area(to.area));
        if let Some((name, cell)) = object.link_mut() {
            *name = if to.area == area { String::new() } else { there.name.clone() };
            *cell = super::brush::mouth_near(&there.tiles, to.cell).unwrap_or(to.cell);
        }
        self.set_object(area, index, Some(object));
    }

    /// Has a function change each link into an area, and say whether it stays.
    pub(super) fn revise_links(&mut self, target: u32, mut revise: impl FnMut(&mut String, &mut Cell) -> bool) {
        let its_name = self.area(target).name.clone();
        for from in 0..self.level().areas.len() as u32 {
            let leads_there =
                |name: &str| if name.is_empty() { from == target } else { name.eq_ignore_ascii_case(&its_name) };
            let is_one = |object: &Object| object.link().is_some_and(|(name, _)| leads_there(name));
            if self.area(from).objects.iter().any(is_one) {
                self.revise_objects(from, |object| {
                    let mut revised = object.clone();
                    let stays = revised.link_mut().filter(|_| is_one(object)).is_none_or(|(name, to)| revise(name, to));
                    stays.then_some(revised)
                });
            }
        }
    }
}
