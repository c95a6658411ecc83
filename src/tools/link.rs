//! Links that hold a whole level or a replay. `docs/sharing.md` has the format.

use std::sync::Arc;

use data_encoding::BASE64URL_NOPAD;
use miniz_oxide::inflate::TINFLStatus;

use super::Replay;
use crate::level::{Level, LevelError, limits};

const VERSION: u32 = 1;
const KINDS: [&str; 3] = ["level", "race", "replay"];
/// A message may show a link more than once, and cut short in all but one place. This many are tried.
const MOST_COPIES: usize = 4;

/// What a link holds. It is all in the URL's fragment, which a browser never sends to a server.
#[derive(Debug, Clone, PartialEq)]
pub enum Link {
    /// A level to play.
    Level(Arc<Level>),
    /// A replay's level to play, against its ghost.
    Race(Replay),
    /// A replay to watch.
    Replay(Replay),
}

/// Why a link cannot be opened.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum LinkError {
    /// The text has no fragment of ours.
    #[error("this is not a link to a level or a replay")]
    NotALink,
    /// A later release made it, in this version of the format.
    #[error("the link is from a newer game, in version {0} of the format")]
    Newer(u32),
    /// Its end is missing.
    #[error("the link is cut short; ask for the whole of it")]
    Truncated,
    /// Something in it has been changed.
    #[error("the link is damaged")]
    Damaged,
    /// It, or what it unpacks to, is larger than this many MiB.
    #[error("the link holds more than the limit of {0} MiB")]
    TooLarge(usize),
    /// The game would refuse what it is to hold, for this reason.
    #[error("{0}")]
    Unwritable(String),
    /// What it holds cannot be played.
    #[error("the link holds a faulty {0}")]
    Faulty(#[from] LevelError),
}

impl Link {
    /// The most characters in one, which is also what Chromium takes.
    pub const LIMIT: usize = 2 << 20;

    /// The link as a URL. `site` is the address of a web build of the game, or empty for a link that is only pasted.
    pub fn to_url(&self, site: &str) -> Result<String, LinkError> {
        let (kind, text) = match self {
            Self::Level(level) => (KINDS[0], level.to_file()),
            Self::Race(replay) => (KINDS[1], replay.to_file()),
            Self::Replay(replay) => (KINDS[2], replay.to_file()),
        };
        let text = text.map_err(LinkError::Unwritable)?;
        let packed = BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9));
        let site = site.split('#').next().map(str::trim).filter(|site| !site.is_empty()).unwrap_or("super-plumber:");
        let url = format!("{site}#{kind}-{VERSION}-{packed}");
        if url.len() > Self::LIMIT { Err(LinkError::TooLarge(Self::LIMIT >> 20)) } else { Ok(url) }
    }

    /// Whether a text has one of our fragments, whole or not.
    pub fn is_in(text: &str) -> bool {
        fragments(&unwrapped(text)).next().is_some()
    }

    /// Reads the link in a text, whatever mail or chat has put round it, broken it with or escaped in it.
    pub fn read(text: &str) -> Result<Self, LinkError> {
        let text = unwrapped(text);
        let mut refusal = LinkError::NotALink;
        for (kind, rest) in fragments(&text).take(MOST_COPIES) {
            match Self::unpack(kind, rest) {
                Err(error @ (LinkError::Truncated | LinkError::Damaged)) => refusal = error,
                result => return result,
            }
        }
        Err(refusal)
    }

    fn unpack(kind: &str, rest: &str) -> Result<Self, LinkError> {
        if rest.len() > Self::LIMIT + Self::LIMIT / 8 {
            return Err(LinkError::TooLarge(Self::LIMIT >> 20));
        }
        let (version, packed) = rest.split_once('-').ok_or(LinkError::Truncated)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(newer @ 1..) => return Err(LinkError::Newer(newer)),
            _ => return Err(LinkError::Damaged),
        }

        let mut symbols: Vec<u8> =
            packed.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
        // The stream says where it ends, so filling out the last group does no harm, and nor do any words after it.
        let length = symbols.len() * 6 / 8;
        symbols.resize(symbols.len().next_multiple_of(4), b'A');
        let bytes = BASE64URL_NOPAD.decode(&symbols).map_err(|_| LinkError::Damaged)?;
        let limit = limits::FILE_BYTES * if kind == KINDS[0] { 1 } else { 2 };
        let unpacked =
            miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(&bytes[..length], limit).map_err(|error| {
                match error.status {
                    TINFLStatus::HasMoreOutput => LinkError::TooLarge(limit >> 20),
                    TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => LinkError::Truncated,
                    _ => LinkError::Damaged,
                }
            })?;
        let text = String::from_utf8(unpacked).map_err(|_| LinkError::Damaged)?;

        if kind == KINDS[0] {
            return Ok(Self::Level(Level::from_ron(&text)?.into()));
        }
        let replay = Replay::from_ron(&text).map_err(|error| error.in_file("replay"))?;
        Ok(if kind == KINDS[1] { Self::Race(replay) } else { Self::Replay(replay) })
    }

    /// The level that it is about.
    pub const fn level(&self) -> &Arc<Level> {
        match self {
            Self::Level(level) | Self::Race(Replay { level, .. }) | Self::Replay(Replay { level, .. }) => level,
        }
    }
}

/// A text without what is added to a link on its way: percent codes, line breaks, the marks of quoted and wrapped
/// mail, the backslashes of Markdown, and invisible places to break a line.
fn unwrapped(text: &str) -> String {
    let decoded = |text: &str| percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned();
    // A redirecting service encodes what a mail program has encoded already.
    let mut text = decoded(&decoded(text)).replace("&gt;", "").replace("<wbr>", "");
    text.retain(|it| !it.is_whitespace() && !">|=\\\u{ad}\u{200b}\u{2060}\u{feff}".contains(it));
    text
}

/// The kind of each of our fragments in a text, and all that follows it.
fn fragments(text: &str) -> impl Iterator<Item = (&'static str, &str)> {
    text.match_indices('#').filter_map(|(start, _)| {
        let rest_after = |kind| Some((kind, text[start + 1..].strip_prefix(kind)?.strip_prefix('-')?));
        let is_ours = |(_, rest): &(_, &str)| rest.is_empty() || rest.starts_with(|it: char| it.is_ascii_digit());
        KINDS.into_iter().find_map(rest_after).filter(is_ours)
    })
}
