//! Links, files and packs that are handed to the running game.

use super_plumber::platform::Storage;
use super_plumber::platform::exchange::{File, OpenRequest};
use super_plumber::play::Ghost;
use super_plumber::tools::Link;

use super::*;

const DASH: &str = "@.......F.......... ###################";

impl Running {
    pub fn arrive(&mut self, request: OpenRequest) -> &mut Self {
        self.0.world_mut().trigger(request);
        self.0.world_mut().flush();
        self.frames(3)
    }
}

#[test]
fn a_pasted_link_plays_at_once_against_its_ghost() {
    let run = Replay::record("", level(DASH).into(), Setup::default(), &script("R*200"));
    let mut game = Running::open(Opening::Title);
    game.arrive(OpenRequest::Text(Link::Race(run).to_url("").unwrap())).shows("The time to beat").until(Screen::Play);
    assert_eq!(game.frames(2).0.world_mut().query::<&Ghost>().iter(game.0.world()).count(), 1);
    game.hold(KeyCode::ArrowRight, 200).until(Screen::Clear).shows("Share this run");
}

#[test]
fn a_bad_link_file_or_pack_shows_a_message_and_play_goes_on() {
    let mut game = Running::playing(level(DASH), RuleSet::Modern);
    let file = File { name: "a.ron".into(), text: "(version: 2,".into(), path: None };
    for (request, cause) in [
        (OpenRequest::Text("#level-1-eNo".into()), "cut short"),
        (OpenRequest::File(file), "a.ron:1:"),
        (OpenRequest::Pack("nowhere".into()), "campaign.ron"),
    ] {
        let before = game.status().tick;
        assert_eq!(game.arrive(request).shows(cause).status().tick, before + 3);
    }
}

#[test]
fn a_pack_plays_from_its_opening_to_its_end_and_has_a_save_of_its_own() {
    let mut game = Running::open(Opening::Title);
    game.arrive(OpenRequest::Pack(crate::tools::packs::SAMPLE.into())).frames(99).shows("The ponds are dry.");
    game.tap(KeyCode::Escape).until(Screen::Map).shows("The Garden");
    game.enter_level().hold(KeyCode::ArrowRight, 120).until(Screen::Map).frames(1).shows("The Shed");
    game.enter_level().hold(KeyCode::ArrowRight, 120).until(Screen::Credits).frames(9).shows("THE END");
    let saves = game.0.world().resource::<Storage>().list("saves");
    assert!(saves.len() == 2 && saves[0].starts_with("pack-") && saves[1] == "packs.ron", "{saves:?}");
}

#[test]
fn a_file_that_changes_is_reloaded_around_the_hero_unless_it_is_faulty() {
    let folder = tempfile::tempdir().unwrap();
    let (file, text) = (folder.path().join("a.ron"), level(DASH).to_ron());
    std::fs::write(&file, &text).unwrap();
    let journey = Journey::through("", level(DASH).into(), Setup::default()).watching(Some(file.clone()));
    let mut game = Running::open(Opening::Play(journey));
    let x = game.until(Screen::Play).hold(KeyCode::ArrowRight, 50).frames(40).status().x;
    std::fs::write(&file, "(").unwrap();
    assert_eq!(game.frames(20).shows("Still the old version").status().x, x);
    std::fs::write(&file, text.replace("Test", "Second")).unwrap();
    assert!((game.frames(20).shows("reloaded").status().x - x).abs() <= 8.0);
    assert_eq!(game.journey().level().name, "Second");
}
