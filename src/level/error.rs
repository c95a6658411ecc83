//! What is said about a level that cannot be opened.

use std::fmt;

/// Why a level was refused, and where in its file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct LevelError {
    /// The file's path or the level's id; empty for a level that was read from a string.
    pub file: String,
    /// The line and column, counted from 1, unless the whole file is at fault.
    pub place: Option<(usize, usize)>,
    /// What is wrong.
    pub cause: String,
}

impl LevelError {
    pub(crate) fn new(cause: impl ToString) -> Self {
        Self { file: String::new(), place: None, cause: cause.to_string() }
    }

    pub(crate) fn at(line: usize, column: usize, cause: impl ToString) -> Self {
        Self { place: Some((line, column)), ..Self::new(cause) }
    }

    pub(crate) fn in_file(self, file: impl ToString) -> Self {
        Self { file: file.to_string(), ..self }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.file.is_empty() { "level" } else { &self.file })?;
        if let Some((line, column)) = self.place {
            write!(f, ":{line}:{column}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl LevelError {
    /// The cause, with its line if it has one, for a message that has named the file in its own way.
    pub fn without_file(&self) -> String {
        printable(&self.place.map_or_else(|| self.cause.clone(), |(line, _)| format!("line {line}: {}", self.cause)))
    }
}

/// Users' text with its control characters spelled out, so that a terminal shows it and does not obey it.
pub fn printable(text: &str) -> String {
    let spelled = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(spelled).collect()
}
