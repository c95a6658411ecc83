//! What the overlay shows and holds, and its keys.

use bevy::prelude::*;

use crate::play::Playing;
use crate::play::clock::Step;
use crate::play::session::Session;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>().add_systems(Update, handle_keys);
    app.configure_sets(Step, Playing.run_if(|overlay: Res<Overlay>| overlay.steps != Some(0)));
    app.add_systems(Step, count_steps.after(Playing));
}

bitflags::bitflags! {
    /// The domains, in the order of their keys.
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
    pub struct Domains: u8 {
        /// Nothing moves or touches.
        const PHYSICS = 1;
        /// The hero ignores the buttons.
        const PLAYER = 1 << 1;
        /// Enemies stand still and do no harm.
        const ENEMIES = 1 << 2;
        /// The view stays where it is.
        const CAMERA = 1 << 3;
        /// Everything shows one frame.
        const ANIMATION = 1 << 4;
        /// Silence.
        const SOUND = 1 << 5;
    }
}

impl Domains {
    /// The domains that change what happens.
    const RULES: Self = Self::PHYSICS.union(Self::PLAYER).union(Self::ENEMIES);
}

/// The state of the overlay.
#[derive(Resource, Debug, Default)]
pub struct Overlay {
    pub(super) is_shown: bool,
    /// While the level is held, how many ticks it may still run.
    pub(super) steps: Option<u32>,
    /// The domains that are switched off.
    pub off: Domains,
}

fn handle_keys(keys: Res<ButtonInput<KeyCode>>, mut overlay: ResMut<Overlay>, session: Option<ResMut<Session>>) {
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
