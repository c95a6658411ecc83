//! The player's options, and their file. `docs/options.md` has the format.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::input::{Bindings, InputSettings, TouchStyle, percentage};
use crate::level::{self, FileKind, LevelError};
use crate::platform::life_cycle::may_end;
use crate::platform::{Notice, Storage, Store};
use crate::sim::{Buttons, RuleSet};
use crate::view::{Comfort, Volumes};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Settings>().add_systems(PreStartup, load);
    app.add_systems(PostUpdate, apply.run_if(resource_changed::<Settings>));
    app.add_systems(Last, store.run_if(resource_changed::<Settings>.or_eager(may_end)));
}

const VERSION: u32 = 1;
pub(crate) const NAME: &str = "settings.ron";

/// Every option. Whenever it changes it is applied and stored. Numbers are percentages.
#[derive(Resource, Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "the options screen describes each")]
pub struct Settings {
    version: u32,
    #[serde(deserialize_with = "percentage")]
    pub music: u8,
    #[serde(deserialize_with = "percentage")]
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
    #[serde(deserialize_with = "percentage")]
    pub speed: u8,
    pub endless_lives: bool,
    pub no_clock: bool,
    pub no_damage: bool,
    pub always_run: bool,
    #[serde(deserialize_with = "percentage")]
    pub dead_zone: u8,
    /// The address of a web build, for the links that a desktop game makes.
    pub site: String,
    pub touch: TouchStyle,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        let InputSettings { bindings, dead_zone, touch } = default();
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
            dead_zone,
            site: String::new(),
            touch,
            bindings,
        }
    }
}

/// A number among the [`Settings`], and what it may be.
#[derive(Debug, Clone)]
pub(crate) struct Percentage(pub fn(&mut Settings) -> &mut u8, pub RangeInclusive<u8>);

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
        let mut settings: Self = ron::from_str(text)
            .map_err(|error| LevelError::of_syntax(error, text, FileKind::Settings).without_file())?;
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

    /// Takes over from other settings what those have changed since they were a third.
    pub(crate) fn take_changes(&mut self, changed: &Self, before: &Self) {
        macro_rules! take {
            ($($field:ident),+; $($of_touch:ident),+) => {
                // The patterns make sure that no option is left out.
                let Self { $($field: _,)+ version: _, bindings: _, touch: TouchStyle { $($of_touch: _),+ } } = changed;
                $(if changed.$field != before.$field { self.$field.clone_from(&changed.$field); })+
                $(if changed.touch.$of_touch != before.touch.$of_touch { self.touch.$of_touch = changed.touch.$of_touch; })+
            };
        }
        take!(
            music, effects, rules, timer, ghost, fullscreen, whole_scaling, vsync, shake, flashing, high_contrast, speed,
            endless_lives, no_clock, no_damage, always_run, dead_zone, site; size, opacity, inward, upward, swapped
        );
        self.bindings.take_changes(&changed.bindings, &before.bindings);
    }

    /// Stores what has changed since some earlier settings, over whatever other copies of the game have stored. A file
    /// that cannot be read is kept under another name.
    fn store_changes(&self, before: &Self, store: &mut dyn Store) -> std::io::Result<()> {
        let _lock = store.lock()?;
        let mut stored = Self::read(store).or_else(|_| store.set_aside(NAME).map(|_| before.clone()))?;
        stored.take_changes(self, before);
        store.write(NAME, &stored.to_ron())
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

/// The settings of this copy of the game, as they were when it last read or stored them.
#[derive(Resource)]
pub(crate) struct Stored(pub Settings);

fn load(storage: Res<Storage>, mut settings: ResMut<Settings>, mut commands: Commands) {
    match Settings::read(&**storage) {
        Ok(stored) => *settings = stored,
        Err(cause) => {
            commands.trigger(Notice(format!("The options cannot be read, so the usual ones apply: {cause}.")))
        }
    }
    commands.insert_resource(Stored(settings.clone()));
}

/// After a failure, the next change tries again with all of them.
fn store(settings: Res<Settings>, mut stored: ResMut<Stored>, mut storage: ResMut<Storage>, mut commands: Commands) {
    if stored.0 == *settings {
        return;
    }
    match settings.store_changes(&stored.0, &mut **storage) {
        Ok(()) => stored.0 = settings.clone(),
        Err(error) => commands.trigger(Notice(format!("The options could not be saved: {error}."))),
    }
}

fn apply(
    settings: Res<Settings>,
    mut comfort: ResMut<Comfort>,
    mut volumes: ResMut<Volumes>,
    mut input: ResMut<InputSettings>,
) {
    input.set_if_neq(InputSettings {
        bindings: settings.bindings.clone(),
        dead_zone: settings.dead_zone,
        touch: settings.touch,
    });
    let Settings { shake, flashing, high_contrast, .. } = *settings;
    comfort.set_if_neq(Comfort { shake, flashing, high_contrast });
    // The ear hears ratios.
    let gain = |percent: u8| (f32::from(percent) / 100.0).powi(2);
    volumes.set_if_neq(Volumes { music: gain(settings.music), effects: gain(settings.effects) });
}
