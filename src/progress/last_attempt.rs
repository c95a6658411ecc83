//! The replays of the latest attempts.

use std::io;

use crate::platform::Storage;
use crate::tools::Replay;

pub(super) const LAST: &str = "replays/last.ron";

impl Storage {
    /// Whether there is a [latest attempt](Self::last_attempt). This reads nothing of it.
    pub fn has_last_attempt(&self) -> bool {
        self.list("replays").iter().any(|name| LAST.ends_with(&format!("/{name}")))
    }

    /// The latest attempt, which has not been verified.
    pub fn last_attempt(&self) -> Option<Replay> {
        Replay::from_ron(&self.read(LAST).ok()??).ok()
    }

    /// Stores the text of a replay as the latest attempt, and once that is over, among the earlier ones too.
    pub(crate) fn keep_attempt(&mut self, text: &str, is_over: bool) -> io::Result<()> {
        self.write_unsynced(LAST, text)?;
        if is_over { self.archive("replays/attempts", text) } else { Ok(()) }
    }
}
