//! The options that input obeys.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::bindings::Bindings;

/// The part of the player's options that is about input.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct InputSettings {
    /// What each key and button does.
    pub bindings: Bindings,
    /// How far a stick must lean to count, as a percentage.
    pub dead_zone: u8,
    /// The look and place of the touch controls.
    pub touch: TouchStyle,
}

impl Default for InputSettings {
    fn default() -> Self {
        Self { bindings: default(), dead_zone: 40, touch: default() }
    }
}

/// The player's choice of size, place and opacity. Numbers are percentages.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TouchStyle {
    /// Their size, of the usual one.
    #[serde(deserialize_with = "percentage")]
    pub size: u8,
    /// How opaque they are.
    #[serde(deserialize_with = "percentage")]
    pub opacity: u8,
    /// How far they are moved in from the sides, of the room that there is.
    #[serde(deserialize_with = "percentage")]
    pub inward: u8,
    /// How far they are moved up from the bottom.
    #[serde(deserialize_with = "percentage")]
    pub upward: u8,
    /// Whether the cross is on the right.
    pub swapped: bool,
}

impl Default for TouchStyle {
    fn default() -> Self {
        Self { size: 100, opacity: 60, inward: 0, upward: 10, swapped: false }
    }
}

/// Reads any number as the nearest that a byte holds.
pub(crate) fn percentage<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<u8, D::Error> {
    f64::deserialize(deserializer).map(|number| number.round() as u8)
}
