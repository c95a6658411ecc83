//! Who is playing, and with what.

use bevy::prelude::*;

use super::InputSet;
use super::action::Action;
use super::bindings::Layout;
use super::controller::Controller;
use super::device::{Device, Presses};
use super::settings::InputSettings;
use crate::sim::MAX_HEROES;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Party>().add_message::<PartyChange>();
    app.add_systems(PreUpdate, (notice_lost_pads, assign_devices, route_presses).chain().in_set(InputSet::Route));
}

/// The players, of whom there is always at least one. Their numbers count from 0, and stay when another leaves.
#[derive(Resource, Debug)]
pub struct Party {
    seats: [Option<Seat>; MAX_HEROES],
    last_used: Device,
}

#[derive(Debug, Default)]
struct Seat {
    /// None while the player waits for a pad.
    device: Option<Device>,
    /// Whether the device has been used. Until it has, any other can take its place.
    is_claimed: bool,
    controller: Controller,
}

/// Something has happened to the player with this number.
#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum PartyChange {
    /// They have joined, or have a device again.
    Joined(u8),
    /// Their pad is gone.
    LostPad(u8),
}

impl Default for Party {
    fn default() -> Self {
        Self::of(1)
    }
}

impl Party {
    /// This many players. The first two have the keyboard, until pads take over.
    pub fn of(players: usize) -> Self {
        let seat = |player| Seat { device: [Device::Keyboard, Device::RightHalf].get(player).copied(), ..default() };
        Self {
            seats: std::array::from_fn(|player| (player < players.max(1)).then(|| seat(player))),
            last_used: default(),
        }
    }

    /// Each player's number.
    pub fn players(&self) -> impl Iterator<Item = u8> {
        (0..).zip(&self.seats).filter(|(_, seat)| seat.is_some()).map(|(player, _)| player)
    }

    /// Whether there is only one.
    pub fn is_solo(&self) -> bool {
        self.players().count() == 1
    }

    /// Each player's number and controller.
    pub fn controllers(&mut self) -> impl Iterator<Item = (u8, &mut Controller)> {
        (0..).zip(&mut self.seats).filter_map(|(player, seat)| Some((player, &mut seat.as_mut()?.controller)))
    }

    /// Lets a player go, unless they are the last.
    pub fn leave(&mut self, player: u8) {
        if !self.is_solo() {
            self.seats[usize::from(player)] = None;
            self.last_used = self.device_of(self.first()).unwrap_or_default();
        }
    }

    /// A player's device, unless they are waiting for one.
    pub fn device_of(&self, player: u8) -> Option<Device> {
        self.seats[usize::from(player)].as_ref()?.device
    }

    /// The player who has a device.
    pub fn player_of(&self, device: Device) -> Option<u8> {
        self.players().find(|&player| self.device_of(player) == Some(device))
    }

    /// The device that was pressed last, whose keys prompts show.
    pub const fn last_used(&self) -> Device {
        self.last_used
    }

    /// The bindings that a device has now.
    pub fn layout_of(&self, device: Device) -> Layout {
        match device {
            Device::Keyboard if self.player_of(Device::RightHalf).is_some() => Layout::LeftHalf,
            Device::Keyboard | Device::Touch => Layout::Keyboard,
            Device::RightHalf => Layout::RightHalf,
            Device::Pad(_) => Layout::Pad(1 + self.player_of(device).unwrap_or(self.first())),
        }
    }

    /// Whether the keyboard, or its left half, is for a further player, and not for one who is alone to pick up.
    pub fn is_keyboard_apart(&self) -> bool {
        !self.is_solo() || self.player_of(Device::RightHalf).is_some()
    }

    fn first(&self) -> u8 {
        self.players().next().unwrap_or(0)
    }

    /// Finds a seat for a device that has none and has just been pressed. Returns the player, if that is a new one.
    fn find_a_seat(&mut self, device: Device, asks_to_join: bool) -> Option<u8> {
        let (is_solo, is_pad) = (self.is_solo(), matches!(device, Device::Pad(_)));
        let is_other_half = self.layout_of(device) == Layout::LeftHalf;
        let seats = || (0u8..).zip(&self.seats);
        let unclaimed = seats().filter_map(|(player, seat)| Some((player, seat.as_ref().filter(|it| !it.is_claimed)?)));
        // Those with no device come first, and then the halves of the keyboard from the right.
        let waiting =
            unclaimed.min_by_key(|(player, seat)| seat.device.map_or((0, *player), |_| (1, u8::MAX - player)));
        let waiting = waiting.filter(|(_, seat)| is_pad || (asks_to_join && seat.device.is_none()));
        let player = match waiting {
            Some((player, _)) => player,
            None if asks_to_join => seats().find(|(_, seat)| seat.is_none())?.0,
            // A player alone may pick up whatever is at hand.
            None if is_solo && device != Device::RightHalf && !is_other_half => self.first(),
            None => return None,
        };
        let seat = self.seats[usize::from(player)].get_or_insert_default();
        (seat.device, seat.is_claimed) = (Some(device), true);
        (!self.is_solo()).then_some(player)
    }
}

fn notice_lost_pads(
    mut lost: RemovedComponents<Gamepad>,
    mut party: ResMut<Party>,
    mut changes: MessageWriter<PartyChange>,
) {
    for pad in lost.read().map(Device::Pad) {
        if let Some(player) = party.player_of(pad) {
            party.seats[usize::from(player)] = Some(Seat::default());
            changes.write(PartyChange::LostPad(player));
        }
        if party.last_used == pad {
            party.last_used = Device::Keyboard;
        }
    }
}

/// A pad joins with its confirm button, and a half of the keyboard with its jump key. That press does nothing else.
fn assign_devices(
    mut devices: Query<(&Device, &mut Presses)>,
    mut party: ResMut<Party>,
    (settings, keys): (Res<InputSettings>, Res<ButtonInput<KeyCode>>),
    mut changes: MessageWriter<PartyChange>,
) {
    for (&device, mut presses) in devices.iter_mut().filter(|(_, presses)| !presses.fresh.is_empty()) {
        if let Some(player) = party.player_of(device) {
            party.seats[usize::from(player)].get_or_insert_default().is_claimed = true;
            party.last_used = device;
            continue;
        }
        let asks_to_join = match device {
            Device::Pad(_) => presses.fresh.contains(&Action::Confirm),
            Device::Keyboard => presses.fresh.contains(&Action::Jump) && party.is_keyboard_apart(),
            Device::RightHalf => keys.any_just_pressed(settings.bindings.keys_that_join()),
            Device::Touch => false,
        };
        if let Some(player) = party.find_a_seat(device, asks_to_join) {
            changes.write(PartyChange::Joined(player));
            *presses = default();
        } else if !matches!(party.layout_of(device), Layout::LeftHalf | Layout::RightHalf) {
            party.last_used = device;
        }
    }
}

/// A device that nobody has works the menus, and also the hero of a player who is alone. Fingers work the first hero.
fn route_presses(devices: Query<(&Device, &Presses)>, mut party: ResMut<Party>, mut shared: Single<&mut Controller>) {
    shared.begin_frame();
    party.controllers().for_each(|(_, controller)| controller.begin_frame());
    for (&device, presses) in &devices {
        let owner = party.player_of(device);
        if owner.is_none() && device == Device::RightHalf {
            continue;
        }
        shared.take_in(presses);
        let is_at_hand = if device == Device::Keyboard { !party.is_keyboard_apart() } else { party.is_solo() };
        let player = owner.or((is_at_hand || device == Device::Touch).then(|| party.first()));
        party.controllers().filter(|(number, _)| Some(*number) == player).for_each(|(_, it)| it.take_in(presses));
    }
}
