//! Reads the text format of the Mario AI Framework and the Video Game Level Corpus: one character a tile.

use super::text_ends::add_missing_ends;
use super::{Area, Cell, Cover, Grid, Half, Level, LevelError, Object, Place, Prize, Tile, limits, plain_lines};

/// A line of the file that is a row of the level.
struct Row<'a> {
    line: usize,
    symbols: &'a str,
}

impl Level {
    /// Reads and checks a level in the text format. It is called `name` unless a title stands above its rows.
    pub fn from_text(text: &str, name: &str) -> Result<Self, LevelError> {
        let text = plain_lines(text);
        let lines = (1..).zip(text.lines());
        let lines = lines.map(|(line, symbols)| Row { line, symbols: symbols.trim_end() });
        let lines: Vec<Row<'_>> = lines.filter(|row| !row.symbols.is_empty()).take(2 * limits::ROWS).collect();
        let (title, rows) = split_title(&lines)?;
        let area = read_area(rows)?;
        let name = title.first().map_or(name, |row| row.symbols.trim_matches(['#', '/', '-', '=', ' ']));
        let level = Self {
            fierce: false,
            description: title.iter().map(|row| row.symbols).collect::<Vec<_>>().join("\n"),
            name: name.chars().take(limits::NAME).collect(),
            author: String::new(),
            time: (area.tiles.columns() as u32).clamp(Self::DEFAULT_TIME, limits::TIME),
            areas: vec![area],
        };
        let Some(mistake) = level.mistakes().into_iter().next() else { return Ok(level) };
        let cell = match mistake.place {
            Place::Object(_, object) => level.areas[0].objects[object].at(),
            _ => Cell::default(),
        };
        Err(error_in(rows, cell, mistake.cause))
    }
}

/// Lines at the top are a title if they cannot be rows: they read as words, and do not have the rows' width.
fn split_title<'a, 'b>(lines: &'a [Row<'b>]) -> Result<(&'a [Row<'b>], &'a [Row<'b>]), LevelError> {
    let width = lines.last().map_or(0, |row| row.symbols.len());
    let is_title = |row: &&Row<'_>| {
        let unknown = row.symbols.chars().filter(|&symbol| tile_for(symbol).is_none()).count();
        let air = row.symbols.matches('-').count();
        let letters: Vec<char> = row.symbols.chars().filter(|symbol| !"-=#/*".contains(*symbol)).collect();
        let has_a_run = letters.chunk_by(char::eq).any(|run| run.len() > 4 && tile_for(run[0]).is_some());
        let is_words = row.symbols.contains(' ') || (air <= 2 * unknown && 4 * unknown >= letters.len());
        row.symbols.starts_with("//") || (unknown > 0 && row.symbols.len() != width && is_words && !has_a_run)
    };
    let (title, rows) = lines.split_at(lines.iter().take_while(is_title).count());
    match rows {
        [first, rest @ ..]
            if 2 * first.symbols.len() < width
                && first.symbols.starts_with(char::is_alphanumeric)
                && rest.iter().all(|row| row.symbols.len() == width) =>
        {
            let cause = "this could be a title or a short row; put \"// \" before a title, or fill a row out with '-'";
            Err(LevelError::at(first.line, 1, cause))
        }
        _ => Ok((title, rows)),
    }
}

fn read_area(rows: &[Row<'_>]) -> Result<Area, LevelError> {
    let columns = rows.iter().map(|row| row.symbols.chars().count()).max().unwrap_or(0);
    limits::check_size(columns, rows.len(), 0).map_err(|cause| error_in(rows, Cell::default(), cause))?;
    let mut tiles = Grid::new(columns, rows.len());
    let mut objects = Vec::new();
    for (row, text) in (0..).zip(rows) {
        for (column, symbol) in (0..).zip(text.symbols.chars()) {
            let at = Cell::new(column, row);
            let unknown = || error_in(rows, at, format!("{symbol:?} is not a symbol of the text format"));
            let tile = match symbol {
                't' | 'T' => pipe_part(rows, &tiles, at),
                '*' if symbol_in(rows, at.offset(0, -1)) == b'*' => Tile::CannonBase,
                _ => tile_for(symbol).ok_or_else(unknown)?,
            };
            tiles.set(at, tile);
            objects.extend(object_for(symbol, tile, at));
        }
    }
    add_missing_ends(&tiles, &mut objects).map_err(|cause| error_in(rows, Cell::default(), cause))?;
    objects.sort_by_key(Object::at);
    let theme = if has_roof(&tiles) { "cave" } else { "meadow" };
    Ok(Area { name: "main".into(), theme: theme.into(), music: String::new(), water: None, tiles, objects })
}

fn tile_for(symbol: char) -> Option<Tile> {
    Some(match symbol {
        '-' | 'x' | 'M' | 'F' | 'g' | 'E' | 'k' | 'r' | 'y' | 'G' | 'K' | 'R' | 'Y' => Tile::Air,
        'X' => Tile::Ground,
        '#' => Tile::Block,
        'D' => Tile::Spent,
        '%' => Tile::Platform,
        '|' => Tile::Support,
        'S' => Tile::Brick,
        'C' => Tile::Holder(Cover::Brick, Prize::Coin),
        'U' => Tile::Holder(Cover::Brick, Prize::Power),
        'L' => Tile::Holder(Cover::Brick, Prize::Life),
        '?' | '@' => Tile::Holder(Cover::Item, Prize::Power),
        'Q' | '!' => Tile::Holder(Cover::Item, Prize::Coin),
        '1' => Tile::Holder(Cover::Hidden, Prize::Life),
        '2' => Tile::Holder(Cover::Hidden, Prize::Coin),
        'o' => Tile::Coin,
        't' | 'T' => Tile::Pipe(Half::Narrow),
        '<' => Tile::Mouth(Half::Left),
        '>' => Tile::Mouth(Half::Right),
        '[' => Tile::Pipe(Half::Left),
        ']' => Tile::Pipe(Half::Right),
        '*' | 'B' => Tile::Cannon,
        'b' => Tile::CannonBase,
        _ => return None,
    })
}

fn object_for(symbol: char, tile: Tile, at: Cell) -> Option<Object> {
    let wings = matches!(symbol, 'G' | 'K' | 'R' | 'Y');
    Some(match symbol {
        'M' => Object::Start { at },
        'F' => Object::Flagpole { at },
        'g' | 'G' | 'E' => Object::Goomba { at, wings },
        'k' | 'K' => Object::Koopa { at, wings },
        'r' | 'R' => Object::RedKoopa { at, wings },
        'y' | 'Y' => Object::Spiny { at, wings },
        'T' if matches!(tile, Tile::Mouth(Half::Left | Half::Narrow)) => Object::Plant { at },
        _ => return None,
    })
}

/// Runs of pipe symbols pair up from the left, and the top of each column is its mouth.
fn pipe_part(rows: &[Row<'_>], tiles: &Grid, cell: Cell) -> Tile {
    let is_pipe = |right, down| matches!(symbol_in(rows, cell.offset(right, down)), b't' | b'T');
    let half = match tiles.get(cell.offset(-1, 0)) {
        Tile::Mouth(Half::Left) | Tile::Pipe(Half::Left) if is_pipe(-1, 0) => Half::Right,
        _ if is_pipe(1, 0) => Half::Left,
        _ => Half::Narrow,
    };
    if is_pipe(0, -1) { Tile::Pipe(half) } else { Tile::Mouth(half) }
}

fn has_roof(tiles: &Grid) -> bool {
    let solids = |row| (0..tiles.columns()).filter(|&column| tiles.get(Cell::new(column, row)).is_solid()).count();
    tiles.rows() > 8 && (0..3).any(|row| 2 * solids(row) > tiles.columns() as usize)
}

fn symbol_in(rows: &[Row<'_>], cell: Cell) -> u8 {
    let row = usize::try_from(cell.row).ok().and_then(|row| rows.get(row));
    row.and_then(|row| row.symbols.as_bytes().get(usize::try_from(cell.column).ok()?)).copied().unwrap_or(b'-')
}

fn error_in(rows: &[Row<'_>], cell: Cell, cause: impl ToString) -> LevelError {
    LevelError::at(rows.get(cell.row as usize).map_or(1, |row| row.line), cell.column as usize + 1, cause)
}
