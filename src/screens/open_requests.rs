//! Opening what the player hands the game: links, level files, replays and packs.

use bevy::prelude::*;

use super::opening::Opening;
use super::states::{Options, Screen};
use crate::level::FileKind;
use crate::platform::exchange::OpenRequest;
use crate::platform::{Notice, exchange};
use crate::play::GameMode;
use crate::progress::{Journey, Restore, Settings};
use crate::sim::Setup;
use crate::tools::Link;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(receive);
    // A browser reports a paste by itself.
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Update, |keystrokes: Res<crate::input::Keystrokes>, mut commands: Commands| {
        if keystrokes.iter().any(|stroke| stroke.control && stroke.letter == Some('v')) {
            commands.queue(exchange::ask_for_link);
        }
    });
}

/// The editor sees to what arrives while it is open. Nothing interrupts a saved game or a play-test.
fn receive(
    request: On<OpenRequest>,
    (screen, options, journey): (Res<State<Screen>>, Res<State<Options>>, Option<Res<Journey>>),
    (settings, mode): (Res<Settings>, Res<State<GameMode>>),
    mut commands: Commands,
) {
    let is_elsewhere = matches!(**screen, Screen::Starting | Screen::Title | Screen::MyLevels | Screen::Slots);
    let is_in_a_campaign = journey.is_some_and(|journey| journey.position().is_some());
    let is_busy = !is_elsewhere && (is_in_a_campaign || *mode == GameMode::PlayTest);
    match &*request {
        OpenRequest::Text(text) if text == exchange::EDITOR_ADDRESS && is_elsewhere && cfg!(feature = "editor") => {
            return commands.trigger(Opening::Edit(None, None));
        }
        OpenRequest::File(file) if is_elsewhere && FileKind::of(&file.text) == Some(FileKind::Backup) => {
            return commands.trigger(Restore(file.text.clone()));
        }
        _ => {}
    }
    let is_stray_text =
        matches!(&*request, OpenRequest::Text(text) if !Link::is_in(text)) && *screen != Screen::MyLevels;
    if *screen == Screen::Editor || is_stray_text {
        return;
    }
    if is_busy || *options != Options::Closed {
        return commands.trigger(Notice("Go to the title screen to open that.".into()));
    }
    match Opening::of(&request, Setup { rules: settings.rules, ..default() }) {
        Ok(opening) => commands.trigger(opening),
        Err(cause) => commands.trigger(Notice::cannot_open(cause)),
    }
}
