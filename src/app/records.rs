//! Keeps every attempt as a replay, and the best run of each level.

use bevy::prelude::*;

use super::screens::Screen;
use super::{Journey, Session, Storage};
use crate::level::Level;
use crate::sim::course::Outcome;
use crate::sim::{Attempt, RuleSet};
use crate::tools::Replay;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Storage>().add_systems(OnExit(Screen::Play), record_the_attempt);
    let on_closing = record_the_attempt.run_if(on_message::<AppExit>).run_if(in_state(Screen::Play));
    app.add_systems(Last, on_closing.after(bevy::window::ExitSystems));
}

const LAST: &str = "replays/last.ron";

fn name_of_best(level: &Level, rules: RuleSet) -> String {
    format!("replays/best/{}-{rules:?}.ron", Replay::fingerprint(level)).to_lowercase()
}

impl Storage {
    /// The latest attempt, if it still plays as it did.
    pub fn last_attempt(&self) -> Option<Replay> {
        self.replay(LAST)
    }

    /// The quickest finish from a level's start without rewinding, if it still plays as it did.
    pub fn best_run(&self, level: &Level, rules: RuleSet) -> Option<Replay> {
        self.replay(&name_of_best(level, rules))
    }

    fn replay(&self, name: &str) -> Option<Replay> {
        Replay::from_ron(&self.read(name)?).ok().filter(|replay| replay.verify().is_ok())
    }
}

fn record_the_attempt(world: &mut World) -> Result {
    let session = world.resource::<Session>();
    if session.tampered || session.timeline.tick() == 0 {
        return Ok(());
    }
    let source = world.resource::<Journey>().id_of(&world.resource::<Attempt>().level);
    let replay = Session::replay(world, source.unwrap_or_default());
    let (text, mut storage) = (replay.to_ron(), world.resource_mut::<Storage>());
    if replay.result.outcome == Outcome::Finished && !replay.rewound && replay.setup.checkpoint.is_none() {
        let name = name_of_best(&replay.level, replay.setup.rules);
        let best = storage.replay(&name);
        // One that this version cannot play is kept beside the new one.
        if let Some(unplayable) = storage.read(&name).filter(|_| best.is_none()) {
            storage.write(&format!("{name}.kept"), &unplayable)?;
        }
        if best.is_none_or(|best| replay.result.tick < best.result.tick) {
            storage.write(&name, &text)?;
        }
    }
    storage.write(LAST, &text)?;
    storage.archive("replays/attempts", &text)
}
