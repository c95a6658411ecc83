use std::path::PathBuf;
use std::process::{Command, Stdio};

use super_plumber::platform::{Storage, Store};
use super_plumber::play::Ghost;
use super_plumber::progress::{CampaignPosition, Settings};
use super_plumber::progress::{Import, Record, Run, Save, SaveError, Slot};

use super::*;

pub const SAMPLE: &str = include_str!("../../samples/save-v1.ron");
const SLOT: Slot = Slot::ALL[0];

fn sample() -> Save {
    Save::from_ron(SAMPLE).unwrap()
}

pub fn cleared(ids: &[&str]) -> Save {
    let mut save = Save::default();
    ids.iter().for_each(|id| save.reach(CampaignPosition::of(id).unwrap(), false).cleared = true);
    save
}

/// At the list of saves.
pub fn opened_on(store: impl Store + 'static) -> Running {
    let mut game = Running::open(Opening::Title);
    game.0.insert_resource(Storage(Box::new(store)));
    game.tap(KeyCode::Enter);
    game
}

pub fn folder_with(text: &[u8]) -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(SLOT.name());
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(&file, text).unwrap();
    (folder, file)
}

#[test]
fn the_stored_sample_of_version_1_opens_whole_however_it_was_saved() {
    assert_eq!(sample().to_ron(), SAMPLE);
    for text in [format!("\u{feff}{SAMPLE}"), SAMPLE.replace('\n', "\r\n"), format!("// Mine\n\n{SAMPLE}")] {
        assert_eq!(Save::from_ron(&text), Ok(sample()));
    }
    let run = &sample().quests[0]["1-1"].runs[&RuleSet::Modern];
    assert_eq!(Replay::from_ron(&run.replay).unwrap().verify(), Ok(()));
}

#[test]
fn a_save_goes_on_where_it_was_left_with_its_power_lives_score_and_ghost() {
    let (folder, _) = folder_with(SAMPLE.as_bytes());
    let mut game = opened_on(folder.path().to_owned());
    game.0.world_mut().resource_mut::<Settings>().ghost = true;
    assert_eq!(game.shows("World 1-2").tap(KeyCode::Enter).journey().id(), Some("1-2"));
    let (status, bookmark) = (game.tap(KeyCode::ArrowLeft).enter_level().frames(2).status(), sample().bookmark);
    assert_eq!(
        (status.power, status.score, status.lives),
        (bookmark.power, bookmark.tally.score, bookmark.tally.lives)
    );
    assert_eq!(game.0.world_mut().query::<&Ghost>().iter(game.0.world()).count(), 1);
}

#[test]
fn a_token_and_the_goal_are_stored_on_the_tick_that_they_are_reached() {
    let mut game = Running::new_game();
    assert!(game.enter_level().play_proof("token 1").stored().quests[0]["1-1"].tokens.0[0]);
    let mut game = Running::new_game();
    let quest = &game.enter_level().play_proof("modern").stored().quests[0];
    assert!(quest["1-1"].cleared && quest["1-1"].runs.len() == 1 && quest.contains_key("1-2"));
}

#[test]
fn quitting_during_the_victory_walk_keeps_what_was_earned() {
    let mut game = Running::new_game();
    let coins = game.enter_level().play_proof("modern").status().coins;
    let bookmark =
        game.tap(KeyCode::Escape).tap(KeyCode::ArrowUp).tap(KeyCode::Enter).until(Screen::Title).stored().bookmark;
    assert_eq!((&*bookmark.level, bookmark.tally.coins), ("1-2", coins));
}

#[test]
fn a_rewound_run_is_progress_but_no_record() {
    let mut game = Running::new_game();
    game.enter_level().frames(1).hold(KeyCode::KeyC, 1).play_proof("modern").until(Screen::Map);
    let record = &game.stored().quests[0]["1-1"];
    assert!(record.cleared && record.runs.is_empty() && record.score == 0);
}

#[test]
fn playing_an_early_level_again_never_takes_progress_down() {
    let (folder, _) = folder_with(cleared(&["1-1", "1-2", "3-1"]).to_ron().as_bytes());
    let mut game = opened_on(folder.path().to_owned());
    game.tap(KeyCode::Enter).enter_level().play_proof("modern").until(Screen::Map);
    assert!(["1-1", "1-2", "3-1"].iter().all(|id| game.stored().quests[0][*id].cleared));
}

#[test]
fn a_record_takes_the_better_of_each_thing() {
    let record = |score, ticks, token: usize| {
        let mut record = Record {
            score,
            runs: [(RuleSet::Modern, Run { ticks, replay: ticks.to_string() })].into(),
            ..Record::default()
        };
        record.tokens.0[token] = true;
        record
    };
    let mut merged = record(900, 50, 0);
    merged.absorb(record(100, 40, 2));
    assert_eq!(
        (merged.score, &*merged.runs[&RuleSet::Modern].replay, merged.tokens.0),
        (900, "40", [true, false, true])
    );
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_kept_byte_for_byte() {
    let newer = SAMPLE.replacen("version: 1", "version: 9, hats: 3", 1);
    assert_eq!(Save::from_ron(&newer), Err(SaveError::Newer(9)));
    let cases: [(&[u8], _); _] = [
        (newer.as_bytes(), "newer"),
        (&SAMPLE.as_bytes()[..200], "Damaged"),
        (b"", "Damaged"),
        (b"\xff\xfe\0", "Damaged"),
    ];
    for (bytes, report) in cases {
        let (folder, file) = folder_with(bytes);
        std::fs::write(file.with_extension("ron.kept-1"), "an earlier one").unwrap();
        let mut game = opened_on(folder.path().to_owned());
        game.shows(report).tap(KeyCode::Enter).shows("Leave it");
        assert_eq!(std::fs::read(&file).unwrap(), bytes);
        game.tap(KeyCode::ArrowDown).tap(KeyCode::Enter).shows("slot-1.ron.kept-2");
        assert_eq!(std::fs::read(file.with_extension("ron.kept-2")).unwrap(), bytes);
        assert_eq!((game.screen(), game.stored().is_won()), (Screen::Story, false));
    }
}

/// Refuses to write while the flag is set.
pub struct Filling(pub PathBuf, pub std::sync::Arc<std::sync::atomic::AtomicBool>);

impl Store for Filling {
    fn read(&self, name: &str) -> std::io::Result<Option<String>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> std::io::Result<()> {
        let is_full = self.1.load(std::sync::atomic::Ordering::Relaxed);
        if is_full { Err(std::io::ErrorKind::StorageFull.into()) } else { self.0.write(name, text) }
    }

    fn remove(&mut self, name: &str) -> std::io::Result<()> {
        self.0.remove(name)
    }
}

#[test]
fn a_full_disk_shows_a_message_leaves_the_last_save_and_loses_nothing_once_there_is_room() {
    let (folder, file) = folder_with(cleared(&["2-1"]).to_ron().as_bytes());
    let is_full = std::sync::Arc::new(std::sync::atomic::AtomicBool::new(true));
    let mut game = opened_on(Filling(folder.path().to_owned(), is_full.clone()));
    game.tap(KeyCode::Enter).enter_level().play_proof("modern").shows("Could not save");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), cleared(&["2-1"]).to_ron());
    is_full.store(false, std::sync::atomic::Ordering::Relaxed);
    assert_eq!(game.until(Screen::Map).stored().quests[0]["1-1"].runs.len(), 1);
}

#[test]
fn two_copies_that_save_at_once_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        for half in 0..2 {
            let mut store = folder.path().to_owned();
            scope.spawn(move || {
                for position in CampaignPosition::all().skip(half).step_by(2) {
                    // Each write knows of one level only, so one that was lost would stay lost.
                    assert_eq!(SLOT.write(&mut cleared(&[position.id()]), &mut store).unwrap(), None);
                }
            });
        }
    });
    assert_eq!(SLOT.read(&folder.path().to_owned()).unwrap().unwrap().quests[0].len(), 32);
}

#[test]
fn an_import_adds_to_a_slot_and_a_bad_one_changes_nothing() {
    let (folder, _) = folder_with(cleared(&["3-1"]).to_ron().as_bytes());
    let mut game = opened_on(folder.path().to_owned());
    game.0.world_mut().trigger(Import { slot: SLOT, text: "not a save".into() });
    assert_eq!(game.frames(1).shows("cannot be imported").stored(), cleared(&["3-1"]));
    game.0.world_mut().trigger(Import { slot: SLOT, text: SAMPLE.into() });
    let mut expected = sample();
    expected.absorb(cleared(&["3-1"]));
    assert_eq!(game.frames(1).shows("is imported").stored(), expected);
}

#[test]
fn erasing_asks_first() {
    let (folder, file) = folder_with(SAMPLE.as_bytes());
    let mut game = opened_on(folder.path().to_owned());
    let mut choose = |ups| {
        for _ in 0..ups {
            game.tap(KeyCode::ArrowUp);
        }
        game.tap(KeyCode::Enter);
        file.exists()
    };
    // Manage, save 1, erase, keep it; erase, erase it.
    assert_eq!([2, 0, 2, 0, 2, 1].map(&mut choose), [true, true, true, true, true, false]);
}

/// The test runs itself as the process to kill. That one saves a rising score over and over, and says when each is stored.
#[test]
fn killing_the_game_while_it_saves_never_loses_or_damages_earlier_progress() {
    use std::io::{BufRead, BufReader};
    const NAME: &str = "app::saves::killing_the_game_while_it_saves_never_loses_or_damages_earlier_progress";
    let score = |save: &Save| save.quests[0]["1-1"].score;
    if let Some(mut store) = std::env::var_os("SAVE_UNTIL_KILLED").map(PathBuf::from) {
        let mut save = SLOT.read(&store).unwrap().unwrap();
        loop {
            save.reach(CampaignPosition::FIRST, false).score += 1;
            assert_eq!(SLOT.write(&mut save, &mut store).unwrap(), None);
            eprintln!("{}", score(&save));
        }
    }

    let (folder, _) = folder_with(SAMPLE.as_bytes());
    for round in 0..100 {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args([NAME, "--exact", "--nocapture"]).env("SAVE_UNTIL_KILLED", folder.path());
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut reports =
            BufReader::new(child.stderr.take().unwrap()).lines().map(|line| line.unwrap().parse::<u32>().unwrap());
        let first = reports.next().unwrap();
        std::thread::sleep(Duration::from_micros(Id(round).mixed(0) % 8000));
        child.kill().and_then(|()| child.wait()).unwrap();

        let mut save = SLOT.read(&folder.path().to_owned()).unwrap().unwrap();
        assert!(score(&save) >= reports.fold(first, u32::max));
        save.reach(CampaignPosition::FIRST, false).score = score(&sample());
        assert_eq!(save, sample());
    }
}
