//! Telling players how to join, and what has become of them.

use bevy::prelude::*;

use crate::input::touch::TouchControls;
use crate::input::{Action, Device, Layout, Names, Party, PartyChange};
use crate::platform::Notice;
use crate::sim::MAX_HEROES;
use crate::ui::Label;
use crate::view::PlayEffect;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (announce_changes, write_hints));
}

/// The label says how another player joins.
#[derive(Component)]
#[require(Label = Label::new("").coloured("teal4"))]
pub(super) struct JoinHint;

fn write_hints(
    mut hints: Query<&mut Label, With<JoinHint>>,
    party: Res<Party>,
    names: Names,
    touch: Res<TouchControls>,
) {
    for mut label in &mut hints {
        let is_free = |device| party.player_of(device).is_none();
        let half = [(Device::RightHalf, Layout::RightHalf), (Device::Keyboard, Layout::LeftHalf)];
        let key = half.into_iter().find(|(device, _)| is_free(*device) && !touch.is_in_use);
        let key = key.map_or(String::new(), |(_, layout)| format!(", or press {}", names.first(layout, Action::Jump)));
        let button = names.first(party.layout_of(Device::Pad(Entity::PLACEHOLDER)), Action::Confirm);
        let has_room = party.players().count() < MAX_HEROES;
        let text = if has_room { format!("To join in: {button} on another pad{key}") } else { String::new() };
        Label::reword(&mut label, text);
    }
}

fn announce_changes(mut changes: MessageReader<PartyChange>, party: Res<Party>, names: Names, mut commands: Commands) {
    let keys_of = |device| {
        let (layout, number) = (party.layout_of(device), party.player_of(device)? + 1);
        let ways = [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| names.first(layout, action));
        let ways = if ways == ["Up", "Left", "Down", "Right"] { "arrows".into() } else { ways.join(" ") };
        let (jump, run) = (names.first(layout, Action::Jump), names.first(layout, Action::Run));
        Some(format!("Player {number}: {ways}, {jump} jumps, {run} runs."))
    };
    for &change in changes.read() {
        commands.trigger(Notice(match change {
            PartyChange::Joined(player) if matches!(party.device_of(player), Some(Device::Pad(_))) => {
                format!("Player {} joins.", player + 1)
            }
            PartyChange::Joined(_) => {
                [Device::Keyboard, Device::RightHalf].into_iter().filter_map(keys_of).collect::<Vec<_>>().join("\n")
            }
            PartyChange::LostPad(player) => {
                format!("Player {}'s pad is gone. Plug it in and press a button.", player + 1)
            }
        }));
        commands.trigger(PlayEffect(if matches!(change, PartyChange::Joined(_)) { "pop" } else { "bump" }));
    }
}
