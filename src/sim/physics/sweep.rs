//! Moves one body through the terrain, an axis at a time. A body that starts clear of solid tiles ends clear of them.

use crate::sim::prelude::*;

/// A wall takes a body's speed only if it is beside a point this far above the feet, or a tile above that point.
/// A corner that merely clips the feet or the head holds the body back for a moment, and leaves its speed alone.
const FLANK_HEIGHT: i32 = 8;
/// The speed of a body whose head has hit something, in whole pixels.
const REBOUND_SPEED: i32 = 1;

pub(super) struct Sweep<'a> {
    pub terrain: &'a Terrain,
    pub body: Body,
    pub position: &'a mut Position,
    pub velocity: &'a mut Velocity,
    pub contacts: &'a mut Contacts,
}

impl Sweep<'_> {
    /// `lift_under` gives the top of a lift that feet arriving at a place would have passed.
    pub fn go(&mut self, right: Px, down: Px, lift_under: Option<impl Fn(Position) -> Option<Px>>) {
        if down < Px::ZERO {
            self.rise(down);
        }
        if let Some(side) = Side::of(right.0) {
            self.slide(right, side);
        }
        let down = down.max(Px::ZERO);
        if self.velocity.y >= Px::ZERO && self.contacts.ceiling.is_none() {
            let target = Position { y: self.position.y + down, ..*self.position };
            self.descend(target, lift_under.and_then(|lift_under| lift_under(target)));
        }
    }

    fn is_solid(&self, column: i32, row: i32) -> bool {
        self.terrain.get(Cell::new(column, row)).is_solid()
    }

    fn slide(&mut self, right: Px, side: Side) {
        let (feet, height) = (self.position.y.whole(), i32::from(self.body.height));
        let reach = i32::from(self.body.half_width + self.body.margin);
        let target = Position { x: self.position.x + right, ..*self.position };
        let column = match side {
            Side::Left => target.x.whole() - reach,
            Side::Right => target.x.whole() + reach - 1,
        } >> 4;
        let feet_row = (feet - 1) >> 4;
        let Some(row) = ((feet - height) >> 4..feet_row + 1).find(|&row| self.is_solid(column, row)) else {
            *self.position = target;
            return;
        };

        let stepped = Position { y: target.y.with_whole(row << 4), ..target };
        let is_step = row == feet_row && feet - (row << 4) <= self.body.step.into() && self.velocity.y >= Px::ZERO;
        if is_step && self.terrain.fits(self.body, stepped) {
            *self.position = if self.terrain.fits(self.body, target) { target } else { stepped };
            return;
        }

        self.position.x = match side {
            Side::Left => self.position.x.min(Px::tiles(column + 1) + Px::new(reach)),
            Side::Right => self.position.x.max(Px::tiles(column) - Px::new(reach)),
        };
        let mut flanks = (FLANK_HEIGHT..height).step_by(16);
        if !self.body.nimble || flanks.any(|up| self.is_solid(column, (feet - up) >> 4)) {
            self.contacts.wall = Some(side);
            if Side::of(self.velocity.x.steps()) == Some(side) {
                self.velocity.x = self.velocity.x.with_steps(0);
            }
        }
    }

    fn rise(&mut self, down: Px) {
        let height = Px::new(self.body.height.into());
        let target = Position { y: self.position.y + down, ..*self.position };
        let row = (target.y - height).tile();
        let ceiling = if row < (self.position.y - height).tile() { self.ceiling_in(row) } else { None };
        let Some(ceiling) = ceiling else {
            *self.position = target;
            return;
        };

        if self.body.nimble && ceiling.column != target.x.tile() {
            let half_width = Px::new(self.body.half_width.into());
            let x = match Side::toward(Px::tiles(ceiling.column), target.x) {
                Side::Left => Px::tiles(ceiling.column) - half_width,
                Side::Right => Px::tiles(ceiling.column + 1) + half_width,
            };
            if self.terrain.fits(self.body, Position { x, ..target }) {
                *self.position = Position { x, ..target };
                return;
            }
        }
        self.position.y = Px::tiles(row + 1) + height;
        // Only a jump counts as a hit: a lift that pushes its rider against a ceiling just goes on without it.
        if self.velocity.y < Px::ZERO || self.velocity.y.fraction() != Px::ZERO {
            self.contacts.ceiling = Some(ceiling);
            self.velocity.y = self.velocity.y.with_whole(REBOUND_SPEED);
        }
    }

    /// The tile over the middle of the head if that stops it, or else a solid one over either side.
    fn ceiling_in(&self, row: i32) -> Option<Cell> {
        let middle = Cell::new(self.position.x.tile(), row);
        if self.body.nimble && self.terrain.get(middle).is_ceiling() {
            return Some(middle);
        }
        self.body
            .columns_at(*self.position)
            .find(|&column| self.is_solid(column, row))
            .map(|column| Cell::new(column, row))
    }

    /// The floor under the middle of the feet, or else one under either side.
    fn floor_in(&self, row: i32) -> Option<Footing> {
        let floor = |column| Footing::of(self.terrain.get(Cell::new(column, row)));
        floor(self.position.x.tile()).or_else(|| self.body.columns_at(*self.position).find_map(floor))
    }

    fn descend(&mut self, target: Position, lift: Option<Px>) {
        let row = target.y.tile();
        let could_reach = Px::tiles(row).whole() + i32::from(self.body.step) >= self.position.y.whole();
        let footing = if could_reach { self.floor_in(row) } else { None };
        // A hero keeps the fraction of a pixel that it sank, which the next fall from a ledge starts with.
        let sunk = if self.body.nimble { target.y.fraction() } else { Px::ZERO };
        let floor = footing.map(|_| Px::tiles(row) + sunk);

        let has_room = |&y: &Px| y >= self.position.y || self.terrain.fits(self.body, Position { y, ..target });
        let rest = floor.into_iter().chain(lift).filter(has_room).min();
        self.position.y = rest.unwrap_or(target.y);
        if rest.is_some() {
            self.velocity.y = Px::ZERO;
            self.contacts.floor = true;
            self.contacts.underfoot = footing.filter(|_| rest == floor).unwrap_or(Footing::Lift);
        }
    }
}
