//! Which tune should be playing. It follows from the state alone, so it is right after any jump in time.

use std::collections::HashMap;

use bevy::prelude::*;

use crate::art::Theme;
use crate::assets;
use crate::sim::course::{Celebrating, Countdown, Course, Outcome};
use crate::sim::prelude::*;
use crate::view::{Soundtrack, ViewSet};

pub(super) fn plugin(app: &mut App) {
    app.world_mut().spawn((Name::new("Music"), Music::default()));
    let themes = assets::names("themes").into_iter().filter_map(|name| Some((name, Theme::load(name).ok()?.music)));
    app.insert_resource(ThemeTunes(themes.collect())).add_systems(PostUpdate, choose_the_tune.in_set(ViewSet::Sound));
}

/// The level's tune comes back this long before a star ends, as a warning.
const STAR_WARNING_TICKS: u32 = 4 * BEAT;

const HURRIED_TEMPO: f64 = 1.25;

/// The music.
#[derive(Component, Debug, Clone, Default, PartialEq)]
pub struct Music {
    /// The name of a file in `assets/music`, or empty for silence.
    pub tune: String,
    /// 1 as written, more when time is low, 0 when held, and negative when time runs backward.
    pub tempo: f64,
}

#[derive(Resource)]
pub(super) struct ThemeTunes(HashMap<&'static str, String>);

pub(super) fn choose_the_tune(
    mut music: Single<&mut Music>,
    soundtrack: Res<Soundtrack>,
    themes: Res<ThemeTunes>,
    attempt: Option<Res<Attempt>>,
    (course, countdown, clock, terrain): (Res<Course>, Res<Countdown>, Res<Clock>, Res<Terrain>),
    stars: Query<&Starman>,
    winners: Query<&Celebrating>,
    bosses: Query<Has<BossHealth>, With<Boss>>,
) {
    let area = attempt.as_ref().map(|attempt| &attempt.level.areas[terrain.area() as usize]);
    let tune = match (*soundtrack, course.outcome, area) {
        (Soundtrack::Tune(tune), ..) => tune,
        (Soundtrack::Silence, ..) | (.., None) => "",
        (_, Outcome::Died, _) => "death",
        (_, Outcome::Finished, _) if winners.iter().any(Celebrating::is_triumphant) => "victory",
        (_, Outcome::Finished, _) => "",
        _ if stars.iter().any(|star| star.until > clock.now + STAR_WARNING_TICKS) => "star",
        _ if bosses.iter().any(|is_last| is_last) => "finale",
        _ if !bosses.is_empty() => "boss",
        (.., Some(area)) if area.music.is_empty() => themes.0.get(area.theme.as_str()).map_or("", String::as_str),
        (.., Some(area)) => &area.music,
    };
    let tempo = match *soundtrack {
        Soundtrack::Paused => 0.0,
        Soundtrack::Rewinding => -1.0,
        Soundtrack::Level if course.outcome == Outcome::Playing && countdown.is_low() => HURRIED_TEMPO,
        _ => 1.0,
    };
    if music.tune != tune || music.tempo != tempo {
        **music = Music { tune: tune.to_owned(), tempo };
    }
}
