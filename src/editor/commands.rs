//! Everything that a key or a button of the editor does.

use bevy::prelude::*;

use self::Shortcut::{Control, Letter, Named};
use super::catalogue::{Catalogue, TABS};
use super::dialogs::{Dialog, LeaveAction, Typing};
use super::tool_state::{Pending, Tool, ToolState};
use super::viewport::Viewport;
use super::{Editor, dialogs, files, play_test, prover};
use crate::input::{InputSet, Keystroke, Keystrokes, discard_presses};
use crate::screens::Screen;
use crate::tools::edit::Region;

pub(super) fn plugin(app: &mut App) {
    // A dialog is a menu, and obeys the game's own controls. At any other time the keys are the editor's.
    let discard = discard_presses.run_if(not(resource_exists::<Dialog>).or_else(resource_exists::<Typing>));
    let keys = handle_keys.run_if(not(resource_exists::<Dialog>).and_then(not(resource_exists::<Typing>)));
    app.add_systems(PreUpdate, (discard, keys).chain().in_set(InputSet::Intercept).run_if(in_state(Screen::Editor)));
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
    /// Zooms in or out, by this many steps.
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
    /// Goes to the next area or the one before.
    TurnArea(i32),
    /// A page of the palette.
    Tab(usize),
    /// An entry of the catalogue.
    Brush(usize),
    /// Takes the next entry on the page, or the one before.
    TurnBrush(i32),
}

/// Each command that has a key: its shortcut, its icon if it has a button, and what it does.
pub(super) const COMMANDS: [(Command, Shortcut, &str, &str); 32] = [
    (Command::Menu, Named(KeyCode::Escape, "Esc"), "menu", "Menu, or cancel"),
    (Command::Save, Control('s'), "save", "Save"),
    (Command::Undo, Control('z'), "undo", "Undo"),
    (Command::Redo, Control('y'), "redo", "Redo"),
    (Command::Tool(Tool::Paint), Letter('b'), "paint", "Paint"),
    (Command::Tool(Tool::Erase), Letter('e'), "erase", "Erase"),
    (Command::Tool(Tool::Rectangle), Letter('r'), "rectangle", "Rectangle"),
    (Command::Tool(Tool::Fill), Letter('f'), "fill", "Fill"),
    (Command::Tool(Tool::Pick), Letter('i'), "pick", "Pick"),
    (Command::Tool(Tool::Select), Letter('s'), "select", "Select and move"),
    (Command::Tool(Tool::Adjust), Letter('a'), "adjust", "Adjust a thing"),
    (Command::Tool(Tool::Pan), Letter('h'), "pan", "Pan"),
    (Command::Copy, Control('c'), "copy", "Copy"),
    (Command::Cut, Control('x'), "cut", "Cut"),
    (Command::Paste, Control('v'), "paste", "Paste"),
    (Command::Delete, Named(KeyCode::Delete, "Delete"), "trash", "Delete"),
    (Command::Zoom(-1), Letter('-'), "zoom_out", "Zoom out"),
    (Command::Zoom(1), Letter('+'), "zoom_in", "Zoom in"),
    (Command::Grid, Letter('g'), "grid", "Grid"),
    (Command::Reach, Letter('j'), "reach", "Jump's reach"),
    (Command::Play, Named(KeyCode::Enter, "Enter"), "play", "Play"),
    (Command::PlayHere, Named(KeyCode::Tab, "Tab"), "play_here", "Play from here"),
    (Command::Share, Letter('k'), "share", "Share"),
    (Command::Help, Named(KeyCode::F1, "F1"), "help", "Help"),
    (Command::Mistakes, Letter('m'), "", "Mistakes"),
    (Command::Proof, Letter('w'), "", "Watch the route"),
    (Command::Open, Control('o'), "", "Open a file"),
    (Command::SelectAll, Control('a'), "", "Select all"),
    (Command::Level, Letter('n'), "", "The level's name..."),
    (Command::Area, Letter('t'), "", "Theme, size..."),
    (Command::TurnArea(-1), Named(KeyCode::PageUp, "PageUp"), "", "Area before"),
    (Command::TurnArea(1), Named(KeyCode::PageDown, "PageDown"), "", "Next area"),
];

/// The keys that give a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shortcut {
    /// The key that has this character printed on it, in lower case.
    Letter(char),
    /// That key with Ctrl, or Cmd on a Mac.
    Control(char),
    /// A key that types nothing, and its name.
    Named(KeyCode, &'static str),
}

impl Shortcut {
    fn matches(self, stroke: &Keystroke) -> bool {
        match self {
            Letter(letter) => stroke.letter == Some(letter) && !stroke.control,
            Control(letter) => stroke.letter == Some(letter) && stroke.control,
            Named(code, _) => stroke.code == code && !stroke.control,
        }
    }
}

impl std::fmt::Display for Shortcut {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Letter(letter) => write!(formatter, "{}", letter.to_ascii_uppercase()),
            Control(letter) => write!(formatter, "Ctrl+{}", letter.to_ascii_uppercase()),
            Named(_, name) => formatter.write_str(name),
        }
    }
}

fn command_for(stroke: &Keystroke) -> Option<Command> {
    use KeyCode::*;
    match (stroke.letter, stroke.code) {
        (Some('z'), _) if stroke.control && stroke.shift => return Some(Command::Redo),
        _ if stroke.control => {}
        (Some('='), _) => return Some(Command::Zoom(1)),
        (Some('?'), _) => return Some(Command::Help),
        (Some('['), _) => return Some(Command::TurnBrush(-1)),
        (Some(']'), _) => return Some(Command::TurnBrush(1)),
        (_, Backspace) => return Some(Command::Delete),
        (_, NumpadEnter) => return Some(Command::Play),
        _ => {}
    }
    let listed = COMMANDS.iter().find(|(_, shortcut, ..)| shortcut.matches(stroke)).map(|(command, ..)| *command);
    let digits: [_; TABS.len()] = [Digit1, Digit2, Digit3, Digit4, Digit5, Digit6];
    listed.or(digits.iter().position(|digit| *digit == stroke.code).map(Command::Tab))
}

fn handle_keys(keystrokes: Res<Keystrokes>, mut commands: Commands) {
    for stroke in keystrokes.iter() {
        let repeats = |command: &Command| matches!(command, Command::Undo | Command::Redo | Command::TurnBrush(_));
        if let Some(command) = command_for(stroke).filter(|command| !stroke.is_repeat || repeats(command)) {
            commands.queue(move |world: &mut World| command.run(world));
        }
    }
}

impl Command {
    /// Carries the command out.
    pub fn run(self, world: &mut World) {
        // A link may be pointed into another area, which may have to be found or made first.
        let looks_around = matches!(self, Self::Zoom(_) | Self::Grid | Self::TurnArea(_) | Self::Area | Self::Help);
        let was_busy = !looks_around
            && world.resource_scope(|world, mut tools: Mut<'_, ToolState>| tools.cancel(&mut world.resource_mut()));
        match self {
            Self::Menu if was_busy || world.resource_mut::<ToolState>().selection.take().is_some() => {}
            Self::Undo if was_busy => {}
            Self::Undo | Self::Redo => turn_history(world, self == Self::Undo),
            Self::Menu => dialogs::open(world, Dialog::Menu),
            Self::Save => files::save(world, None),
            Self::Open => files::ask_to_leave(world, LeaveAction::Choose),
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

fn edit(In(command): In<Command>, mut editor: ResMut<Editor>, mut tools: ResMut<ToolState>, catalogue: Res<Catalogue>) {
    let (area, on_tab) = (editor.area_index(), |tab| {
        (0..catalogue.entries.len()).filter(|&index| catalogue.entries[index].tab == tab).collect::<Vec<_>>()
    });
    let turned = |from: usize, by: i32, count: usize| (from as i32 + by).rem_euclid(count as i32) as usize;
    match command {
        Command::Tool(tool) => (tools.tool, tools.selection) = (tool, tools.selection.filter(|_| tool == Tool::Select)),
        Command::SelectAll => {
            (tools.tool, tools.selection) = (Tool::Select, Some(Region::all_of(&editor.area().tiles)))
        }
        Command::Paste => tools.pending = tools.copied.is_some().then_some(Pending::Paste(None)),
        Command::Copy | Command::Cut | Command::Delete => {
            let Some(region) = tools.selection else { return };
            if command != Command::Delete {
                tools.copied = Some(editor.document.copy(area, region));
            }
            if command != Command::Copy {
                editor.document.clear(area, region);
                editor.document.end_stroke();
            }
            tools.selection = None;
        }
        Command::TurnArea(by) => {
            (editor.area, tools.selection) = (turned(area as usize, by, editor.level().areas.len()) as u32, None);
        }
        Command::Tab(tab) if tools.tab != tab => tools.select_entry(on_tab(tab)[0], &catalogue),
        Command::Brush(index) => tools.select_entry(index, &catalogue),
        Command::TurnBrush(by) => {
            let (page, now) = (on_tab(tools.tab), catalogue.find(&tools.brush));
            let place = page.iter().position(|&index| Some(index) == now).unwrap_or(0);
            tools.select_entry(page[turned(place, by, page.len())], &catalogue);
        }
        _ => {}
    }
}
