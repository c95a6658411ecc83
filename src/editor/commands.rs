//! Everything that a key or a button of the editor does.

use bevy::prelude::*;

use super::catalogue::{Catalogue, TABS};
use super::dialogs::{Dialog, Intent, Typing};
use super::hand::{Hand, Pending, Tool};
use super::viewport::Viewport;
use super::{Editor, dialogs, files, play_test, prover};
use crate::input::{InputSet, Keystroke, Keystrokes, swallow_presses};
use crate::screens::Screen;
use crate::tools::edit::Region;

pub(super) fn plugin(app: &mut App) {
    // A dialog is a menu, and obeys the game's own controls. At any other time the keys are the editor's.
    let swallow = swallow_presses.run_if(not(resource_exists::<Dialog>).or_else(resource_exists::<Typing>));
    let keys = obey_keys.run_if(not(resource_exists::<Dialog>).and_then(not(resource_exists::<Typing>)));
    app.add_systems(PreUpdate, (swallow, keys).chain().in_set(InputSet::Intercept).run_if(in_state(Screen::Editor)));
}

/// Something that the editor can be told to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[expect(missing_docs, reason = "`COMMANDS` describes each")]
pub enum Command {
    Menu,
    Save,
    Open,
    Undo,
    Redo,
    Tool(Tool),
    Copy,
    Cut,
    Paste,
    Delete,
    SelectAll,
    /// In or out, by this many steps.
    Zoom(i32),
    Grid,
    Reach,
    Play,
    PlayHere,
    Proof,
    Mistakes,
    Share,
    Help,
    Level,
    Area,
    /// To the next area or the one before.
    TurnArea(i32),
    /// A page of the palette.
    Tab(usize),
    /// An entry of the catalogue.
    Brush(usize),
    /// To the next entry on the page, or the one before.
    TurnBrush(i32),
}

/// Each command that has a key: the key as it is shown, its icon if it has a button, and what it does.
pub(super) const COMMANDS: [(Command, &str, &str, &str); 32] = [
    (Command::Menu, "Esc", "menu", "Menu, or cancel"),
    (Command::Save, "Ctrl+S", "save", "Save"),
    (Command::Undo, "Ctrl+Z", "undo", "Undo"),
    (Command::Redo, "Ctrl+Y", "redo", "Redo"),
    (Command::Tool(Tool::Paint), "B", "paint", "Paint"),
    (Command::Tool(Tool::Erase), "E", "erase", "Erase"),
    (Command::Tool(Tool::Rectangle), "R", "rectangle", "Rectangle"),
    (Command::Tool(Tool::Fill), "F", "fill", "Fill"),
    (Command::Tool(Tool::Pick), "I", "pick", "Pick"),
    (Command::Tool(Tool::Select), "S", "select", "Select and move"),
    (Command::Tool(Tool::Adjust), "A", "adjust", "Adjust a thing"),
    (Command::Tool(Tool::Pan), "H", "pan", "Pan"),
    (Command::Copy, "Ctrl+C", "copy", "Copy"),
    (Command::Cut, "Ctrl+X", "cut", "Cut"),
    (Command::Paste, "Ctrl+V", "paste", "Paste"),
    (Command::Delete, "Delete", "trash", "Delete"),
    (Command::Zoom(-1), "-", "zoom_out", "Zoom out"),
    (Command::Zoom(1), "+", "zoom_in", "Zoom in"),
    (Command::Grid, "G", "grid", "Grid"),
    (Command::Reach, "J", "reach", "Jump's reach"),
    (Command::Play, "Enter", "play", "Play"),
    (Command::PlayHere, "Tab", "play_here", "Play from here"),
    (Command::Share, "K", "share", "Share"),
    (Command::Help, "F1", "help", "Help"),
    (Command::Mistakes, "M", "", "Mistakes"),
    (Command::Proof, "W", "", "Watch the route"),
    (Command::Open, "Ctrl+O", "", "Open a file"),
    (Command::SelectAll, "Ctrl+A", "", "Select all"),
    (Command::Level, "N", "", "The level's name..."),
    (Command::Area, "T", "", "Theme, size..."),
    (Command::TurnArea(-1), "PageUp", "", "Area before"),
    (Command::TurnArea(1), "PageDown", "", "Next area"),
];

fn command_for(stroke: &Keystroke) -> Option<Command> {
    let key = match stroke.letter {
        Some('z') if stroke.control && stroke.shift => "Y".into(),
        Some('=') => "+".into(),
        Some('?') => "F1".into(),
        Some('[') => return Some(Command::TurnBrush(-1)),
        Some(']') => return Some(Command::TurnBrush(1)),
        Some(letter) if letter.is_ascii_alphabetic() || "+-".contains(letter) => letter.to_uppercase().to_string(),
        _ => format!("{:?}", stroke.code)
            .replace("Escape", "Esc")
            .replace("Backspace", "Delete")
            .replace("NumpadEnter", "Enter"),
    };
    let tab = key.strip_prefix("Digit").and_then(|digit| digit.parse::<usize>().ok()?.checked_sub(1));
    let key = if stroke.control { format!("Ctrl+{key}") } else { key };
    let listed = COMMANDS.iter().find(|(_, known, ..)| *known == key).map(|(command, ..)| *command);
    listed.or(tab.filter(|tab| *tab < TABS.len()).map(Command::Tab))
}

fn obey_keys(keystrokes: Res<Keystrokes>, mut commands: Commands) {
    for stroke in keystrokes.iter() {
        let repeats = |command: &Command| matches!(command, Command::Undo | Command::Redo | Command::TurnBrush(_));
        if let Some(command) = command_for(stroke).filter(|command| !stroke.is_repeat || repeats(command)) {
            commands.queue(move |world: &mut World| command.run(world));
        }
    }
}

impl Command {
    /// Does it.
    pub fn run(self, world: &mut World) {
        // A link may be pointed into another area, which may have to be found or made first.
        let looks_around = matches!(self, Self::Zoom(_) | Self::Grid | Self::TurnArea(_) | Self::Area | Self::Help);
        let was_busy = !looks_around
            && world.resource_scope(|world, mut hand: Mut<'_, Hand>| hand.let_go(&mut world.resource_mut()));
        match self {
            Self::Menu if was_busy || world.resource_mut::<Hand>().selection.take().is_some() => {}
            Self::Undo if was_busy => {}
            Self::Undo | Self::Redo => turn_history(world, self == Self::Undo),
            Self::Menu => dialogs::open(world, Dialog::Menu),
            Self::Save => files::save(world, None),
            Self::Open => files::intend(world, Intent::Choose),
            Self::Zoom(steps) => world.resource_mut::<Viewport>().zoom_by(steps, None),
            Self::Grid => world.resource_mut::<Viewport>().has_grid ^= true,
            Self::Reach => world.resource_mut::<Viewport>().shows_reach ^= true,
            Self::Play => play_test::begin(world, None),
            Self::PlayHere => play_test::begin_here(world),
            Self::Proof => prover::show(world),
            Self::Mistakes => dialogs::open(world, Dialog::Mistakes),
            Self::Share => dialogs::open(world, Dialog::Share),
            Self::Help => dialogs::open(world, Dialog::Help(0)),
            Self::Level => dialogs::open(world, Dialog::Level),
            Self::Area => dialogs::open(world, Dialog::Area),
            _ => world.run_system_cached_with(edit, self).expect("the editor's resources are present"),
        }
    }
}

/// Undoes or redoes a stroke, and shows where that was if it is out of sight.
fn turn_history(world: &mut World, undoes: bool) {
    let mut editor = world.resource_mut::<Editor>();
    let has_turned = if undoes { editor.document.undo() } else { editor.document.redo() };
    let Some((area, cell)) = editor.document.place_of_stroke(undoes).filter(|_| has_turned) else { return };
    let is_elsewhere = area != editor.area_index();
    editor.area = area;
    let mut viewport = world.resource_mut::<Viewport>();
    if let Some(cell) = cell.filter(|&cell| is_elsewhere || !viewport.frame.contains(viewport.rect_of(cell).center())) {
        viewport.look_at(cell);
    }
}

fn edit(In(command): In<Command>, mut editor: ResMut<Editor>, mut hand: ResMut<Hand>, catalogue: Res<Catalogue>) {
    let (area, on_tab) = (editor.area_index(), |tab| {
        (0..catalogue.entries.len()).filter(|&index| catalogue.entries[index].tab == tab).collect::<Vec<_>>()
    });
    let turned = |from: usize, by: i32, count: usize| (from as i32 + by).rem_euclid(count as i32) as usize;
    match command {
        Command::Tool(tool) => (hand.tool, hand.selection) = (tool, hand.selection.filter(|_| tool == Tool::Select)),
        Command::SelectAll => (hand.tool, hand.selection) = (Tool::Select, Some(Region::all_of(&editor.area().tiles))),
        Command::Paste => hand.pending = hand.cutting.is_some().then_some(Pending::Paste(None)),
        Command::Copy | Command::Cut | Command::Delete => {
            let Some(region) = hand.selection else { return };
            if command != Command::Delete {
                hand.cutting = Some(editor.document.copy(area, region));
            }
            if command != Command::Copy {
                editor.document.clear(area, region);
                editor.document.end_stroke();
            }
            hand.selection = None;
        }
        Command::TurnArea(by) => {
            (editor.area, hand.selection) = (turned(area as usize, by, editor.level().areas.len()) as u32, None);
        }
        Command::Tab(tab) if hand.tab != tab => hand.take_up(on_tab(tab)[0], &catalogue),
        Command::Brush(index) => hand.take_up(index, &catalogue),
        Command::TurnBrush(by) => {
            let (page, now) = (on_tab(hand.tab), catalogue.find(&hand.brush));
            let place = page.iter().position(|&index| Some(index) == now).unwrap_or(0);
            hand.take_up(page[turned(place, by, page.len())], &catalogue);
        }
        _ => {}
    }
}
