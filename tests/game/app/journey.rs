//! The campaign, through the real screens.

use super_plumber::art::Art;
use super_plumber::assets::names;
use super_plumber::level::{Campaign, built_in_ids};
use super_plumber::platform::Storage;
use super_plumber::progress::CampaignPosition;
use super_plumber::progress::{Progress, Slot};

use super::*;
use crate::campaign::proofs;

impl Running {
    pub fn new_game() -> Self {
        let mut game = Self::open(Opening::Title);
        game.tap(KeyCode::Enter).tap(KeyCode::Enter).tap(KeyCode::Escape).until(Screen::Map);
        game
    }

    pub fn journey(&self) -> &Journey {
        self.0.world().resource()
    }

    /// From the map to tick 0 of the chosen level.
    pub fn enter_level(&mut self) -> &mut Self {
        self.frames(1).tap(KeyCode::Enter).until(Screen::Card).key(KeyCode::Enter, true).key(KeyCode::Enter, false);
        // No time passes in these frames, so no tick does.
        (0..3).for_each(|_| self.frame_of(0.0));
        assert_eq!(self.screen(), Screen::Play);
        self
    }

    /// Plays one of the present level's stored runs.
    pub fn play_proof(&mut self, name: &str) -> &mut Self {
        let inputs = &proofs(self.journey().id().unwrap())[name];
        self.type_in(inputs.iter())
    }

    pub fn stored(&self) -> super_plumber::progress::Save {
        Slot::ALL[0].read(&**self.0.world().resource::<Storage>()).unwrap().unwrap()
    }

    fn read_the_story(&mut self) -> usize {
        (0..)
            .take_while(|_| {
                self.screen() == Screen::Story && self.frames(20).tap(KeyCode::KeyZ).screen() != Screen::Title
            })
            .count()
    }
}

#[test]
fn a_new_game_is_played_to_the_credits_and_opens_the_second_quest() {
    let mut game = Running::open(Opening::Title);
    assert_eq!(game.tap(KeyCode::Enter).screen(), Screen::Slots);
    assert!(game.tap(KeyCode::Enter).read_the_story() >= 3);
    let mut carried = (Power::Small, 0, 3);
    for position in CampaignPosition::all() {
        assert_eq!((game.screen(), game.journey().id()), (Screen::Map, Some(position.id())));
        let start = game.enter_level().status();
        assert_eq!((start.tick, (start.power, start.score, start.lives)), (0, carried));
        let name = ["modern", "super", "fire"][start.power as usize];
        assert_eq!(game.play_proof(name).status().outcome, Outcome::Finished, "{}", position.id());
        let end =
            game.until(if position.is_stronghold() { Screen::Story } else { Screen::Map }).journey().setup.clone();
        assert!(end.tally.score > start.score);
        carried = (end.heroes[0], end.tally.score, end.tally.lives);
        game.read_the_story();
    }
    assert_eq!(game.screen(), Screen::Credits);
    game.frames(4200).shows("THE END").tap(KeyCode::Enter).until(Screen::Map).shows("Millbrook");

    let save = game.stored();
    assert!(save.is_won() && save.quests[0].values().all(|record| record.cleared && record.score > 0));
    assert!(game.enter_level().0.world().resource::<Attempt>().setup.second_quest);
    assert_eq!(game.play_proof("second quest").until(Screen::Map).journey().id(), Some("1-2"));
    assert_eq!(game.frames(1).tap(KeyCode::KeyX).journey().id(), Some("8-4"));
}

#[test]
fn the_campaign_has_every_level_in_order_and_every_picture_and_tune_that_it_names() {
    assert_eq!(CampaignPosition::all().map(CampaignPosition::id).collect::<Vec<_>>(), built_in_ids());
    let (campaign, mut art) = (Campaign::built_in(), Art::new().unwrap());
    assert!(
        campaign
            .worlds
            .iter()
            .all(|world_entry| art.clip(&world_entry.map, "land", "").is_ok() && !world_entry.scene.is_empty())
    );
    for shot in campaign
        .opening
        .iter()
        .chain(campaign.worlds.iter().flat_map(|world_entry| &world_entry.scene))
        .chain(&campaign.credits)
    {
        assert!(names("themes").contains(&&*shot.theme) && names("music").contains(&&*shot.music));
        assert!(shot.cast.iter().all(|actor| art.clip(&actor.sheet, &actor.clip, "").is_ok()), "{shot:?}");
    }
}

#[test]
fn the_map_offers_only_what_has_been_reached_and_shows_its_records() {
    let mut game = Running::new_game();
    assert_eq!(game.frames(1).tap(KeyCode::ArrowRight).journey().id(), Some("1-1"));
    game.enter_level().play_proof("modern").until(Screen::Map).frames(1);
    assert_eq!(game.tap(KeyCode::ArrowRight).tap(KeyCode::ArrowUp).tap(KeyCode::KeyX).journey().id(), Some("1-2"));
    let record = game.stored().quests[0]["1-1"].clone();
    assert_eq!(
        (record.score, record.runs[&RuleSet::Modern].ticks),
        (game.journey().setup.tally.score, crate::tools::solution("1-1").result.tick)
    );
    game.tap(KeyCode::ArrowLeft).shows("1-1").shows(&record.score.to_string());
}

#[test]
fn a_warp_leads_to_its_world_and_sets_no_record() {
    let level = level_with("@ n", "Warp(at: (0, 1), level: \"5-1\")");
    let mut game = Running::open(Opening::Play(Journey::through("4-2", level.into(), Setup::default())));
    assert_eq!(game.until(Screen::Play).hold(KeyCode::ArrowDown, 9).until(Screen::Card).journey().id(), Some("5-1"));
    let quest = &game.0.world().resource::<Progress>().save.quests[0];
    assert!(quest.contains_key("5-1") && !quest.contains_key("4-3") && quest["4-2"].runs.is_empty());
}
