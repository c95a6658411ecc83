//! Adds up the work that the objects near each place can be, so that no accepted level can stall a tick.

use super::{Grid, Object, limits};

/// A window begins at every this many columns and rows.
const STRIDE: i32 = 16;

/// The load in each of an area's [windows](limits::CROWD_WINDOW), row by row.
pub(super) struct Crowds {
    loads: Vec<usize>,
    windows: (i32, i32),
    rows: i32,
}

impl Crowds {
    pub fn new(tiles: &Grid) -> Self {
        let windows = (tiles.columns() / STRIDE + 1, tiles.rows() / STRIDE + 1);
        Self { loads: vec![0; (windows.0 * windows.1) as usize], windows, rows: tiles.rows() }
    }

    /// Counts an object, which is within its area, in each window that it reaches.
    pub fn join(&mut self, object: &Object) -> Result<(), String> {
        let cells = object.activation_bounds(self.rows).unwrap_or(object.at().rect());
        let reached = |first: i32, last: i32, size: i32, count: i32| {
            (first - size + STRIDE).max(0) / STRIDE..=(last / STRIDE).min(count - 1)
        };
        let (width, height) = limits::CROWD_WINDOW;
        for row in reached(cells.min.y, cells.max.y, height, self.windows.1) {
            for column in reached(cells.min.x, cells.max.x, width, self.windows.0) {
                let load = &mut self.loads[(row * self.windows.0 + column) as usize];
                *load += object.load();
                if *load > limits::CROWD {
                    return Err(format!(
                        "too much is within {width} columns here: more than the work of {} walkers",
                        limits::CROWD
                    ));
                }
            }
        }
        Ok(())
    }
}
