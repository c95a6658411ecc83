//! Nothing that is earned is lost: by leaving, by rewinding, to another copy of the game, or to a full disk.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use KeyCode::*;
use super_plumber::input::{Action, Binding, Layout};
use super_plumber::platform::exchange::OpenRequest;
use super_plumber::platform::{Storage, Store};
use super_plumber::play::Ghost;
use super_plumber::progress::Settings;
use super_plumber::progress::{Backup, Import, Progress, Restore, Save, Slot};

use super::saves::{Filling, SAMPLE, cleared, folder_with, opened_on};
use super::*;

fn at_the_title(folder: &Path) -> Running {
    Running::open_with(Opening::Title, Storage(Box::new(folder.to_owned())))
}

/// On the map, with the first slot.
fn on_the_map(folder: &Path) -> Running {
    let mut game = at_the_title(folder);
    game.tap(Enter).tap(Enter);
    if game.screen() == Screen::Story {
        game.tap(Escape);
    }
    game.until(Screen::Map);
    game
}

impl Running {
    fn lose_a_life(&mut self) -> &mut Self {
        self.0.world_mut().resource_mut::<Countdown>().units = 0;
        self.frames(30)
    }

    fn options(&mut self) -> Mut<'_, Settings> {
        self.0.world_mut().resource_mut()
    }

    fn erase_the_first_slot(&mut self) -> &mut Self {
        self.choose("Start").choose("Export, import or erase").tap(Enter).choose("Erase").choose("Erase it")
    }
}

#[test]
fn a_level_pays_in_full_on_the_tick_that_its_goal_is_reached() {
    let mut game = Running::new_game();
    let at_the_goal = game.enter_level().play_proof("modern").stored();
    assert!(at_the_goal.bookmark.tally.score > game.status().score + 10_000, "the time is paid for");
    assert_eq!(game.until(Screen::Map).stored(), at_the_goal);
    assert_eq!((&*at_the_goal.bookmark.level, at_the_goal.quests[0]["1-1"].score), ("1-2", game.status().score));
}

#[test]
fn rewinding_to_before_a_defeat_gives_the_life_back_in_the_save() {
    let mut game = Running::new_game();
    let lives = |game: &mut Running| game.stored().bookmark.tally.lives;
    assert_eq!(lives(game.enter_level().lose_a_life()), 2);
    assert_eq!(lives(game.until(Screen::Card).until(Screen::Play).hold(KeyC, 300)), 3);
    assert_eq!(lives(game.tap(Escape).choose("Quit to title")), 3);
}

#[test]
fn a_classic_game_that_is_left_at_game_over_goes_on_from_the_worlds_first_level() {
    let mut save = cleared(&["2-1", "2-2", "2-3"]);
    (save.bookmark.level, save.bookmark.tally.lives) = ("2-3".into(), 1);
    let (folder, _) = folder_with(save.to_ron().as_bytes());
    std::fs::write(folder.path().join("settings.ron"), "(version: 1, rules: classic)").unwrap();
    on_the_map(folder.path()).enter_level().lose_a_life().until(Screen::GameOver);
    let game = on_the_map(folder.path());
    assert_eq!((game.journey().id(), game.journey().setup.tally.lives), (Some("2-1"), 3));
}

#[test]
fn importing_an_older_save_keeps_the_further_place() {
    let mut further = cleared(&["3-1"]);
    (further.bookmark.level, further.bookmark.tally.lives) = ("3-1".into(), 9);
    let (folder, _) = folder_with(further.to_ron().as_bytes());
    let mut game = opened_on(folder.path().to_owned());
    game.0.world_mut().trigger(Import { slot: Slot::ALL[0], text: SAMPLE.into() });
    assert!(game.stored().bookmark == further.bookmark && game.stored().quests[0]["1-1"].cleared);
}

#[test]
fn a_copy_that_is_behind_never_takes_the_place_or_the_score_back() {
    let folder = tempfile::tempdir().unwrap();
    let (mut ahead, mut behind) = (on_the_map(folder.path()), on_the_map(folder.path()));
    let bookmark = ahead.enter_level().play_proof("modern").stored().bookmark;
    assert!(behind.enter_level().play_proof("token 1").stored().quests[0]["1-1"].tokens.0[0]);
    for _ in 0..2 {
        assert_eq!(behind.lose_a_life().until(Screen::Card).until(Screen::Play).stored().bookmark, bookmark);
    }
}

#[test]
fn a_slot_that_is_erased_stays_erased_and_takes_its_ghosts_along() {
    let folder = tempfile::tempdir().unwrap();
    let mut playing = on_the_map(folder.path());
    playing.enter_level().play_proof("modern").until(Screen::Map);
    at_the_title(folder.path()).erase_the_first_slot();
    playing.enter_level().lose_a_life().shows("erased in another window").tap(Escape).shows("Export this save");
    assert_eq!(Slot::ALL[0].read(&folder.path().to_owned()), Ok(None));

    let mut anew = on_the_map(folder.path());
    anew.options().ghost = true;
    assert_eq!(anew.enter_level().frames(2).count::<Ghost>(), 0);
}

#[test]
fn options_and_bindings_that_two_copies_change_all_hold() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second) = (at_the_title(folder.path()), at_the_title(folder.path()));
    let changes: [fn(&mut Settings); 4] = [
        |it| it.music = 30,
        |it| it.bindings.toggle(Layout::Keyboard, Action::Jump, 0, Binding::Key(KeyV)),
        |it| it.bindings.toggle(Layout::Keyboard, Action::Run, 0, Binding::Key(KeyB)),
        |it| it.touch.size = 120,
    ];
    let mut expected = Settings::default();
    for (turn, change) in changes.into_iter().enumerate() {
        let game = if turn % 2 == 0 { &mut first } else { &mut second };
        change(&mut game.options());
        change(&mut expected);
        game.frames(1);
    }
    assert_eq!(Settings::read(&folder.path().to_owned()), Ok(expected));
}

#[test]
fn any_number_in_the_options_is_brought_into_its_range() {
    let read = Settings::from_ron(include_str!("../../faults/settings-300.ron")).unwrap();
    assert_eq!((read.music, read.rules), (100, RuleSet::Classic));
    let read = Settings::from_ron("(effects: -5, speed: 77.4, touch: (size: 99999))").unwrap();
    assert_eq!((read.effects, read.speed, read.touch.size), (0, 77, 160));
}

#[test]
fn with_a_full_disk_the_game_can_be_exported_from_the_pause_menu_and_outlasts_the_title() {
    let (folder, _) = folder_with(cleared(&[]).to_ron().as_bytes());
    let is_full = Arc::new(AtomicBool::new(true));
    let mut game = opened_on(Filling(folder.path().to_owned(), is_full));
    game.tap(Enter).tap(Escape).until(Screen::Map).enter_level().play_proof("modern");
    game.tap(Escape).shows("Export this save").choose("Quit to title").choose("Start").shows("World 1-2");
    assert!(Backup::of(game.0.world()).to_file().unwrap().contains("cleared: true"));
    assert_eq!(game.tap(Enter).journey().id(), Some("1-2"));
}

fn copy_of_the_pack(to: &Path) {
    std::fs::create_dir_all(to.join("levels")).unwrap();
    for file in ["campaign.ron", "levels/lawn.ron", "levels/shed.txt"] {
        std::fs::copy(Path::new(crate::tools::packs::SAMPLE).join(file), to.join(file)).unwrap();
    }
}

#[test]
fn packs_of_one_name_have_a_save_each_which_follows_a_renaming_and_a_move() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, moved] = ["first", "second", "moved"].map(|name| folder.path().join(name));
    let slot_of = |pack: &Path| {
        at_the_title(folder.path())
            .arrive(OpenRequest::Pack(pack.into()))
            .0
            .world()
            .resource::<Progress>()
            .slot
            .unwrap()
    };
    [&first, &second].into_iter().for_each(|pack| copy_of_the_pack(pack));
    let slots = [slot_of(&first), slot_of(&second)];
    assert_eq!(slots[0].name(), "saves/pack-e2c0c6ffce6186af.ron", "where an earlier release kept it");
    assert_ne!(slots[0], slots[1]);

    let manifest = std::fs::read_to_string(second.join("campaign.ron")).unwrap();
    std::fs::write(second.join("campaign.ron"), manifest.replace("Two Ponds", "Three Ponds")).unwrap();
    assert_eq!(slot_of(&second), slots[1]);
    std::fs::rename(&second, &moved).unwrap();
    assert_eq!([slot_of(&first), slot_of(&moved)], slots);
}

#[test]
fn the_stored_list_of_packs_of_version_1_opens_whole() {
    let mut storage = Storage::default();
    storage.write("saves/packs.ron", include_str!("../../samples/pack-list-v1.ron")).unwrap();
    let pack = super_plumber::level::Campaign::open(crate::tools::packs::SAMPLE.as_ref()).unwrap();
    assert_eq!(Slot::of_pack(&pack, &mut *storage).name(), "saves/pack-0000000000000007.ron");
}

#[test]
fn a_backup_restores_everything_and_takes_nothing_away_however_often_it_is_restored() {
    let (old, _) = folder_with(SAMPLE.as_bytes());
    let files = ["levels/a.ron", "levels/pack/levels/b.txt", "drafts/1.ron", "replays/last.ron"];
    files.iter().for_each(|name| old.path().to_owned().write(name, name).unwrap());
    let mut game = at_the_title(old.path());
    game.options().music = 20;
    let backup = Backup::of(game.frames(1).0.world()).to_file().unwrap();

    let (new, _) = folder_with(cleared(&["3-1"]).to_ron().as_bytes());
    let mut store = new.path().to_owned();
    store.write("levels/a.ron", "another level").unwrap();
    let mut game = at_the_title(new.path());
    game.options().effects = 40;
    for _ in 0..2 {
        game.0.world_mut().trigger(Restore(backup.clone()));
        game.frames(2).shows("is restored");
    }
    assert!(files[1..].iter().all(|name| store.read(name).unwrap().as_deref() == Some(name)));
    assert_eq!(store.list("levels"), ["a-2.ron", "a.ron", "pack"]);
    assert_eq!(store.read("levels/a.ron").unwrap().unwrap(), "another level");
    assert!(game.stored().includes(&Save::from_ron(SAMPLE).unwrap()) && game.stored().includes(&cleared(&["3-1"])));
    assert_eq!(Settings::read(&store).map(|it| (it.music, it.effects)), Ok((20, 40)));
}

#[test]
fn the_stored_backup_of_version_1_opens_whole_and_no_name_in_one_leaves_the_games_folder() {
    const BACKUP: &str = include_str!("../../samples/backup-v1.ron");
    assert_eq!(Backup::from_ron(BACKUP).unwrap().to_file().unwrap(), BACKUP);
    for name in [
        "../a.ron",
        "levels/../../a.ron",
        "/levels/a.ron",
        "levels/C:a.ron",
        "levels/..\\\\a.ron",
        "skin/a.png",
        "lock",
    ] {
        assert!(
            Backup::from_ron(&BACKUP.replace("levels/shed.txt", name)).unwrap_err().contains("not a file"),
            "{name}"
        );
    }
    assert!(Backup::from_ron(SAMPLE).unwrap_err().contains("this is a save, not a backup"));
}
