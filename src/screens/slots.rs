//! Choosing a save, and exporting, importing and erasing one.

use bevy::prelude::*;

use super::endings::to_title;
use super::states::Screen;
use super::story::Story;
use crate::input::{Action, Controller};
use crate::level::limits;
use crate::platform::{Notice, Storage};
use crate::progress::transfer::{ask_to_back_up, ask_to_export, ask_to_import, ask_to_restore};
use crate::progress::{CampaignPosition, Progress, Save, SaveError, Settings, Slot, Unstored};
use crate::sim::RuleSet;
use crate::ui::menu::{Chosen, Menu, add_choice, add_destructive_choice, doing};
use crate::ui::{Fill, Label, Panel, page};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Slots), |mut commands: Commands| commands.insert_resource(Page::Choose));
    let is_stale = resource_exists_and_changed::<Page>.or_eager(resource_changed::<Storage>);
    app.add_systems(Update, (go_back, spawn_page.run_if(is_stale)).chain().run_if(in_state(Screen::Slots)));
}

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
enum Page {
    Choose,
    Manage,
    Actions(Slot),
    Erase(Slot),
    /// The slot holds something that cannot be opened.
    Unreadable(Slot),
}

#[derive(Component)]
struct Shown;

fn turn_to(page: Page) -> impl Fn(On<Chosen>, ResMut<Page>) {
    move |_, mut shown| *shown = page
}

fn go_back(controller: Single<&Controller>, mut page: ResMut<Page>, mut next: ResMut<NextState<Screen>>) {
    match *page {
        _ if !controller.just_pressed(Action::Back) => {}
        Page::Choose => next.set(Screen::Title),
        Page::Manage | Page::Unreadable(_) => *page = Page::Choose,
        Page::Actions(_) => *page = Page::Manage,
        Page::Erase(slot) => *page = Page::Actions(slot),
    }
}

fn describe(slot: Slot, content: &Result<Option<Save>, SaveError>, when_empty: &str) -> String {
    let summary = match content {
        Ok(None) => when_empty.to_owned(),
        Ok(Some(save)) => summarise(save),
        Err(SaveError::Newer(_)) => "From a newer game".to_owned(),
        Err(SaveError::Damaged(_)) => "Damaged".to_owned(),
    };
    format!("{}: {summary}", slot.number())
}

fn summarise(save: &Save) -> String {
    let second_quest = save.is_won();
    let furthest = CampaignPosition::all()
        .rfind(|&position| save.record(position, second_quest).is_some())
        .unwrap_or(CampaignPosition::FIRST);
    let tokens: usize = save.quests.iter().flat_map(|quest| quest.values()).map(|record| record.tokens.count()).sum();
    let most = limits::TOKENS * CampaignPosition::all().count() * (1 + usize::from(second_quest));
    let quest = if second_quest { "Second quest" } else { "World" };
    format!("{quest} {}, {tokens}/{most} tokens", furthest.id())
}

fn spawn_page(
    page_wanted: Res<Page>,
    old: Query<Entity, With<Shown>>,
    (storage, unstored): (Res<Storage>, Res<Unstored>),
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let heading = match *page_wanted {
        Page::Choose => "CHOOSE A SAVE".to_owned(),
        Page::Manage => "MANAGE SAVES".to_owned(),
        Page::Actions(slot) | Page::Unreadable(slot) => format!("SAVE {}", slot.number()),
        Page::Erase(slot) => format!("ERASE SAVE {}?", slot.number()),
    };
    commands.spawn((page(Screen::Slots, 8), Shown, Fill("ink", 0.5))).with_children(|page| {
        page.spawn(Label::heading(heading));
        page.spawn((Panel, Menu::default())).with_children(|menu| fill_menu(menu, *page_wanted, &storage, &unstored));
        if !storage.is_lasting() && matches!(*page_wanted, Page::Choose | Page::Manage) {
            let warning = Label::new("This browser may erase saves and levels. Keep a backup.").coloured("gold2");
            page.spawn((
                Node { padding: UiRect::horizontal(px(4)), ..default() },
                Fill("ink", 0.8),
                children![warning],
            ));
        }
    });
}

fn fill_menu(menu: &mut ChildSpawnerCommands<'_>, page: Page, storage: &Storage, unstored: &Unstored) {
    match page {
        Page::Choose => {
            for slot in Slot::ALL {
                let content = unstored.read(slot, storage);
                let text = describe(slot, &content, "New game");
                match content {
                    Ok(_) => add_choice(menu, text, play(slot)),
                    Err(_) => add_choice(menu, text, turn_to(Page::Unreadable(slot))),
                }
            }
            menu.spawn(Node { height: px(4), ..default() });
            if !storage.is_lasting() {
                add_choice(menu, "Back up everything", doing(ask_to_back_up));
            }
            add_choice(menu, "Export, import or erase", turn_to(Page::Manage));
            add_choice(menu, "Back", to_title);
        }
        Page::Manage => {
            for slot in Slot::ALL {
                add_choice(menu, describe(slot, &unstored.read(slot, storage), "Empty"), turn_to(Page::Actions(slot)));
            }
            menu.spawn(Node { height: px(4), ..default() });
            add_choice(menu, "Back up everything", doing(ask_to_back_up));
            add_choice(menu, "Restore a backup", doing(ask_to_restore));
            add_choice(menu, "Back", turn_to(Page::Choose));
        }
        Page::Actions(slot) => {
            let content = unstored.read(slot, storage);
            menu.spawn(Label::new(describe(slot, &content, "Empty")).coloured("teal4"));
            let save = content.ok().flatten();
            if let Some(save) = save.clone() {
                add_choice(menu, "Export to a file", doing(move |world| ask_to_export(world, slot, &save)));
            }
            add_choice(menu, "Import from a file", doing(move |world| ask_to_import(world, slot)));
            if save.is_some() {
                add_choice(menu, "Erase", turn_to(Page::Erase(slot)));
            }
            add_choice(menu, "Back", turn_to(Page::Manage));
        }
        Page::Erase(slot) => {
            menu.spawn(Label::new("Its progress, records and ghosts will be gone.").coloured("red4"));
            add_choice(menu, "Keep it", turn_to(Page::Actions(slot)));
            add_destructive_choice(menu, "Erase it", erase(slot));
        }
        Page::Unreadable(slot) => {
            let cause = match unstored.read(slot, storage) {
                Err(SaveError::Newer(_)) => "This save is from a newer version of the game.",
                _ => "This save is damaged, and cannot be opened.",
            };
            menu.spawn(Label::new(cause).coloured("red4"));
            add_choice(menu, "Leave it as it is", turn_to(Page::Choose));
            add_choice(menu, "Keep it aside, and start a new game", play(slot));
        }
    }
}

fn play(slot: Slot) -> impl Fn(On<Chosen>, Commands) {
    doing(move |world| resume(world, slot, CampaignPosition::FIRST, world.resource::<Settings>().rules))
}

/// Goes on with the game in a slot, or begins one there.
pub(super) fn resume(world: &mut World, slot: Slot, first: CampaignPosition, rules: RuleSet) {
    let (progress, opening) = (Progress::open(world, slot, first), &first.campaign().opening);
    world.insert_resource(Story::new(opening, Screen::Map));
    let screen = if progress.save == default() && !opening.is_empty() { Screen::Story } else { Screen::Map };
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.insert_resource(progress.resume(rules));
    world.insert_resource(progress);
}

fn erase(slot: Slot) -> impl Fn(On<Chosen>, ResMut<Storage>, ResMut<Unstored>, ResMut<Page>, Commands) {
    move |_, mut storage, mut unstored, mut page, mut commands| {
        unstored.take(slot);
        if let Err(error) = slot.erase(&mut **storage) {
            commands.trigger(Notice(format!("The save could not be erased: {error}.")));
        }
        *page = Page::Manage;
    }
}
