//! The opening, the scenes between worlds, and the credits.

use bevy::prelude::*;

use super::states::Screen;
use crate::input::{Action, Controller, Pointer};
use crate::level::{Actor, Area, Cell, Grid, Level, Shot, Tile};
use crate::play::Session;
use crate::play::clock::Step;
use crate::progress::{Journey, Progress};
use crate::sim::{Depth, Setup, TICKS_PER_SECOND};
use crate::ui::prompt::prompt;
use crate::ui::{Fill, Label, Panel, column, page, placed, row};
use crate::view::{Figure, InterpolatedPosition, PlayEffect, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Credits), roll_credits);
    let is_telling = || in_state(Screen::Story).or_else(in_state(Screen::Credits));
    app.add_systems(Step, (pass_time, act, type_lines).chain().run_if(is_telling()));
    app.add_systems(Update, (turn_the_page, set_the_stage).chain().run_if(is_telling()));
}

const GROUND_ROW: i32 = 13;
const WALKING_SPEED: f32 = 1.75;
const TICKS_PER_LETTER: u32 = 2;
/// A shot of the credits lasts this long. One of the story waits for a button.
const CREDIT_TICKS: u32 = 8 * TICKS_PER_SECOND;
/// Buttons do nothing for this long, since one may still be being pressed from the level before.
const DEAF_TICKS: u32 = 15;

/// The shots being shown, and the screen that follows them.
#[derive(Resource, Debug)]
pub struct Story {
    /// The shots from the present one on.
    shots: &'static [Shot],
    then: Screen,
    is_staged: bool,
    /// Into the present shot.
    ticks: u32,
    letters: usize,
}

impl Story {
    /// A story that shows some shots, and then goes to a screen.
    pub const fn new(shots: &'static [Shot], then: Screen) -> Self {
        Self { shots, then, is_staged: false, ticks: 0, letters: 0 }
    }
}

#[derive(Component)]
struct Staged;

#[derive(Component)]
struct Part(&'static Actor);

/// The label shows a line, which follows this many letters of the shot.
#[derive(Component)]
struct Line(&'static str, usize);

/// After the credits, a saved game goes on to the start of the second quest.
fn roll_credits(mut journey: ResMut<Journey>, mut progress: ResMut<Progress>, mut commands: Commands) {
    let first = journey.position().unwrap_or_default().first();
    if !journey.setup.second_quest {
        journey.setup.second_quest = true;
        journey.go_to(first);
        progress.keep_place(&journey);
    }
    let then = if progress.slot.is_some() { Screen::Map } else { Screen::Title };
    commands.insert_resource(Story::new(&first.campaign().credits, then));
}

fn turn_the_page(
    (controller, pointer): (Single<&Controller>, Res<Pointer>),
    screen: Res<State<Screen>>,
    mut story: ResMut<Story>,
    mut next: ResMut<NextState<Screen>>,
) {
    let Some((shot, rest)) = story.shots.split_first() else { return next.set(story.then) };
    let pressed = |action| controller.just_pressed(action);
    let confirms = story.ticks >= DEAF_TICKS && (pressed(Action::Confirm) || pressed(Action::Jump) || pointer.released);
    let skips = pressed(Action::Back);
    let is_due = *screen == Screen::Credits && story.ticks >= CREDIT_TICKS && !rest.is_empty();
    let length = shot.lines.iter().map(|line| line.chars().count()).sum();
    if confirms && !skips && story.letters < length {
        story.letters = length;
    } else if skips || (confirms && rest.is_empty()) {
        next.set(story.then);
    } else if confirms || is_due {
        *story = Story::new(rest, story.then);
    }
}

/// Level ground, as wide as the view.
fn stage(shot: &Shot) -> Level {
    let mut tiles = Grid::new(27, 15);
    for cell in (GROUND_ROW..15).flat_map(|row| (0..27).map(move |column| Cell::new(column, row))) {
        tiles.set(cell, Tile::Ground);
    }
    let water = shot.flooded.then_some(0);
    let area = Area {
        name: String::new(),
        theme: shot.theme.clone(),
        music: String::new(),
        water,
        tiles,
        objects: Vec::new(),
    };
    Level {
        description: String::new(),
        name: String::new(),
        author: String::new(),
        time: 1,
        fierce: false,
        areas: vec![area],
    }
}

fn set_the_stage(
    mut story: ResMut<Story>,
    old: Query<Entity, With<Staged>>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let Some(shot) = story.shots.first().filter(|_| !story.is_staged) else { return };
    story.is_staged = true;
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let setup = Setup { heroes: Vec::new(), ..default() };
    commands.queue(move |world: &mut World| Session::begin(world, stage(shot).into(), setup, []));
    commands.insert_resource(Soundtrack::Tune(&shot.music));
    for actor in &shot.cast {
        let (figure, place) = pose(actor, 0);
        commands.spawn((Staged, DespawnOnExit(**screen), Part(actor), figure, InterpolatedPosition::at(place)));
    }

    commands.spawn((page(**screen, 0), Staged)).with_children(|page| {
        page.spawn(placed(213, 62, column(0))).with_children(|middle| {
            let mut words = middle.spawn_empty();
            if shot.lines.is_empty() {
                words.insert(Label::heading(&shot.heading));
                return;
            }
            words.insert((
                Panel,
                Node { width: px(390), padding: UiRect::vertical(px(10)), flex_shrink: 0.0, ..column(2) },
            ));
            if !shot.heading.is_empty() {
                words.with_child(Label::new(&shot.heading).coloured("gold2"));
            }
            let mut before = 0;
            for line in &shot.lines {
                words.with_child((Line(line, before), Label::new("")));
                before += line.chars().count();
            }
        });
        for actor in shot.cast.iter().filter(|actor| !actor.name.is_empty()) {
            page.spawn((placed(actor.x.into(), 224, column(0)), children![Label::new(&actor.name)]));
        }
        if *screen == Screen::Story || story.shots.len() == 1 {
            let plate = (Node { padding: UiRect::horizontal(px(6)), flex_shrink: 0.0, ..row(16) }, Fill("ink", 0.9));
            let prompts = children![prompt(Action::Jump, "next"), prompt(Action::Back, "skip")];
            page.spawn((placed(213, 228, row(0)), children![(plate, prompts)]));
        }
    });
}

fn pose(actor: &'static Actor, ticks: u32) -> (Figure, Vec2) {
    let (start, end) = (f32::from(actor.enters_from.unwrap_or(actor.x)), f32::from(actor.x));
    let reach = WALKING_SPEED * ticks as f32;
    let x = start + (end - start).clamp(-reach, reach);
    // The hero and the Baron have poses that they cannot travel in.
    let walks = x != end && matches!(actor.clip.as_str(), "idle" | "cheer" | "roar");
    let figure = Figure::new(actor.sheet.as_str(), if walks { "walk" } else { actor.clip.as_str() }, Depth::Actors);
    let age = if cfg!(feature = "animation") { ticks + u32::from(actor.x.unsigned_abs()) } else { 0 };
    (Figure { age, mirrored: actor.left, ..figure }, Vec2::new(x, (16 * GROUND_ROW - i32::from(actor.up)) as f32))
}

fn pass_time(world: &mut World) {
    world.resource_mut::<Story>().ticks += 1;
    Session::play(world, default());
}

fn act(mut cast: Query<(&Part, &mut Figure, &mut InterpolatedPosition)>, story: Res<Story>) {
    for (part, mut figure, mut interpolated) in &mut cast {
        let (posed, place) = pose(part.0, story.ticks);
        *figure = posed;
        interpolated.advance(place);
    }
}

fn type_lines(mut lines: Query<(&Line, &mut Label)>, mut story: ResMut<Story>, mut commands: Commands) {
    story.letters += usize::from(story.ticks.is_multiple_of(TICKS_PER_LETTER));
    for (&Line(line, before), mut label) in &mut lines {
        let typed: String = line.chars().take(story.letters.saturating_sub(before)).collect();
        if label.set_if_neq(Label::new(typed)) && story.letters.is_multiple_of(2) {
            commands.trigger(PlayEffect("letter"));
        }
    }
}
