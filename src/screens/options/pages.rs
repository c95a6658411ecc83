//! The pages that are lists of switches and numbers.

use bevy::prelude::*;

use super::{spawn_page, turn_to};
use crate::progress::settings::Percentage;
use crate::progress::{Journey, Settings};
use crate::screens::states::{Options, Screen};
use crate::sim::RuleSet;
use crate::ui::Label;
use crate::ui::menu::{Chosen, Dial, Hint, add_choice, choice, dial};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Options::Main), spawn_main).add_systems(OnEnter(Options::Display), spawn_display);
    app.add_systems(OnEnter(Options::Assists), spawn_assists).add_systems(OnEnter(Options::Touch), spawn_touch);
    app.add_systems(Update, show_values.run_if(not(in_state(Options::Closed))));
}

const VALUE_ROOM: i32 = 52;
const STEP: u8 = 10;

/// The option that a dial stands for.
#[derive(Component, Clone)]
pub(super) enum Setting {
    Switch(fn(&mut Settings) -> &mut bool),
    Number(Percentage),
    Rules,
}

pub(super) fn add_setting(menu: &mut ChildSpawnerCommands<'_>, name: &str, setting: Setting, hint: &str) {
    menu.spawn((dial(name, VALUE_ROOM), setting, Hint(hint.into()))).observe(change);
}

/// A level may have been started under other rules than the saved ones.
fn rules_in_force(settings: &Settings, journey: Option<&Journey>, screen: Screen) -> RuleSet {
    journey.filter(|_| screen == Screen::Play).map_or(settings.rules, |journey| journey.setup.rules)
}

fn change(
    chosen: On<Chosen>,
    dials: Query<&Setting>,
    mut settings: ResMut<Settings>,
    (mut journey, screen): (Option<ResMut<Journey>>, Res<State<Screen>>),
) -> Result {
    match dials.get(chosen.entity)? {
        Setting::Switch(field) => *field(&mut settings) ^= true,
        Setting::Number(Percentage(field, range)) => {
            let value = field(&mut settings);
            *value = match chosen.step {
                ..0 => value.saturating_sub(STEP).max(*range.start()),
                0 if *value == *range.end() => *range.start(),
                0.. => (*value + STEP).min(*range.end()),
            };
        }
        Setting::Rules => {
            settings.rules = rules_in_force(&settings, journey.as_deref(), **screen).other();
            journey.iter_mut().for_each(|journey| journey.setup.rules = settings.rules);
        }
    }
    Ok(())
}

fn show_values(
    mut dials: Query<(&Setting, &mut Dial)>,
    settings: Res<Settings>,
    (journey, screen): (Option<Res<Journey>>, Res<State<Screen>>),
) {
    let mut settings = settings.clone();
    for (setting, mut dial) in &mut dials {
        dial.0 = match setting {
            Setting::Switch(field) => if *field(&mut settings) { "On" } else { "Off" }.into(),
            Setting::Number(Percentage(field, _)) => format!("{}%", field(&mut settings)),
            Setting::Rules => format!("{:?}", rules_in_force(&settings, journey.as_deref(), **screen)),
        };
    }
}

fn spawn_main(mut commands: Commands) {
    use Setting::*;
    spawn_page(Options::Main, "OPTIONS", &mut commands, |menu| {
        add_setting(menu, "Music", Number(Percentage::MUSIC), "How loud the music is");
        add_setting(menu, "Effects", Number(Percentage::EFFECTS), "How loud everything else is");
        add_setting(menu, "Rules", Rules, "Modern forgives late and early jumps. Classic is strict");
        add_setting(menu, "Timer", Switch(|it| &mut it.timer), "Shows your time, and your best");
        add_setting(menu, "Ghost", Switch(|it| &mut it.ghost), "Race against your best run");
        for (name, page, hint) in [
            ("Assists", Options::Assists, "Make the game easier"),
            ("Display and comfort", Options::Display, "Fullscreen, scaling, shake, flashing and contrast"),
            ("Controls", Options::Controls, "Keys and buttons, for each player"),
            ("Touch controls", Options::Touch, "Their size, place and opacity"),
        ] {
            menu.spawn((choice(name), Hint(hint.into()))).observe(turn_to(page));
        }
        add_choice(menu, "Back", turn_to(Options::Closed));
    });
}

fn spawn_display(mut commands: Commands) {
    use Setting::Switch;
    spawn_page(Options::Display, "DISPLAY", &mut commands, |menu| {
        add_setting(menu, "Fullscreen", Switch(|it| &mut it.fullscreen), "Fills the screen");
        add_setting(
            menu,
            "Whole-number scaling",
            Switch(|it| &mut it.whole_scaling),
            "Exact pixels, with a wider border",
        );
        // A browser always waits for the display.
        if cfg!(not(target_family = "wasm")) {
            add_setting(menu, "Vsync", Switch(|it| &mut it.vsync), "Waits for the display, so the picture never tears");
        }
        add_setting(menu, "Screen shake", Switch(|it| &mut it.shake), "Heavy blows shake the view");
        add_setting(menu, "Flashing", Switch(|it| &mut it.flashing), "Stars, hits and power-ups flash");
        add_setting(menu, "High contrast", Switch(|it| &mut it.high_contrast), "Dims all that is behind the action");
        add_choice(menu, "Back", turn_to(Options::Main));
    });
}

fn spawn_assists(mut commands: Commands) {
    use Setting::*;
    spawn_page(Options::Assists, "ASSISTS", &mut commands, |menu| {
        add_setting(menu, "Game speed", Number(Percentage::SPEED), "Slows everything down");
        add_setting(menu, "Endless lives", Switch(|it| &mut it.endless_lives), "A defeat costs no life");
        add_setting(menu, "No clock", Switch(|it| &mut it.no_clock), "Time never runs out");
        add_setting(menu, "No damage", Switch(|it| &mut it.no_damage), "Only pits and lava can stop you");
        add_setting(
            menu,
            "Always run",
            Switch(|it| &mut it.always_run),
            "No need to hold the button. It still throws fire",
        );
        add_choice(menu, "Back", turn_to(Options::Main));
        menu.spawn(Label::new("A run with assists sets no record.").coloured("slate4"));
    });
}

fn spawn_touch(mut commands: Commands) {
    use Setting::*;
    spawn_page(Options::Touch, "TOUCH", &mut commands, |menu| {
        add_setting(menu, "Size", Number(Percentage::SIZE), "They appear when the screen is touched");
        add_setting(menu, "Opacity", Number(Percentage::OPACITY), "How much they hide");
        add_setting(menu, "Inward", Number(Percentage::INWARD), "Moves them in from the sides");
        add_setting(menu, "Upward", Number(Percentage::UPWARD), "Moves them up from the bottom");
        add_setting(menu, "Swap sides", Switch(|it| &mut it.touch.swapped), "Puts the directions on the right");
        add_choice(menu, "Back", turn_to(Options::Main));
    });
}
