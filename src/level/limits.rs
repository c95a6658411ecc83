//! How large a level may be.

/// Bytes in a level file.
pub const FILE_BYTES: usize = 16 << 20;
/// Columns in an area.
pub const COLUMNS: usize = 20_000;
/// Rows in an area.
pub const ROWS: usize = 2_000;
/// Tiles in all of a level's areas.
pub const TILES: usize = 8_000_000;
/// Areas in a level.
pub const AREAS: usize = 256;
/// Objects in all of a level's areas.
pub const OBJECTS: usize = 200_000;
/// The [load](super::Object::load) of the objects that reach into any [`CROWD_WINDOW`]. It bounds the work of a tick.
pub const CROWD: usize = 13_000;
/// The columns and rows of those windows, which begin at every 16th of each. All that is awake is within one.
pub const CROWD_WINDOW: (i32, i32) = (64, 48);
/// Cannon tiles in a level.
pub const CANNONS: usize = 200_000;
/// Units on the clock.
pub const TIME: u32 = 9_999;
/// Characters in the name of a level, its author or an area.
pub const NAME: usize = 200;
/// Tiles across a lift.
pub const LIFT_WIDTH: u8 = 16;
/// Tiles between the ends of a lift's path, on each axis.
pub const LIFT_TRAVEL: i32 = 64;
/// Balls in a fire bar.
pub const BAR_LENGTH: u8 = 32;

/// Platforms of one endless lift.
pub const LIFT_COUNT: u8 = 32;
/// Tiles that a ferry travels, on each axis.
pub const FERRY_TRAVEL: i32 = 400;
/// Tiles that a podoboo leaps.
pub const LEAP: u8 = 14;
/// Attacks that a boss takes in turn.
pub const ATTACKS: usize = 8;
/// Tokens in a level.
pub const TOKENS: usize = 3;
/// Columns that lakitu, leaping fish or bullets come in.
pub const STRETCH: i32 = 1_000;

/// Bytes in a pack's manifest.
pub const MANIFEST_BYTES: usize = 1 << 20;
/// Levels in a pack.
pub const PACK_LEVELS: usize = 1_000;
/// Tiles in all of them.
pub const PACK_TILES: usize = 4 * TILES;
/// Objects in all of them.
pub const PACK_OBJECTS: usize = 4 * OBJECTS;

/// Why an area of this size is refused in a level that already has `tiles_before` tiles.
pub(crate) fn check_size(columns: usize, rows: usize, tiles_before: usize) -> Result<(), String> {
    if columns > COLUMNS || rows > ROWS {
        Err(format!("the area is {columns} by {rows} tiles; the limit is {COLUMNS} by {ROWS}"))
    } else if tiles_before + columns * rows > TILES {
        Err(format!("the level has more than {TILES} tiles"))
    } else if columns == 0 {
        Err("the area has no tiles".to_owned())
    } else {
        Ok(())
    }
}
