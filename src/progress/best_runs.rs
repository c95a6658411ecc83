//! The quickest run of each level. A saved game keeps its own in its save, and a level played without one in a file.

use std::io;

use super::journey::Journey;
use super::saved_game::Progress;
use crate::level::{Level, former_layouts};
use crate::platform::Storage;
use crate::sim::{Attempt, RuleSet};
use crate::tools::Replay;

pub(super) const FOLDER: &str = "replays/best";

fn name_of(fingerprint: &str, rules: RuleSet) -> String {
    let rules = if rules == RuleSet::Modern { "modern" } else { "classic" };
    format!("{FOLDER}/{fingerprint}-{rules}.ron")
}

impl Storage {
    /// The quickest finish of a level that was played with no save: from its start, alone, and with no help.
    pub fn best_run(&self, level: &Level, rules: RuleSet) -> Option<Replay> {
        let stored = |fingerprint: &str| Replay::from_ron(&self.read(&name_of(fingerprint, rules)).ok()??).ok();
        let former = former_layouts().filter_map(|(_, fingerprint)| stored(fingerprint));
        let runs = stored(&Replay::fingerprint(level)).into_iter().chain(former);
        runs.filter(|run| run.is_rival_in(level)).min_by_key(|run| run.result.tick)
    }

    /// Keeps a run if it is quicker than that. A file there that cannot be read is kept under another name.
    pub(crate) fn offer_run(&mut self, run: &Replay) -> io::Result<()> {
        let _lock = self.lock()?;
        let (name, best) =
            (name_of(&Replay::fingerprint(&run.level), run.setup.rules), self.best_run(&run.level, run.setup.rules));
        if best.as_ref().is_some_and(|best| best.result.tick <= run.result.tick) {
            return Ok(());
        }
        let text = run.to_file().map_err(io::Error::other)?;
        if best.is_none() && !matches!(self.read(&name), Ok(None)) {
            self.set_aside(&name)?;
        }
        self.write(&name, &text)
    }
}

impl Progress {
    /// The run for an attempt to beat.
    pub fn best_run(&self, journey: &Journey, attempt: &Attempt, storage: &Storage) -> Option<Replay> {
        if self.slot.is_none() {
            return storage.best_run(&attempt.level, attempt.setup.rules).filter(|_| !attempt.setup.second_quest);
        }
        let run = self.record_of(journey)?.runs.get(&attempt.setup.rules)?;
        Replay::from_ron(&run.replay).ok().filter(|run| run.is_rival_in(&attempt.level))
    }
}
