//! Saved games: progress, records and ghosts, stored as they are earned.

use bevy::prelude::*;

use super::campaign_position::CampaignPosition;
use super::journey::Journey;
use super::save::{Bookmark, Record, Save, SaveError};
use super::slot;
use super::slot::Slot;
use crate::platform::life_cycle::may_end;
use crate::platform::{Notice, Storage};
use crate::sim::items::Tokens;
use crate::sim::{Power, RuleSet, Setup};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Storage>().init_resource::<Progress>().init_resource::<Unstored>();

    app.add_systems(
        Last,
        store.run_if(resource_changed::<Progress>.or_eager(may_end)).after(bevy::window::ExitSystems),
    );
}

/// The game being played. Whenever it changes it is stored, if it has a slot.
#[derive(Resource, Debug, Default)]
pub struct Progress {
    /// None in a game that was not started from a save.
    pub slot: Option<Slot>,
    /// What has been done.
    pub save: Save,
    /// The first level of its campaign.
    first: CampaignPosition,
    /// The save as this copy of the game last read or stored it, which tells its own changes from another copy's.
    seen: Option<Save>,
    has_failed: bool,
}

/// Games that were left while they could not be stored. They are here until they can be, or the program ends.
#[derive(Resource, Debug, Default)]
pub(crate) struct Unstored(pub(super) Vec<Progress>);

impl Unstored {
    /// What is in a slot, with anything that is waiting to be stored there.
    pub fn read(&self, slot: Slot, storage: &Storage) -> Result<Option<Save>, SaveError> {
        let waiting = self.0.iter().find(|progress| progress.slot == Some(slot));
        waiting.map_or_else(|| slot.read(&**storage), |progress| Ok(Some(progress.save.clone())))
    }

    /// Takes out the game that is waiting for a slot.
    pub fn take(&mut self, slot: Slot) -> Option<Progress> {
        self.0.iter().position(|progress| progress.slot == Some(slot)).map(|index| self.0.remove(index))
    }
}

/// Ends the game being played.
pub(crate) fn close(world: &mut World) {
    let progress = std::mem::take(&mut *world.resource_mut::<Progress>());
    if progress.slot.is_some() && progress.seen.as_ref() != Some(&progress.save) {
        world.resource_mut::<Unstored>().0.push(progress);
    }
}

impl Progress {
    /// The game in a slot, or a new one there, of the campaign that begins at a position.
    pub(crate) fn open(world: &mut World, slot: Slot, first: CampaignPosition) -> Self {
        world.resource_mut::<Unstored>().take(slot).unwrap_or_else(|| {
            let seen = slot.read(&**world.resource::<Storage>()).ok().flatten();
            Self { slot: Some(slot), save: seen.clone().unwrap_or_default(), first, seen, has_failed: false }
        })
    }

    /// Whether it has something that could not be stored.
    pub const fn is_unstored(&self) -> bool {
        self.has_failed
    }

    /// The journey that the save's bookmark describes. One that was left at game over has been continued.
    pub fn resume(&self, rules: RuleSet) -> Journey {
        let Bookmark { ref level, second_quest, power, tally } = self.save.bookmark;
        let place = self.first.with_id(level).filter(|&position| self.save.record(position, second_quest).is_some());
        let second_quest = second_quest && place.is_some();
        let setup = Setup { rules, heroes: vec![power], tally, second_quest, ..default() };
        let mut journey = Journey::at(place.unwrap_or(self.first), setup);
        if tally.lives == 0 {
            journey.try_again();
        }
        journey
    }

    /// Stores what has changed, and says what the player needs to know about that. After a failure everything is still
    /// in memory, and the next change tries again with all of it.
    fn store(&mut self, storage: &mut Storage) -> Option<String> {
        let slot = self.slot.filter(|_| self.seen.as_ref() != Some(&self.save))?;
        let outcome = slot.update(&mut self.save, &mut self.seen, self.first, &mut **storage);
        self.has_failed = outcome.is_err();
        match outcome {
            Ok(set_aside) => set_aside.map(|it| it.to_string()),
            Err(slot::Unwritten::Erased) => {
                self.slot = None;
                Some(
                    "This save was erased in another window, so this game is no longer saved. Pause to export it."
                        .into(),
                )
            }
            Err(slot::Unwritten::Failed(error)) => Some(format!(
                "Could not save: {error}. Before you close the game, export it from the pause menu or the list of saves."
            )),
        }
    }

    /// Notes where a journey has got to, and what it carries.
    pub fn keep_place(&mut self, journey: &Journey) {
        let (Some(position), setup) = (journey.position(), &journey.setup) else { return };
        self.save.reach(position, setup.second_quest);
        let power = setup.players().next().map_or(Power::Small, |(_, power)| power);
        self.save.bookmark =
            Bookmark { level: position.id().into(), second_quest: setup.second_quest, power, tally: setup.tally };
    }

    /// What has been done in the level that a journey is at.
    pub fn record_of(&self, journey: &Journey) -> Option<&Record> {
        self.save.record(journey.position()?, journey.setup.second_quest)
    }

    /// The tokens that have been found there.
    pub fn tokens_of(&self, journey: &Journey) -> Tokens {
        self.record_of(journey).map(|record| record.tokens).unwrap_or_default()
    }
}

fn store(
    mut progress: ResMut<Progress>,
    mut unstored: ResMut<Unstored>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let waiting = &mut unstored.bypass_change_detection().0;
    let storage = storage.bypass_change_detection();
    // The player has been told of these already.
    waiting.iter_mut().for_each(|progress| _ = progress.store(storage));
    progress.bypass_change_detection().store(storage).into_iter().for_each(|text| commands.trigger(Notice(text)));
    waiting.retain(|progress| progress.has_failed && progress.slot.is_some());
}
