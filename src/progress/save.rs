//! What a save holds, and its file. `docs/saves.md` has the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::campaign_position::CampaignPosition;
use crate::level::{self, FileKind, LevelError};
use crate::sim::course::Tally;
use crate::sim::items::Tokens;
use crate::sim::{Power, RuleSet};

const VERSION: u32 = 1;

/// One game's progress.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Save {
    /// Where play was left, and with what.
    pub bookmark: Bookmark,
    /// The levels that have been reached, by id, in the first quest and in the second.
    pub quests: [BTreeMap<String, Record>; 2],
}

/// The part of a [`Save`] that play replaces. All the rest only grows.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Bookmark {
    /// A level's id.
    pub level: String,
    /// Which quest that is in.
    pub second_quest: bool,
    /// What the hero is.
    pub power: Power,
    /// Score, coins and lives.
    pub tally: Tally,
}

/// The best that has been done in a level.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// Whether its goal has been reached.
    pub cleared: bool,
    /// The tokens found.
    pub tokens: Tokens,
    /// The most points earned in one attempt that finished it.
    pub score: u32,
    /// The quickest finish from its start under each rule set.
    pub runs: BTreeMap<RuleSet, Run>,
}

/// A finish, with the replay that its ghost is made from.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// How long it took.
    pub ticks: u32,
    /// The text of a replay file.
    pub replay: String,
}

/// Why a save cannot be opened.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    /// A later release wrote it, in this version of the format.
    #[error("it is from a newer game, in version {0} of the format")]
    Newer(u32),
    /// It is not a save, for this reason.
    #[error("{0}")]
    Damaged(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Save", deny_unknown_fields)]
struct SaveFile {
    version: u32,
    bookmark: Bookmark,
    first_quest: BTreeMap<String, Record>,
    second_quest: BTreeMap<String, Record>,
}

impl Save {
    /// The most bytes in its file.
    pub const LIMIT: usize = 16 << 20;

    /// Reads the text of one.
    pub fn from_ron(text: &str) -> Result<Self, SaveError> {
        if text.len() > Self::LIMIT {
            return Err(SaveError::Damaged(format!("it is larger than {} MiB", Self::LIMIT >> 20)));
        }
        let text = &level::plain_lines(text);
        let file = ron::from_str::<SaveFile>(text);
        match file.as_ref().map(|file| file.version).ok().or_else(|| level::version_of(text)) {
            Some(version) if version > VERSION && FileKind::of(text).is_none_or(|kind| kind == FileKind::Save) => {
                return Err(SaveError::Newer(version));
            }
            Some(0) => return Err(SaveError::Damaged("there is no version 0".into())),
            _ => {}
        }
        let file = file
            .map_err(|error| SaveError::Damaged(LevelError::of_syntax(error, text, FileKind::Save).without_file()))?;
        Ok(Self { bookmark: file.bookmark, quests: [file.first_quest, file.second_quest] })
    }

    /// The text of its file.
    pub fn to_ron(&self) -> String {
        let Self { bookmark, quests: [first_quest, second_quest] } = self.clone();
        let file = SaveFile { version: VERSION, bookmark, first_quest, second_quest };
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2).escape_strings(false);
        ron::ser::to_string_pretty(&file, style).expect("a save has a RON form") + "\n"
    }

    /// What has been done in a level, if it has been reached. The first always has.
    pub fn record(&self, position: CampaignPosition, second_quest: bool) -> Option<&Record> {
        static UNPLAYED: Record =
            Record { cleared: false, tokens: Tokens([false; _]), score: 0, runs: BTreeMap::new() };
        let is_given = position == position.first() && (!second_quest || self.has_won(position));
        self.quests[usize::from(second_quest)].get(position.id()).or(is_given.then_some(&UNPLAYED))
    }

    /// A level's record to add to. Asking for it counts as reaching the level.
    pub fn reach(&mut self, position: CampaignPosition, second_quest: bool) -> &mut Record {
        self.quests[usize::from(second_quest)].entry(position.id().to_owned()).or_default()
    }

    /// Whether the first quest has been finished, which opens the second.
    pub fn is_won(&self) -> bool {
        self.has_won(CampaignPosition::FIRST)
    }

    /// Whether the last level has been finished in the campaign that a position is in.
    pub fn has_won(&self, position: CampaignPosition) -> bool {
        position
            .in_campaign()
            .next_back()
            .and_then(|last| self.quests[0].get(last.id()))
            .is_some_and(|record| record.cleared)
    }

    /// Whether it has everything that another save has earned. A slot that does not has been erased in between.
    pub fn includes(&self, other: &Self) -> bool {
        let mut both = self.clone();
        both.absorb(other.clone());
        both == *self
    }

    /// Takes in whatever another save has that is better, and keeps its own bookmark.
    pub fn absorb(&mut self, other: Self) {
        for (own, theirs) in self.quests.iter_mut().zip(other.quests) {
            theirs.into_iter().for_each(|(id, record)| own.entry(id).or_default().absorb(record));
        }
    }
}

impl Bookmark {
    /// Whether it is further on than another, in the campaign that a position is in. At one level, the higher score is.
    pub fn is_beyond(&self, other: &Self, position: CampaignPosition) -> bool {
        let key = |it: &Self| (it.second_quest, position.with_id(&it.level), it.tally.score);
        key(self) > key(other)
    }
}

impl Record {
    /// Takes in whatever another record has that is better.
    pub fn absorb(&mut self, other: Self) {
        self.cleared |= other.cleared;
        self.tokens = self.tokens.union(other.tokens);
        self.score = self.score.max(other.score);
        for (rules, run) in other.runs {
            if self.runs.get(&rules).is_none_or(|own| run.ticks < own.ticks) {
                self.runs.insert(rules, run);
            }
        }
    }
}
