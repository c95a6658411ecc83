//! An attempt, written down so that it can be checked and watched. `docs/replays.md` has the format.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Script;
use crate::level::{self, FileKind, Level, LevelError, built_in_ids};
use crate::sim::state::stable_hash;
use crate::sim::{Buttons, Inputs, MAX_HEROES, REVISION, Setup, Simulation, Status};

/// Each version only adds to the one before, so all are read alike.
const VERSION: u32 = 3;

/// A level, how an attempt at it began, the inputs, and what came of them.
#[derive(Debug, Clone, PartialEq)]
pub struct Replay {
    /// The level's id, if it is built in. Any other level is stored whole.
    pub id: Option<&'static str>,
    /// The level.
    pub level: Arc<Level>,
    /// The rule set, its revision and the starting state.
    pub setup: Setup,
    /// The first hero's buttons.
    pub inputs: Script,
    /// Those of the second hero, the third and the fourth, as far as there are any.
    pub others: Vec<Script>,
    /// Whether time was wound back, or a replay taken over. Such a run sets no record.
    pub rewound: bool,
    /// How things stood after the last input.
    pub result: Status,
    /// The [`Self::fingerprint`] of the level that it was made on.
    fingerprint: String,
}

/// A replay that cannot be read. It names the file, the place and the cause, as for a level.
pub type ReplayError = LevelError;

/// Why a replay does not play as it did.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum Mismatch {
    /// The level is not what it was.
    #[error("this replay was made on another level, or the level has changed since")]
    Level,
    /// It is from another revision of the rules, and does not end as it says.
    #[error(
        "this replay was made for revision {0} of the rules, and plays differently under this game's revision {REVISION}"
    )]
    Rules(u32),
    /// Playing it needs more than this many MiB to remember what it changes in its level.
    #[error("this replay changes its level too often to be played: the limit is {0} MiB of changes")]
    TooHeavy(usize),
    /// The file has been altered.
    #[error("the replay does not match: it should end at tick {} with hash {}, but ends at tick {} with {}", .stored.tick, .stored.hash, .played.tick, .played.hash)]
    Result {
        /// What the file says.
        stored: Box<Status>,
        /// What its inputs give.
        played: Box<Status>,
    },
}

#[derive(Deserialize)]
#[serde(rename = "Replay", deny_unknown_fields)]
struct ReplayFile {
    version: u32,
    revision: u32,
    level: LevelField,
    setup: Setup,
    #[serde(default)]
    rewound: bool,
    inputs: Script,
    #[serde(default)]
    others: Vec<Script>,
    result: Status,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum LevelField {
    BuiltIn { id: String, fingerprint: String },
    Whole(String),
}

impl Replay {
    /// The most ticks that a replay may have: over nine hours.
    pub const LIMIT: u32 = 2_000_000;
    /// The most bytes in its file.
    pub const FILE_BYTES: usize = 2 * level::limits::FILE_BYTES;

    /// Writes down an attempt that has been played. `source` is what the level was opened by.
    pub fn new(source: &str, level: Arc<Level>, setup: Setup, inputs: Script, result: Status) -> Self {
        let (id, fingerprint) = (built_in_ids().into_iter().find(|id| *id == source), Self::fingerprint(&level));
        Self { id, level, setup, inputs, others: Vec::new(), rewound: false, result, fingerprint }
    }

    /// A replay of everyone's inputs, with a result that is already known. Inputs after the result's tick are left out.
    pub fn of_party(
        source: &str,
        level: Arc<Level>,
        setup: Setup,
        inputs: impl IntoIterator<Item = Inputs>,
        result: Status,
    ) -> Self {
        let mut others = Script::apart(inputs.into_iter().take(result.tick as usize));
        let first = others.remove(0);
        Self { others, ..Self::new(source, level, setup, first, result) }
    }

    /// Everyone's inputs for each tick.
    pub fn ticks(&self) -> impl Iterator<Item = Inputs> {
        Script::together(self.scripts())
    }

    fn scripts(&self) -> impl Iterator<Item = &Script> {
        [&self.inputs].into_iter().chain(&self.others)
    }

    /// Whether an assist was on at any time.
    pub fn is_assisted(&self) -> bool {
        self.scripts().any(|script| script.holds(Buttons::ASSISTS))
    }

    /// Plays inputs until they end or the attempt is decided, and writes that down.
    pub fn record(source: &str, level: Arc<Level>, setup: Setup, inputs: &Script) -> Self {
        Self::record_party(source, level, setup, std::slice::from_ref(inputs))
    }

    /// Plays a script for each player, and makes a replay of that.
    pub fn record_party(source: &str, level: Arc<Level>, setup: Setup, scripts: &[Script]) -> Self {
        let mut game = Simulation::new(level.clone(), setup.clone());
        game.play(Script::together(scripts));
        Self::of_party(source, level, setup, Script::together(scripts), game.status())
    }

    /// A digest of all that matters to play in a level, which leaves out its name, looks, music and tokens.
    pub fn fingerprint(level: &Level) -> String {
        let mut bare =
            Level { description: String::new(), name: String::new(), author: String::new(), ..level.clone() };
        for area in &mut bare.areas {
            (area.theme, area.music) = Default::default();
            area.objects.retain(|object| !matches!(object, level::Object::Token { .. }));
        }
        // A level is the same level in any version of the format.
        format!("{:016x}", stable_hash(bare.to_ron_headed(1)))
    }

    /// Whether it was made on a level that plays as this one does.
    fn is_of(&self, level: &Level) -> bool {
        self.fingerprint == Self::fingerprint(level)
    }

    /// Whether it can be raced in a level: it was made there, or on a former layout of that built-in level.
    pub fn is_rival_in(&self, level: &Level) -> bool {
        let is_todays = |id| Level::built_in(id).is_ok_and(|it| Self::fingerprint(&it) == Self::fingerprint(level));
        self.is_of(level) || (self.is_of(&self.level) && self.id.is_some_and(is_todays))
    }

    /// Whether the status that playing it gave is the one that it has stored.
    pub fn compare(&self, played: Status) -> Result<(), Mismatch> {
        if !self.is_of(&self.level) {
            Err(Mismatch::Level)
        } else if self.setup.revision != REVISION {
            // Hashes of different revisions cannot be compared, but all that a player sees can.
            let looks_the_same = Status { hash: self.result.hash.clone(), ..played } == self.result;
            if looks_the_same { Ok(()) } else { Err(Mismatch::Rules(self.setup.revision)) }
        } else if played == self.result {
            Ok(())
        } else {
            Err(Mismatch::Result { stored: self.result.clone().into(), played: played.into() })
        }
    }

    /// Reads a replay file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        let path = path.as_ref();
        level::read_text(path, Self::FILE_BYTES)
            .and_then(|text| Self::from_ron(&text))
            .map_err(|error| error.in_file(path.display()))
    }

    /// Reads the text of one.
    pub fn from_ron(text: &str) -> Result<Self, ReplayError> {
        let text = &level::plain_lines(text);
        let file = ron::from_str::<ReplayFile>(text);
        let version = file.as_ref().map(|file| file.version).ok().or_else(|| level::version_of(text));
        if let Some(version) = version.filter(|version| !(1..=VERSION).contains(version)) {
            return Err(ReplayError::new(format!(
                "the replay is in version {version} of the format, and this game reads 1 to {VERSION}"
            )));
        }
        let file = file.map_err(|error| ReplayError::of_syntax(error, text, FileKind::Replay))?;

        let in_level = |error: LevelError| ReplayError::new(format!("in its {error}"));
        let (source, level, fingerprint) = match file.level {
            LevelField::BuiltIn { id, fingerprint } => {
                let fingerprint = fingerprint.to_lowercase();
                let level = Level::former(&id, &fingerprint).or_else(|| Level::built_in(&id).ok());
                let level = level.ok_or_else(|| ReplayError::new(format!("there is no built-in level {id:?}")))?;
                (id, level, Some(fingerprint))
            }
            LevelField::Whole(text) => (String::new(), Level::from_ron(&text).map_err(in_level)?, None),
        };

        let result = Status { hash: file.result.hash.to_lowercase(), ..file.result };
        let setup = Setup { revision: file.revision, ..file.setup };
        let replay = Self::new(&source, level.into(), setup, file.inputs, result);
        let replay = Self {
            others: file.others,
            rewound: file.rewound,
            fingerprint: fingerprint.unwrap_or(replay.fingerprint),
            ..replay
        };
        replay.check().map_err(ReplayError::new)?;
        Ok(replay)
    }

    /// The text of its file, or the limit for which the game would refuse to open that.
    pub fn to_file(&self) -> Result<String, String> {
        self.check()?;
        if self.id.is_none() {
            self.level.to_file()?;
        }
        let text = self.to_ron();
        if text.len() > Self::FILE_BYTES {
            Err(format!("a replay has at most {} MiB", Self::FILE_BYTES >> 20))
        } else {
            Ok(text)
        }
    }

    /// The replay as RON, however long that is.
    pub fn to_ron(&self) -> String {
        let mut text = format!("(\n    version: {VERSION},\n    revision: {},\n", self.setup.revision);
        let mut field =
            |name: &str, value: String| writeln!(text, "    {name}: {value},").expect("a string takes any text");
        let lines = ron::ser::PrettyConfig::new().depth_limit(0).escape_strings(false);
        let level = match self.id {
            Some(id) => LevelField::BuiltIn { id: id.into(), fingerprint: self.fingerprint.clone() },
            None => LevelField::Whole(self.level.to_ron()),
        };
        field("level", ron::ser::to_string_pretty(&level, lines).expect("a level has a RON form"));
        field("setup", level::one_line(&self.setup));
        field("rewound", self.rewound.to_string());
        field("inputs", level::one_line(&self.inputs));
        if !self.others.is_empty() {
            field("others", level::one_line(&self.others));
        }
        field("result", level::one_line(&self.result));
        text + ")\n"
    }

    fn check(&self) -> Result<(), String> {
        let Self { setup, level, .. } = self;
        let is_checkpoint = |spot| level.checkpoints().any(|checkpoint| checkpoint == spot);
        if self.scripts().any(|script| script.ticks() > Self::LIMIT) {
            Err(format!("a replay lasts at most {} ticks", Self::LIMIT))
        } else if setup.players().count() == 0 || setup.heroes.len().max(1 + self.others.len()) > MAX_HEROES {
            Err(format!("a replay has from 1 to {MAX_HEROES} heroes"))
        } else if !setup.checkpoint.is_none_or(is_checkpoint) {
            Err("the replay starts at a checkpoint that its level does not have".into())
        } else {
            Ok(())
        }
    }
}
