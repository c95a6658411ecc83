//! Says in a player's words why a file is not what it was taken for.

use ron::error::{Error, SpannedError};

use super::LevelError;

/// The kinds of RON file that the game reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    /// A level.
    Level,
    /// A replay.
    Replay,
    /// A saved game.
    Save,
    /// The manifest of a pack.
    Pack,
    /// Unsaved work from the editor.
    Draft,
    /// A backup of everything.
    Backup,
    /// The options.
    Settings,
}

impl FileKind {
    /// What a text is, by a field that it has. A kind that holds the text of another is looked for before that.
    pub fn of(text: &str) -> Option<Self> {
        use FileKind::*;
        let fields = [
            (Backup, "backed_up:"),
            (Save, "first_quest:"),
            (Replay, "revision:"),
            (Draft, "home:"),
            (Pack, "worlds:"),
            (Level, "areas:"),
            (Settings, "dead_zone:"),
        ];
        // A level's name or its comments may have any words in them, so the first field that the text has decides.
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        code.map(|line| line.split('"').step_by(2).collect::<String>())
            .find_map(|line| fields.into_iter().find(|(_, field)| line.contains(field)))
            .map(|(kind, _)| kind)
    }

    const fn name(self) -> &'static str {
        match self {
            Self::Level => "a level",
            Self::Replay => "a replay",
            Self::Save => "a save",
            Self::Pack => "the manifest of a pack",
            Self::Draft => "a draft from the editor",
            Self::Backup => "a backup",
            Self::Settings => "a file of options",
        }
    }

    const fn advice(self) -> &'static str {
        match self {
            Self::Level => "play it with `super-plumber play FILE`, or from My levels",
            Self::Replay => "watch it with `play --replay FILE`, or check it with `run --replay FILE`",
            Self::Save => "import it under Start, \"Export, import or erase\"",
            Self::Pack => "open the folder that it is in",
            Self::Draft => "the editor offers it when it opens",
            Self::Backup => "restore it under Start, \"Export, import or erase\"",
            Self::Settings => "the game reads it from the folder of the saves",
        }
    }
}

impl LevelError {
    /// Why the RON parser refused a text that was to be a file of some kind.
    pub(crate) fn of_syntax(error: SpannedError, text: &str, wanted: FileKind) -> Self {
        let (line, column) = (error.span.start.line, error.span.start.col);
        let code = text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
        let is_ron = code.is_some_and(|line| line.trim_start_matches(char::is_alphabetic).starts_with(['(', '/']));
        let here = text.lines().nth(line.saturating_sub(1)).unwrap_or_default();
        let cause = match FileKind::of(text) {
            Some(kind) if kind != wanted => {
                return Self::new(format!("this is {}, not {}: {}", kind.name(), wanted.name(), kind.advice()));
            }
            None if !is_ron && wanted == FileKind::Level => {
                "this is not a level in RON, which begins with \"(\"; if it is rows of tiles, name the file .txt".into()
            }
            None if !is_ron => format!("this is not {}; choose another file", wanted.name()),
            _ if here.contains(['“', '”', '„', '‘', '’']) && !matches!(error.code, Error::NoSuchStructField { .. }) => {
                "this line has curly quotes, as a word processor types them; use the straight \" in their place".into()
            }
            _ if is_cut_short(&error, text) => {
                "the file is cut short, or a bracket or a quote is not closed; get the whole of it, or close that"
                    .into()
            }
            _ => in_plain_words(&error.code),
        };
        Self::at(line, column, cause)
    }
}

fn is_cut_short(error: &SpannedError, text: &str) -> bool {
    let is_at_the_end = error.span.end.line >= text.trim_end().lines().count();
    let is_open = text.matches('(').count() > text.matches(')').count() || !text.trim_end().ends_with(')');
    matches!(error.code, Error::Eof | Error::ExpectedStringEnd) || (is_at_the_end && is_open)
}

fn in_plain_words(error: &Error) -> String {
    let short = |word: &str| word.chars().take(40).collect::<String>();
    let nearest = |found: &str, known: &[&str]| match known.iter().find(|it| it.eq_ignore_ascii_case(found)) {
        Some(known) => format!("write it as {known}"),
        None => format!("choose from {}", known.join(", ")),
    };
    match error {
        Error::ExpectedIdentifier
        | Error::ExpectedMapColon
        | Error::InvalidIdentifier(_)
        | Error::SuggestRawIdentifier(_) => {
            "a name and a colon go before each value, as in Goomba(at: (20, 12))".into()
        }
        Error::ExpectedStructLike | Error::ExpectedNamedStructLike(_) | Error::ExpectedDifferentLength { .. } => {
            "brackets and their contents belong here; a place is (column, row), as in Goomba(at: (20, 12))".into()
        }
        Error::ExpectedComma => "a comma is missing before this".into(),
        Error::ExpectedStructLikeEnd => "a comma or a closing \")\" is missing here".into(),
        Error::ExpectedArray => "a list in square brackets belongs here".into(),
        Error::ExpectedArrayEnd => "a comma or a closing \"]\" is missing here".into(),
        Error::ExpectedBoolean => "true or false belongs here".into(),
        Error::ExpectedInteger | Error::InvalidIntegerDigit { .. } => "a whole number belongs here".into(),
        Error::IntegerOutOfBounds => "this number is too large or too small".into(),
        Error::ExpectedString => "text in straight double quotes belongs here".into(),
        Error::InvalidEscape(_) => "a backslash in text must be doubled".into(),
        Error::TrailingCharacters => "there is more after the last bracket; remove it, or an extra \")\" above".into(),
        Error::NoSuchEnumVariant { expected, found, .. } => {
            format!("there is no {:?}; {}", short(found), nearest(found, expected))
        }
        Error::NoSuchStructField { expected, found, .. } => {
            format!("there is no field {:?} here; {}", short(found), nearest(found, expected))
        }
        Error::MissingStructField { field, .. } => format!("`{field}:` is missing here; add it"),
        Error::DuplicateStructField { field, .. } => format!("`{field}:` is given twice; remove one"),
        Error::InvalidValueForType { expected, .. } if expected.contains("tuple") => {
            "a place is (column, row), as in Goomba(at: (20, 12))".into()
        }
        Error::InvalidValueForType { .. } => "this value does not fit here; it may be too large, or negative".into(),
        Error::Message(message) => message.clone(),
        other => format!("this cannot be read ({other})"),
    }
}
