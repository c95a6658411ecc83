//! The states that say what the window shows.

use bevy::prelude::*;

/// What the window shows.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// The first screen has not been chosen yet.
    #[default]
    Starting,
    /// The logo and the main menu.
    Title,
    /// The saves.
    Slots,
    /// "My levels".
    MyLevels,
    /// The level editor.
    Editor,
    /// The opening, or the scene after a stronghold.
    Story,
    /// The world map.
    Map,
    /// The name of the level to come.
    Card,
    /// A level.
    Play,
    /// The progress of checking a long replay.
    Checking,
    /// A replay.
    Watch,
    /// The last life is lost.
    GameOver,
    /// A level that is not in the campaign is finished.
    Clear,
    /// The campaign is finished.
    Credits,
}

/// Whether a level is going on.
#[derive(SubStates, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Pause {
    /// Ticks run.
    #[default]
    Running,
    /// No tick runs, so every timer stands still.
    Paused,
}

/// Which page of the options is open.
#[derive(States, Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Options {
    /// The options are not open.
    #[default]
    Closed,
    /// Sound, rules, timer and ghost, and the way to the others.
    Main,
    /// The window, and comfort.
    Display,
    /// Help with the game.
    Assists,
    /// Keys and buttons.
    Controls,
    /// The controls on a touch screen.
    Touch,
}
