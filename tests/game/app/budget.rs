//! Long work is spread over frames and can be left, and histories are bounded. Work is counted here, never time.

use super_plumber::platform::exchange::OpenRequest;
use super_plumber::platform::{Storage, Store};
use super_plumber::play::Session;
use super_plumber::tools::Link;

use super::*;

fn replay_in(link: &str) -> Replay {
    let Ok(Link::Replay(replay)) = Link::read(link) else { panic!("it is a link to a replay") };
    replay
}

#[test]
fn a_replay_that_takes_hours_to_check_shows_its_progress_and_can_be_left() {
    let mut game = Running::open(Opening::Title);
    game.arrive(OpenRequest::Text(include_str!("../../faults/freeze-replay.link").into()));
    assert_eq!(game.shows("Checking").screen(), Screen::Checking);
    assert_eq!(game.tap(KeyCode::Escape).frames(5).screen(), Screen::Title);
}

#[test]
fn a_long_replay_that_is_false_is_refused_once_it_has_been_checked() {
    let mut replay = Replay::record("", level("@..F ####").into(), Setup::default(), &script("T*20000"));
    replay.result.score += 1;
    Running::open(Opening::Watch(replay)).until(Screen::Checking).until(Screen::Title).shows("does not match");
}

#[test]
fn the_title_does_not_read_the_last_try() {
    let mut storage = Storage::default();
    storage.write("replays/last.ron", &replay_in(include_str!("../../faults/freeze-replay.link")).to_ron()).unwrap();
    assert_eq!(Running::open_with(Opening::Title, storage).choose("Watch last try").screen(), Screen::Checking);
}

#[test]
fn watching_plays_only_what_is_shown_and_a_far_seek_goes_on_over_frames_in_bounded_memory() {
    let mut game = Running::open(Opening::Title);
    let replay = replay_in(include_str!("../../faults/watch-oom.link"));
    game.0.insert_resource(super_plumber::screens::ReplayViewer::new(replay, false));
    game.0.world_mut().resource_mut::<bevy::prelude::NextState<Screen>>().set(Screen::Watch);
    fn session(game: &Running) -> &Session {
        game.0.world().resource()
    }
    assert!(session(game.frames(1).tap(KeyCode::KeyZ)).timeline.size() < 4 << 20);

    Session::seek(game.0.world_mut(), 60_000);
    let frames = (0..).take_while(|_| session(game.frames(1)).is_seeking()).count();
    assert!(frames > 100 && session(&game).timeline.tick() == 60_000, "{frames}");
    assert!(session(&game).timeline.size() < 52 << 20);
    Session::seek(game.0.world_mut(), 30_000);
    assert_eq!(session(game.frames(20)).timeline.tick(), 30_000);
}

#[test]
fn a_game_that_is_left_alone_writes_no_attempts() {
    let folder = tempfile::tempdir().unwrap();
    let opening =
        Opening::of_link(Link::read(include_str!("../../faults/attempts-8mb.link")).unwrap(), Setup::default());
    Running::open_with(opening, Storage(Box::new(folder.path().to_owned()))).until(Screen::Play).until(Screen::Card);
    assert!(!folder.path().join("replays").exists());
}

#[test]
fn only_the_newest_attempts_are_kept_and_files_that_were_there_stay() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = folder.path().to_owned();
    store.write("attempts/1.ron", "from an earlier release").unwrap();
    (b'a'..=b'h')
        .for_each(|letter| store.archive("attempts", &char::from(letter).to_string().repeat(5 << 20)).unwrap());
    let first_letters = store
        .list("attempts")
        .into_iter()
        .map(|name| store.read(&format!("attempts/{name}")).unwrap().unwrap().remove(0));
    assert_eq!(first_letters.collect::<String>(), "ffgh");
}
