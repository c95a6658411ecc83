//! The level editor. [`Document`] makes the changes; this is the screen around it.

mod catalogue;
mod commands;
mod dialogs;
mod drafts;
mod files;
mod loading;
mod panels;
mod panning;
mod play_test;
mod prover;
mod tool_state;
mod viewport;

use bevy::prelude::*;

pub use catalogue::AddCustom;
pub use commands::Command;
pub use prover::{Proof, Verdict};
pub use tool_state::Tool;
pub use viewport::Viewport;

use crate::level::{Area, Cell, Level, Mistake, Spot};
use crate::platform::exchange;
use crate::play::GameMode;
use crate::progress::LevelLocation;
use crate::screens::Screen;
use crate::tools::edit::Document;
use crate::view::render::{Draw, FitCanvas};

/// The editor's tools, commands, dialogs and files. [`plugin_for_pictures`] adds its panels and marks.
pub struct EditorPlugin;

impl Plugin for EditorPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Editor>();
        app.add_systems(OnEnter(Screen::Editor), |mut mode: ResMut<NextState<GameMode>>| mode.set(GameMode::PlayTest));
        app.add_systems(OnEnter(Screen::Editor), || exchange::mark_editor_in_address(true));
        app.add_systems(OnEnter(Screen::Title), || exchange::mark_editor_in_address(false));
        let steps = (Editing::Act, Editing::Stage, Editing::Show).chain().after(FitCanvas).before(Draw);
        app.configure_sets(Update, steps.run_if(in_state(Screen::Editor)));
        app.add_plugins((catalogue::plugin, commands::plugin, tool_state::plugin, viewport::plugin, dialogs::plugin));
        app.add_plugins((files::plugin, drafts::plugin, panning::plugin, play_test::plugin, prover::plugin));
    }
}

/// Draws the editor's panels, and its marks on the level.
pub fn plugin_for_pictures(app: &mut App) {
    app.add_plugins(panels::plugin);
}

/// The steps of a frame in the editor, in `Update`.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Editing {
    /// The pointer edits, and the view moves.
    Act,
    /// The level is set up in the game's own world, to be drawn as it is in play.
    Stage,
    /// Panels and marks follow.
    Show,
}

/// The level being edited.
#[derive(Resource, Debug, Default)]
pub struct Editor {
    /// The level and its history.
    pub document: Document,
    /// Where it is saved, once it has been.
    location: Option<LevelLocation>,
    /// The document's bookmark when it was opened or last saved. None if it has been changed from the start.
    saved: Option<u64>,
    /// A digest of what was at its location then, to notice if something else has written there.
    found_there: Option<u64>,
    /// The area that is shown.
    area: u32,
    mistakes: Vec<Mistake>,
    warnings: Vec<Mistake>,
    /// The revision just after a size was stepped. A further step then starts from before the first.
    resized: Option<u64>,
    /// Counts the levels that have been opened.
    opened: u32,
}

impl Editor {
    /// The level as it is now.
    pub const fn level(&self) -> &Level {
        self.document.level()
    }

    /// Whether it has changes that are not saved.
    pub fn is_unsaved(&self) -> bool {
        self.opened > 0 && self.saved != Some(self.document.bookmark())
    }

    /// Differs after any change, and for any other level.
    const fn version(&self) -> (u32, u64) {
        (self.opened, self.document.revision())
    }

    /// The index of the area that is shown. An undo may have taken away the one that was.
    fn area_index(&self) -> u32 {
        self.area.min(self.level().areas.len() as u32 - 1)
    }

    fn area(&self) -> &Area {
        self.document.area(self.area_index())
    }

    fn spot(&self, cell: Cell) -> Spot {
        Spot { area: self.area_index(), cell }
    }
}
