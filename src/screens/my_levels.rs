//! The list of "My levels".

use std::path::PathBuf;

use bevy::prelude::*;

use super::endings::to_title;
use super::opening::Opening;
use super::states::Screen;
use crate::input::{Action, Controller};
use crate::level::{Campaign, Level};
use crate::platform::exchange::OpenRequest;
use crate::platform::{Notice, Storage, exchange};
use crate::progress::my_levels::FOLDER;
use crate::progress::{LevelLocation, Settings};
use crate::sim::Setup;
use crate::ui::menu::{
    Chosen, Dial, Hint, HintLine, Menu, Tint, add_choice, add_destructive_choice, choice, dial, doing,
};
use crate::ui::{Fill, Label, Panel, page, row, shortened};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::MyLevels), |mut commands: Commands| commands.insert_resource(Page::List(0)));
    let is_stale = resource_exists_and_changed::<Page>.or_eager(resource_changed::<Storage>);
    app.add_systems(Update, (go_back, spawn_page.run_if(is_stale)).chain().run_if(in_state(Screen::MyLevels)));
}

const LINES: usize = 7;
const LONGEST_NAME: usize = 28;

#[derive(Resource, Debug, Clone, PartialEq)]
enum Page {
    /// A page of the list, from 0.
    List(usize),
    /// The question before a file is deleted, with the name of its level.
    Delete(LevelLocation, String),
}

#[derive(Component)]
struct Shown;

fn go_back(controller: Single<&Controller>, mut page: ResMut<Page>, mut next: ResMut<NextState<Screen>>) {
    match *page {
        _ if !controller.just_pressed(Action::Back) => {}
        Page::List(_) => next.set(Screen::Title),
        Page::Delete(..) => *page = Page::List(0),
    }
}

fn turn_to(page: Page) -> impl Fn(On<Chosen>, ResMut<Page>) {
    move |_, mut shown| *shown = page.clone()
}

fn spawn_page(wanted: Res<Page>, old: Query<Entity, With<Shown>>, storage: Res<Storage>, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    commands.spawn((page(Screen::MyLevels, 4), Shown, Fill("ink", 0.5))).with_children(|page| {
        page.spawn(Label::heading("MY LEVELS"));
        page.spawn((Panel, Menu::default())).with_children(|menu| match &*wanted {
            Page::List(number) => list(menu, *number, &storage),
            Page::Delete(location, name) => {
                menu.spawn(Label::new(format!("Delete {} for good?", shortened(name, LONGEST_NAME))).coloured("red4"));
                add_choice(menu, "Keep it", turn_to(Page::List(0)));
                add_destructive_choice(menu, "Delete it", delete(location.clone()));
            }
        });
        page.spawn(HintLine);
    });
}

fn pack_at(location: &LevelLocation, storage: &Storage) -> Option<PathBuf> {
    location.path(&**storage).filter(|path| Campaign::is_in(path))
}

fn list(menu: &mut ChildSpawnerCommands<'_>, number: usize, storage: &Storage) {
    let is_level = |name: &str| [".ron", ".txt"].iter().any(|extension| name.to_lowercase().ends_with(extension));
    let homes = storage.list(FOLDER).into_iter().map(LevelLocation::MyLevels);
    let homes: Vec<LevelLocation> =
        homes.filter(|location| is_level(&location.name()) || pack_at(location, storage).is_some()).collect();
    let pages: Vec<Page> = (0..homes.len().div_ceil(LINES)).map(Page::List).collect();
    if pages.len() > 1 {
        let value = Dial(format!("{} of {}", number + 1, pages.len()));
        let turn = move |chosen: On<Chosen>, mut page: ResMut<Page>| *page = chosen.among(&pages, &page);
        menu.spawn(dial("Page", 70)).insert(value).observe(turn);
    } else if homes.is_empty() {
        menu.spawn(Label::new("Levels that you save will be here.").coloured("slate4"));
    }
    for location in homes.into_iter().skip(number * LINES).take(LINES) {
        menu.spawn(Node { align_self: AlignSelf::Stretch, ..row(0) })
            .with_children(|line| add_level(line, location, storage));
    }

    menu.spawn(Node { height: px(4), ..default() });
    menu.spawn(row(0)).with_children(|line| {
        if cfg!(feature = "editor") {
            add_choice(line, "New", doing(|world| world.trigger(Opening::Edit(None, None))));
        }
        let arrive = |world: &mut World, file| world.trigger(OpenRequest::File(file));
        add_choice(line, "Play a file", doing(move |world| exchange::open_file(world, "Play a level", arrive)));
        add_choice(line, "Play a link", doing(exchange::ask_for_link));
        add_choice(line, "Back", to_title);
    });
}

fn add_level(line: &mut ChildSpawnerCommands<'_>, location: LevelLocation, storage: &Storage) {
    let wide = Node { flex_grow: 1.0, justify_content: JustifyContent::Start, ..row(3) };
    if let Some(folder) = pack_at(&location, storage) {
        let name = choice(format!("Pack: {}", shortened(&location.name(), LONGEST_NAME)));
        line.spawn(name).insert(wide).observe(doing(move |world| world.trigger(OpenRequest::Pack(folder.clone()))));
        return;
    }
    let file =
        location.read(&**storage).map_err(|error| error.to_string()).and_then(|file| file.ok_or("it is gone".into()));
    let level = file.clone().and_then(|file| file.level(Level::from_draft).map_err(|error| error.to_string()));
    let fault =
        level.as_ref().map_or_else(|cause| Some(cause.clone()), |level| level.mistakes().pop().map(|it| it.cause));
    let name = level.as_ref().ok().map(|level| level.name.clone()).filter(|name| !name.trim().is_empty());
    let name = name.unwrap_or_else(|| location.name());
    let hint = Hint(
        fault.as_ref().map_or_else(|| format!("Play {}", location.name()), |cause| format!("Unfinished: {cause}")),
    );
    let own_location = Some(location.clone()).filter(|_| file.as_ref().is_ok_and(|file| !file.is_text_level()));
    let edited_at = own_location.clone();
    let play = doing(move |world| {
        let setup = Setup { rules: world.resource::<Settings>().rules, ..default() };
        match file.clone().and_then(|file| Opening::of_file(&file, setup)) {
            Ok(Opening::Play(mut journey)) => {
                journey.location.clone_from(&edited_at);
                world.trigger(Opening::Play(journey));
            }
            Ok(opening) => world.trigger(opening),
            Err(cause) => world.trigger(Notice::cannot_open(cause)),
        }
    });
    line.spawn((choice(shortened(&name, LONGEST_NAME)), hint))
        .insert(wide)
        .insert_if(Tint("slate4"), || fault.is_some())
        .observe(play);
    if let Some(level) = level.ok().filter(|_| cfg!(feature = "editor")) {
        add_choice(
            line,
            "Edit",
            doing(move |world| world.trigger(Opening::Edit(Some(level.clone()), own_location.clone()))),
        );
    }
    add_choice(line, "Delete", turn_to(Page::Delete(location, name)));
}

fn delete(location: LevelLocation) -> impl Fn(On<Chosen>, ResMut<Storage>, ResMut<Page>, Commands) {
    move |_, mut storage, mut page, mut commands| {
        if let Err(error) = location.remove(&mut **storage) {
            commands.trigger(Notice(format!("The level could not be deleted: {error}.")));
        }
        *page = Page::List(0);
    }
}
