//! Nothing that is made in the editor is lost, and what it does can be seen.

use KeyCode::*;
use super_plumber::editor::{Command, Editor, Viewport};
use super_plumber::platform::exchange::OpenRequest;
use super_plumber::platform::{Storage, Store};
use super_plumber::progress::LevelLocation;
use super_plumber::tools::Link;

use super::editor::new_level;
use super::*;

fn link() -> OpenRequest {
    OpenRequest::Text(Link::Level(Level { name: "Sent".into(), ..level("@..F ####") }.into()).to_url("").unwrap())
}

impl Running {
    fn is_in_view(&self, column: i32, row: i32) -> bool {
        let viewport = self.0.world().resource::<Viewport>();
        viewport.frame.contains(viewport.rect_of(Cell::new(column, row)).center())
    }

    /// Lays a pipe, and clicks its mouth with a pipe link.
    fn begin_a_link(&mut self) -> &mut Self {
        self.tap(Digit3).click((8, 11)).order(Command::TurnBrush(2)).click((8, 11))
    }
}

#[test]
fn work_that_is_left_by_way_of_a_link_is_offered_and_comes_back() {
    let (mut game, _folder) = new_level();
    let edited = game.click((9, 5)).edited();
    game.verdict();
    assert_eq!(game.tap(KeyW).arrive(link()).shows("Go to the title").screen(), Screen::Watch);
    game.0.world_mut().trigger(Opening::Title);
    assert_eq!(game.frames(2).choose("Make a level").frames(200).choose("Go on with My level").edited(), edited);
}

#[test]
fn two_editors_keep_a_draft_each_even_if_one_took_the_others() {
    for first_acts_first in [false, true] {
        let (mut first, folder) = new_level();
        first.click((9, 5));
        let mut second = Running::editing(None, None, folder.path());
        second.choose("Go on with My level");
        if first_acts_first {
            first.control(KeyS);
        }
        let edited = second.click((11, 5)).edited();
        first.control(KeyS);
        assert_eq!(Running::editing(None, None, folder.path()).choose("Go on with My level").edited(), edited);
    }
}

#[test]
fn recovered_work_saves_without_a_question_unless_its_file_has_changed() {
    for has_changed in [false, true] {
        let (mut first, folder) = new_level();
        let (edited, mut store) = (first.control(KeyS).click((9, 5)).edited(), folder.path().to_owned());
        if has_changed {
            store.write("levels/my-level.ron", "something else").unwrap();
        }
        let mut second = Running::editing(None, None, folder.path());
        second.choose("Go on with My level").control(KeyS).shows(if has_changed { "Overwrite it" } else { "Saved" });
        assert_eq!(store.read("levels/my-level.ron").unwrap() == Some(edited.to_ron()), !has_changed);
    }
}

#[test]
fn the_stored_draft_of_version_2_opens_whole() {
    const DRAFT: &str = include_str!("../../samples/draft-v2.ron");
    let mut storage = Storage::default();
    storage.write("drafts/1.ron", DRAFT).unwrap();
    let mut game = Running::open_with(Opening::Edit(None, None), storage);
    assert!(DRAFT.contains(&game.until(Screen::Editor).choose("Go on with Half done").edited().to_ron()));
}

#[test]
fn an_area_that_is_added_while_a_link_waits_stays_and_can_be_linked_to() {
    let (mut game, _folder) = new_level();
    assert_eq!(game.begin_a_link().tap(KeyT).choose("Add an area").tap(Digit1).edited().areas.len(), 2);

    let (mut game, _folder) = new_level();
    let level = game.begin_a_link().tap(KeyT).choose("Add an area").click((4, 12)).edited();
    let link = level.objects().find_map(|(_, object)| level.destination(object, 0));
    assert_eq!(link.map(|spot| (spot.area, spot.cell)), Some((1, Cell::new(4, 12))));
}

#[test]
fn removing_or_shrinking_the_area_of_a_waiting_link_cancels_it() {
    for shrinks in [false, true] {
        let (mut game, _folder) = new_level();
        game.tap(KeyT).choose("Add an area").begin_a_link().tap(KeyT);
        match shrinks {
            true => game.select("Columns").tap(ArrowLeft).tap(ArrowLeft),
            false => game.choose("Remove this area"),
        };
        assert!(game.tap(Escape).click((4, 9)).edited().objects().all(|(_, object)| object.link().is_none()));
    }
}

#[test]
fn stepping_a_size_down_says_what_is_cut_off_and_stepping_it_up_brings_that_back() {
    let (mut game, _folder) = new_level();
    let before = game.edited();
    game.tap(KeyT).select("Columns").tap(ArrowLeft).shows("1 thing is cut off").tap(ArrowLeft);
    assert_eq!(game.tap(ArrowRight).tap(ArrowRight).edited(), before);
}

#[test]
fn undoing_shows_the_change_wherever_it_is_and_a_level_far_out_is_centred() {
    let (mut game, _folder) = new_level();
    game.tap(KeyT).choose("Add an area").tap(PageUp).tap(End).click((75, 5)).tap(PageDown);
    assert!(game.control(KeyZ).is_in_view(75, 5));
    assert_eq!(game.click((76, 5)).edited().areas[0].tiles.get(Cell::new(76, 5)), Tile::Ground, "it is the first area");
    let viewport = game.order(Command::Zoom(-2)).0.world().resource::<Viewport>();
    assert!((viewport.rect_of(Cell::new(0, 7)).center().y - viewport.frame.center().y).abs() <= 1.0);
}

#[test]
fn a_pasted_link_is_offered_and_its_copy_is_kept_at_once() {
    let (mut game, folder) = new_level();
    assert_eq!(game.arrive(link()).choose("Edit a copy of it").edited().name, "Sent");
    Running::editing(None, None, folder.path()).shows("Go on with Sent");
}

#[test]
fn my_levels_go_by_their_names_and_are_edited_in_place() {
    let mut storage = Storage::default();
    let location = LevelLocation::MyLevels("old-name.ron".into());
    location.write(&mut *storage, &Level { name: "New name".into(), ..level("@..F ####") }.to_ron()).unwrap();
    let mut game = Running::open_with(Opening::Title, storage);
    game.choose("My levels").tap(ArrowLeft).tap(Enter).shows("Delete New name for good?").choose("Keep it");
    game.tap(Enter).until(Screen::Play).tap(Escape).choose("Edit").frames(2).click((1, 0)).control(KeyS);
    assert_eq!(game.0.world().resource::<Storage>().list("levels"), ["old-name.ron"]);
    assert!(!game.0.world().resource::<Editor>().is_unsaved());
    assert_eq!(game.tap(KeyN).tap(Enter).tap(Backspace).tap(Enter).shows("needs a name").edited().name, "New name");
}

#[test]
fn the_list_of_mistakes_has_the_warnings() {
    let folder = tempfile::tempdir().unwrap();
    let level = level_with("@..F ####", "Goomba(at: (2, 1))");
    Running::editing(Some(level), None, folder.path()).tap(KeyM).shows("enemy at (2, 1) is inside a solid tile");
}
