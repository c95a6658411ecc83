//! The F3 overlay: what the simulation is doing, and switches for each domain.

mod readout;
mod switches;

use bevy::prelude::*;

pub use switches::Domains;

use super::Session;
use super::clock::Step;
use super::screens::Playing;

/// The overlay's keys and switches. [`plugin_for_pictures`] draws it.
pub struct OverlayPlugin;

impl Plugin for OverlayPlugin {
    fn build(&self, app: &mut App) {
        app.init_resource::<Overlay>().add_plugins(switches::plugin).add_systems(Update, obey_keys);
        app.configure_sets(Step, Playing.run_if(|overlay: Res<Overlay>| overlay.steps != Some(0)));
        app.add_systems(Step, count_steps.after(Playing));
    }
}

/// Draws the overlay's text and hit boxes.
pub fn plugin_for_pictures(app: &mut App) {
    app.add_plugins(readout::plugin);
}

/// The state of the overlay.
#[derive(Resource, Debug, Default)]
pub struct Overlay {
    is_shown: bool,
    /// While the level is held, how many ticks it may still run.
    steps: Option<u32>,
    /// The domains that are switched off.
    pub off: Domains,
}

fn obey_keys(keys: Res<ButtonInput<KeyCode>>, mut overlay: ResMut<Overlay>, session: Option<ResMut<Session>>) {
    if keys.just_pressed(KeyCode::F3) {
        *overlay = Overlay { is_shown: !overlay.is_shown, ..default() };
    }
    if !overlay.is_shown {
        return;
    }
    if keys.just_pressed(KeyCode::Comma) {
        overlay.steps = overlay.steps.xor(Some(0));
    }
    if keys.just_pressed(KeyCode::Period) {
        overlay.steps = Some(overlay.steps.map_or(0, |steps| steps + 1));
    }
    let digits = [KeyCode::Digit1, KeyCode::Digit2, KeyCode::Digit3, KeyCode::Digit4, KeyCode::Digit5, KeyCode::Digit6];
    for (_, domain) in digits.into_iter().zip(Domains::all()).filter(|(key, _)| keys.just_pressed(*key)) {
        overlay.off.toggle(domain);
    }
    if let Some(mut session) = session.filter(|_| overlay.off.intersects(Domains::RULES)) {
        session.tampered = true;
    }
}

fn count_steps(mut overlay: ResMut<Overlay>) {
    overlay.steps = overlay.steps.map(|steps| steps.saturating_sub(1));
}
