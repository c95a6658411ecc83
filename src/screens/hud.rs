//! Lives, coins, level, score and time, along the top of the view.

use bevy::prelude::*;

use super::states::{Pause, Screen};
use crate::input::Pointer;
use crate::play::Session;
use crate::progress::{Journey, Progress};
use crate::sim::Attempt;
use crate::sim::course::{Countdown, Course, Outcome, Tally};
use crate::sim::items::Tokens;
use crate::ui::notice::NoticeTop;
use crate::ui::{Fill, Icon, Label, UiLayer, row};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Play), spawn_hud)
        .add_systems(OnEnter(Screen::Watch), spawn_hud)
        .add_systems(Update, (update_gauges, show_tokens, mark_assists, offer_pausing));
    // While a level is running, notices leave the lives and the clock in sight.
    app.add_systems(OnEnter(Pause::Running), |mut top: ResMut<NoticeTop>| top.0 = HEIGHT);
    app.add_systems(OnExit(Pause::Running), |mut top: ResMut<NoticeTop>| top.0 = 0.0);
}

#[derive(Component, Debug, Clone, Copy)]
#[require(Label::new(""))]
enum Gauge {
    Lives,
    Coins,
    Score,
    Time,
}

/// The icon shows whether the token with this number has been found.
#[derive(Component)]
struct TokenLamp(usize);

#[derive(Component)]
struct AssistMark;

/// The prompt that shows for a moment when the mouse moves.
#[derive(Component)]
struct PausePrompt;

/// The HUD's height, in pixels of the canvas.
const HEIGHT: f32 = 22.0;
const PAUSE_PROMPT_SECONDS: f32 = 2.0;
/// A seek with more ticks than this still to play says so.
const LONG_SEEK: usize = 10;

fn spawn_hud(journey: Option<Res<Journey>>, screen: Res<State<Screen>>, mut commands: Commands) {
    let side = |justify_content| Node { width: px(140), justify_content, ..row(10) };
    let gauge = |icon, gauge: Gauge| (row(2), children![Icon::new("ui", icon), gauge]);
    let title = journey
        .filter(|_| *screen == Screen::Play)
        .and_then(|journey| journey.position())
        .map_or(String::new(), |position| format!("WORLD {}", position.number()));
    let lamps =
        (0..crate::level::limits::TOKENS).map(|number| (TokenLamp(number), Icon::token(false), Visibility::Hidden));
    let lamps = Children::spawn(SpawnIter(lamps));
    commands.spawn((
        Name::new("HUD"),
        Node {
            width: percent(100),
            height: px(HEIGHT),
            padding: UiRect::horizontal(px(10)),
            justify_content: JustifyContent::SpaceBetween,
            ..row(0)
        },
        UiLayer::Hud.z(),
        DespawnOnExit(*screen.get()),
        children![
            (
                side(JustifyContent::Start),
                children![gauge("life", Gauge::Lives), gauge("coin", Gauge::Coins), (row(2), lamps)]
            ),
            (row(4), children![Label::new(title), (AssistMark, Label::new("").coloured("pink2"))]),
            (side(JustifyContent::End), children![Gauge::Score, gauge("clock", Gauge::Time)]),
        ],
    ));
    if *screen == Screen::Play {
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(HEIGHT),
            right: px(8),
            padding: UiRect::horizontal(px(4)),
            ..row(0)
        };
        let words = children![Label::new("Click to pause")];
        commands.spawn((
            PausePrompt,
            corner,
            Fill("ink", 0.8),
            UiLayer::Hud.z(),
            Visibility::Hidden,
            DespawnOnExit(Screen::Play),
            words,
        ));
    }
}

fn update_gauges(
    mut gauges: Query<(&Gauge, &mut Label)>,
    tally: Res<Tally>,
    countdown: Res<Countdown>,
    course: Res<Course>,
) {
    let is_urgent = countdown.is_low() && course.outcome != Outcome::Finished;
    for (gauge, mut label) in &mut gauges {
        label.set_if_neq(match gauge {
            Gauge::Lives => Label::new(format!("x{}", tally.lives)),
            Gauge::Coins => Label::new(format!("x{:02}", tally.coins)),
            Gauge::Score => Label::new(format!("{:07}", tally.score)),
            Gauge::Time => {
                Label::new(format!("{:03}", countdown.units)).coloured(if is_urgent { "red4" } else { "white" })
            }
        });
    }
}

fn mark_assists(mut mark: Single<&mut Label, With<AssistMark>>, session: If<Res<Session>>) {
    let text = match session.ticks_to_seek() {
        ticks @ LONG_SEEK.. => format!("SEEKING {ticks}"),
        _ => if session.assisted { "ASSIST" } else { "" }.into(),
    };
    Label::reword(&mut mark, text);
}

fn offer_pausing(
    mut prompt: Single<&mut Visibility, With<PausePrompt>>,
    (pointer, pause, time): (Res<Pointer>, If<Res<State<Pause>>>, Res<Time<Real>>),
    mut until: Local<f32>,
) {
    let is_running = **pause == Pause::Running;
    if pointer.moved && !pointer.is_finger && is_running {
        *until = time.elapsed_secs() + PAUSE_PROMPT_SECONDS;
    }
    prompt.set_if_neq(if is_running && time.elapsed_secs() < *until {
        Visibility::Inherited
    } else {
        Visibility::Hidden
    });
}

fn show_tokens(
    mut lamps: Query<(Ref<TokenLamp>, &mut Icon, &mut Visibility)>,
    (attempt, journey): (If<Res<Attempt>>, Option<Res<Journey>>),
    (tokens, progress): (Res<Tokens>, Res<Progress>),
) {
    let found = tokens.union(journey.map(|journey| progress.tokens_of(&journey)).unwrap_or_default());
    for (lamp, mut icon, mut visibility) in &mut lamps {
        if lamp.is_added() && lamp.0 < attempt.level.tokens().count() {
            *visibility = Visibility::Inherited;
        }
        *icon = Icon::token(found.0[lamp.0]);
    }
}
