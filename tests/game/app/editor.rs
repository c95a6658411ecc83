//! The editor, through its keys and the mouse.

use std::collections::HashSet;

use KeyCode::*;
use bevy::input::mouse::{MouseButton, MouseButtonInput};
use bevy::window::CursorMoved;
use super_plumber::editor::{AddCustom, Command, Editor, Proof, Verdict, Viewport};
use super_plumber::platform::Storage;
use super_plumber::platform::exchange::{File, OpenRequest};
use super_plumber::progress::LevelLocation;

use super::*;

const SAMPLE: &str = include_str!("../../samples/level-v2.ron");

impl Running {
    pub fn editing(level: Option<Level>, location: Option<LevelLocation>, folder: &std::path::Path) -> Self {
        let mut game = Self::open_with(Opening::Edit(level, location), Storage(Box::new(folder.to_owned())));
        game.until(Screen::Editor).frames(2);
        game
    }

    pub fn edited(&self) -> Level {
        self.0.world().resource::<Editor>().level().clone()
    }

    pub fn order(&mut self, command: Command) -> &mut Self {
        command.run(self.0.world_mut());
        self.frames(1)
    }

    pub fn control(&mut self, key: KeyCode) -> &mut Self {
        self.key(ControlLeft, true).key(key, true).key(key, false).key(ControlLeft, false).frames(2)
    }

    pub fn point(&mut self, column: i32, row: i32) -> &mut Self {
        let position = self.0.world().resource::<Viewport>().rect_of(Cell::new(column, row)).center();
        self.0.world_mut().write_message(CursorMoved { window: Entity::PLACEHOLDER, position, delta: None });
        self.frames(1)
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.0.world_mut().write_message(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: Entity::PLACEHOLDER,
        });
        self.frames(1)
    }

    pub fn drag(&mut self, from: (i32, i32), to: (i32, i32)) -> &mut Self {
        self.point(from.0, from.1).mouse(ButtonState::Pressed).point(to.0, to.1).mouse(ButtonState::Released)
    }

    pub fn click(&mut self, cell: (i32, i32)) -> &mut Self {
        self.drag(cell, cell)
    }

    pub fn verdict(&mut self) -> Verdict {
        let verdicts = (0..20_000).map(|_| self.frames(1).0.world().resource::<Proof>().verdict.clone());
        verdicts.into_iter().find(|verdict| *verdict != Verdict::Thinking).unwrap()
    }
}

pub fn new_level() -> (Running, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Running::editing(None, None, folder.path()), folder)
}

fn row(level: &Level, row: i32) -> String {
    (0..14).map(|column| level.areas[0].tiles.get(Cell::new(column, row)).symbol()).collect()
}

#[test]
fn a_stroke_is_undone_and_redone_as_one_and_a_selection_is_moved_copied_and_pasted() {
    let (mut game, _folder) = new_level();
    assert_eq!(row(&game.drag((2, 8), (5, 8)).edited(), 8), "..####........");
    assert_eq!(row(&game.control(KeyZ).edited(), 8), "..............");
    assert_eq!(row(&game.control(KeyY).tap(KeyE).click((3, 8)).edited(), 8), "..#.##........");
    game.tap(KeyS).drag((2, 8), (4, 8)).drag((2, 8), (7, 8));
    assert_eq!(row(&game.edited(), 8), ".....#.#.#....");
    game.control(KeyC).order(Command::Paste).click((12, 8));
    assert_eq!(row(&game.edited(), 8), ".....#.#.#.#.#");
}

#[test]
fn the_palette_has_every_tile_and_object_that_a_file_can_have_and_those_of_plugins() {
    let (mut game, _folder) = new_level();
    game.0.add_custom(&["charger"], |_| ());
    let (mut tiles, mut kinds) = (HashSet::new(), HashSet::new());
    for (tab, turn) in (0..6).flat_map(|tab| (0..24).map(move |turn| (tab, turn))) {
        let level =
            game.order(if turn == 0 { Command::Tab(tab) } else { Command::TurnBrush(1) }).click((9, 9)).edited();
        tiles.insert(level.areas[0].tiles.get(Cell::new(9, 9)));
        kinds.extend(level.objects().map(|(_, object)| ron::to_string(object).unwrap()));
        // A link is in the level once a second click has said where it leads.
        if game.0.world().resource::<Editor>().document.has_history() == (false, tab + turn > 0) {
            kinds.extend(game.click((9, 5)).edited().objects().map(|(_, object)| ron::to_string(object).unwrap()));
        }
        game.order(Command::Undo);
    }
    assert_eq!(tiles, (' '..='~').filter_map(Tile::from_symbol).collect());
    // The parser's complaint about an unknown object lists all that it knows.
    let known = ron::from_str::<Object>("Nothing").unwrap_err().to_string();
    for name in known.split('`').skip(3).step_by(2).filter(|name| *name != "Object").chain(["\"charger\""]) {
        assert!(kinds.iter().any(|kind| kind.contains(name)), "{name}");
    }
    assert!(known.contains("Tyrant"));
}

#[test]
fn the_solver_proves_a_level_says_where_it_is_stuck_and_a_mistake_leads_to_its_place() {
    let (mut game, _folder) = new_level();
    let Verdict::Proven(run) = game.verdict() else { panic!("a field can be crossed") };
    assert_eq!((run.verify(), game.tap(KeyW).screen()), (Ok(()), Screen::Watch));
    game.tap(Escape).until(Screen::Editor).drag((6, 12), (6, 0));
    assert!(matches!(game.verdict(), Verdict::Stuck(spot) if spot.cell.column == 5));
    assert_eq!(game.click((3, 12)).verdict(), Verdict::Faulty);
    game.tap(End).tap(KeyM).shows("inside a solid tile").tap(Enter);
    let viewport = game.0.world().resource::<Viewport>();
    assert!(viewport.frame.contains(viewport.rect_of(Cell::new(3, 12)).center()));
}

#[test]
fn a_play_test_that_starts_or_ends_in_another_area_returns_to_the_unchanged_level() {
    let mut level = level_with("@.oB..F n######", "Pipe(at: (0, 1), area: \"room\", to: (0, 0))");
    level.areas.push(super_plumber::level::Area { name: "room".into(), ..area(".ooo... #######") });
    let folder = tempfile::tempdir().unwrap();
    let mut game = Running::editing(Some(level.clone()), None, folder.path());
    for (start, key) in [(Command::Play, ArrowDown), (Command::PlayHere, ArrowLeft)] {
        game.point(5, 0).order(start).until(Screen::Play).hold(key, 60).hold(ArrowRight, 60);
        assert!(game.status().coins > 0 && game.0.world().resource::<Terrain>().area() == 1);
        assert_eq!(game.tap(Escape).until(Screen::Editor).frames(1).edited(), level);
        assert_eq!(game.tap(PageDown).0.world().resource::<Editor>().document.has_history(), (false, false));
    }
}

#[test]
fn cancelling_the_way_out_and_then_saving_leaves_the_editor_open() {
    let (mut game, folder) = new_level();
    game.click((5, 5)).tap(Escape).choose("Quit to title").shows("not saved").choose("Cancel").control(KeyS);
    assert_eq!(game.frames(5).screen(), Screen::Editor);
    assert_eq!(Level::open(folder.path().join("levels/my-level.ron")).unwrap(), game.edited());
    game.click((6, 5)).tap(Escape).choose("Quit to title").choose("Save").until(Screen::Title);
    game.choose("My levels").shows("My level").tap(Enter).until(Screen::Play);
    assert_eq!(game.journey().level().areas[0].tiles.get(Cell::new(6, 5)), Tile::Ground);
}

#[test]
fn nothing_is_overwritten_or_replaced_without_a_question_and_a_description_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.ron");
    std::fs::write(&file, SAMPLE).unwrap();
    let mut game =
        Running::editing(Some(Level::open(&file).unwrap()), Some(LevelLocation::File(file.clone())), folder.path());
    game.control(KeyS).shows("Saved");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), SAMPLE);
    std::fs::write(&file, "someone else's").unwrap();
    let edited = game.click((1, 1)).control(KeyS).shows("Overwrite it").choose("Cancel").edited();
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "someone else's");
    let dropped = |text: &str| OpenRequest::File(File { name: "b.txt".into(), text: text.into(), path: None });
    assert_eq!(game.arrive(dropped("M-p-F\nXXXXX")).shows("b.txt:1:3").edited(), edited);
    assert_eq!(game.arrive(dropped("M---F\nXXXXX")).shows("not saved").edited(), edited);
    assert_eq!(game.choose("Discard the changes").edited().name, "b");
}

#[test]
fn work_is_on_disk_as_soon_as_a_stroke_ends_and_is_offered_again() {
    let (mut game, folder) = new_level();
    for column in 0..3 {
        let edited = game.click((column, 5)).edited();
        let mut next = Running::editing(None, None, folder.path());
        next.choose("Discard My level").tap(Enter);
        assert_eq!(next.choose("Go on with My level").edited(), edited);
    }
    game.control(KeyS);
    assert_eq!(std::fs::read_dir(folder.path().join("drafts")).unwrap().count(), 0);
}

#[test]
fn the_stored_draft_of_version_1_opens_whole() {
    let mut storage = Storage::default();
    storage.write("drafts/1.ron", include_str!("../../samples/draft-v1.ron")).unwrap();
    let mut game = Running::open_with(Opening::Edit(None, None), storage);
    game.until(Screen::Editor).choose("Go on with Half done").control(KeyS);
    let saved = game.0.world().resource::<Storage>().read("levels/half-done.ron").unwrap().unwrap();
    assert!(include_str!("../../samples/draft-v1.ron").contains(&saved));
}

#[test]
fn any_name_is_stored_whole_and_saved_inside_the_levels_folder() {
    let names = [
        "<img src=x onerror=alert(1)>",
        "../../up",
        "C:\\temp\\a",
        "a\0\u{1b}[2J\n\"b",
        "配管工の冒険",
        "CON",
        "..",
        "Ünï",
    ];
    let (mut game, folder) = new_level();
    for name in names {
        game.tap(KeyN).tap(Enter).arrive(OpenRequest::Text(name.into())).tap(Enter).tap(Escape);
        game.tap(Escape).choose("Save a copy in My levels");
    }
    let files = std::fs::read_dir(folder.path().join("levels")).unwrap().map(|file| file.unwrap().path());
    let stored: HashSet<String> = files.map(|file| Level::open(file).unwrap().name).collect();
    assert_eq!(stored, names.map(String::from).into());
    let mut beside = std::fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name());
    assert!(beside.all(|name| name == "levels" || name == "drafts" || name == "lock"));
}
