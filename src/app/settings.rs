//! The player's options, and their file. `docs/options.md` has the format.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::clock::GameSpeed;
use super::input::Bindings;
use super::input::touch::TouchStyle;
use super::screens::Pause;
use super::{Notice, Storage, Store};
use crate::level::{self, printable};
use crate::sim::{Buttons, RuleSet};
use crate::view::{Comfort, Volumes};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, load).add_systems(Update, (apply.run_if(resource_changed::<Settings>), set_the_pace));
    app.add_systems(Last, store.run_if(resource_changed::<Settings>));
}

const VERSION: u32 = 1;
const NAME: &str = "settings.ron";

/// Every option. Whenever it changes it is applied and stored. Numbers are percentages.
#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "the options screen describes each")]
pub struct Settings {
    version: u32,
    pub music: u8,
    pub effects: u8,
    pub rules: RuleSet,
    pub timer: bool,
    pub ghost: bool,
    pub fullscreen: bool,
    pub whole_scaling: bool,
    pub vsync: bool,
    pub shake: bool,
    pub flashing: bool,
    pub high_contrast: bool,
    pub speed: u8,
    pub endless_lives: bool,
    pub no_clock: bool,
    pub no_damage: bool,
    pub always_run: bool,
    pub dead_zone: u8,
    /// The address of a web build, for the links that a desktop game makes.
    pub site: String,
    pub touch: TouchStyle,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            music: 100,
            effects: 100,
            rules: RuleSet::Modern,
            timer: false,
            ghost: false,
            fullscreen: false,
            whole_scaling: false,
            vsync: true,
            shake: true,
            flashing: true,
            high_contrast: false,
            speed: 100,
            endless_lives: false,
            no_clock: false,
            no_damage: false,
            always_run: false,
            dead_zone: 40,
            site: String::new(),
            touch: default(),
            bindings: default(),
        }
    }
}

/// A number among the [`Settings`], and what it may be.
#[derive(Debug, Clone)]
pub(super) struct Percentage(pub fn(&mut Settings) -> &mut u8, pub RangeInclusive<u8>);

impl Percentage {
    pub const MUSIC: Self = Self(|it| &mut it.music, 0..=100);
    pub const EFFECTS: Self = Self(|it| &mut it.effects, 0..=100);
    pub const SPEED: Self = Self(|it| &mut it.speed, 50..=100);
    pub const DEAD_ZONE: Self = Self(|it| &mut it.dead_zone, 10..=80);
    pub const SIZE: Self = Self(|it| &mut it.touch.size, 60..=160);
    pub const OPACITY: Self = Self(|it| &mut it.touch.opacity, 10..=100);
    pub const INWARD: Self = Self(|it| &mut it.touch.inward, 0..=100);
    pub const UPWARD: Self = Self(|it| &mut it.touch.upward, 0..=100);
    const ALL: [Self; 8] = [
        Self::MUSIC,
        Self::EFFECTS,
        Self::SPEED,
        Self::DEAD_ZONE,
        Self::SIZE,
        Self::OPACITY,
        Self::INWARD,
        Self::UPWARD,
    ];
}

impl Settings {
    /// The most bytes in its file.
    pub const LIMIT: usize = 1 << 20;

    /// Reads the text of its file, or says why not. A number out of range is brought into it.
    pub fn from_ron(text: &str) -> Result<Self, String> {
        if text.len() > Self::LIMIT {
            return Err(format!("they are larger than {} MiB", Self::LIMIT >> 20));
        }
        let text = &level::plain_lines(text);
        if let Some(version) = level::version_of(text).filter(|version| *version > VERSION) {
            return Err(format!("they are from a newer game, in version {version} of the format"));
        }
        let mut settings: Self = ron::from_str(text).map_err(|error| printable(&error.to_string()))?;
        for Percentage(field, range) in Percentage::ALL {
            let value = field(&mut settings);
            *value = (*value).clamp(*range.start(), *range.end());
        }
        settings.bindings.tidy();
        Ok(Self { version: VERSION, ..settings })
    }

    /// The text of its file.
    pub fn to_ron(&self) -> String {
        let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(3);
        ron::ser::to_string_pretty(self, style).expect("settings have a RON form") + "\n"
    }

    /// What a store has, which is the defaults if it has nothing.
    pub fn read(store: &dyn Store) -> Result<Self, String> {
        let text = store.read(NAME).map_err(|error| error.to_string())?;
        text.map_or_else(|| Ok(default()), |text| Self::from_ron(&text))
    }

    /// The switches that tell the rules about the assists.
    pub fn assists(&self) -> Buttons {
        let switches = [
            (Buttons::ENDLESS_LIVES, self.endless_lives),
            (Buttons::NO_CLOCK, self.no_clock),
            (Buttons::NO_DAMAGE, self.no_damage),
            (Buttons::HELPED, self.always_run || self.speed < 100),
        ];
        switches.into_iter().filter(|(_, is_on)| *is_on).map(|(switch, _)| switch).collect()
    }
}

/// The settings as they were last read or written.
#[derive(Resource)]
struct Stored(Settings);

fn load(storage: Res<Storage>, mut settings: ResMut<Settings>, mut commands: Commands) {
    match Settings::read(&**storage) {
        Ok(stored) => *settings = stored,
        Err(cause) => {
            commands.trigger(Notice(format!("The options cannot be read, so the usual ones apply: {cause}.")))
        }
    }
    commands.insert_resource(Stored(settings.clone()));
}

/// A file that cannot be read is kept under another name.
fn store(settings: Res<Settings>, mut stored: ResMut<Stored>, mut storage: ResMut<Storage>, mut commands: Commands) {
    if std::mem::replace(&mut stored.0, settings.clone()) == *settings {
        return;
    }
    let cleared = if Settings::read(&**storage).is_err() { storage.set_aside(NAME).map(drop) } else { Ok(()) };
    if let Err(error) = cleared.and_then(|()| storage.write(NAME, &settings.to_ron())) {
        commands.trigger(Notice(format!("The options could not be saved: {error}.")));
    }
}

fn apply(settings: Res<Settings>, mut comfort: ResMut<Comfort>, mut volumes: ResMut<Volumes>) {
    let Settings { shake, flashing, high_contrast, .. } = *settings;
    comfort.set_if_neq(Comfort { shake, flashing, high_contrast });
    // The ear hears ratios.
    let gain = |percent: u8| (f32::from(percent) / 100.0).powi(2);
    volumes.set_if_neq(Volumes { music: gain(settings.music), effects: gain(settings.effects) });
}

/// Only play is slowed.
fn set_the_pace(settings: Res<Settings>, pause: Option<Res<State<Pause>>>, mut speed: ResMut<GameSpeed>) {
    let is_playing = pause.is_some_and(|pause| *pause == Pause::Running);
    speed.0 = if is_playing { f64::from(settings.speed) / 100.0 } else { 1.0 };
}
