//! The world map, for choosing among the levels that have been reached.

use bevy::prelude::*;

use super::states::Screen;
use crate::input::{Action, Controller, Pointer};
use crate::play::clock::Step;
use crate::play::format_ticks;
use crate::progress::{CampaignPosition, Journey, Progress, Record};
use crate::sim::Depth;
use crate::ui::prompt::{Presses, prompt, prompt_for_both};
use crate::ui::{Fill, Icon, Label, column, page, placed, row, shortened, standing};
use crate::view::{Figure, PlayEffect, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Map), arrive).add_systems(Step, walk.run_if(in_state(Screen::Map)));
    let redraw = spawn_map.run_if(resource_exists_and_changed::<Journey>);
    app.add_systems(Update, (handle_buttons, redraw).chain().run_if(in_state(Screen::Map)));
}

const WALKING_SPEED: f32 = 3.5;
/// A click this near to a level chooses it, and a second plays it.
const STOP_REACH: f32 = 22.0;

/// The hero on the map, who follows the choice without holding it up.
#[derive(Resource, Debug, Clone, Copy)]
struct Walker {
    world: usize,
    place: Vec2,
}

#[derive(Component)]
struct Shown;

#[derive(Component)]
struct MapHero;

fn place_of(position: CampaignPosition) -> Vec2 {
    Vec2::new(position.place().0.into(), position.place().1.into())
}

fn arrive(mut journey: ResMut<Journey>, mut progress: ResMut<Progress>, mut commands: Commands) {
    let position = journey.position().unwrap_or(CampaignPosition::FIRST);
    journey.go_to(position);
    progress.keep_place(&journey);
    commands.insert_resource(Soundtrack::Tune("map"));
    commands.queue(move |world: &mut World| {
        world.get_resource_or_insert_with(|| Walker { world: position.world_number(), place: place_of(position) });
    });
}

fn handle_buttons(
    (controller, pointer): (Single<&Controller>, Res<Pointer>),
    progress: Res<Progress>,
    mut journey: ResMut<Journey>,
    mut next: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let pressed = |action| controller.just_pressed(action);
    if pressed(Action::Back) {
        return next.set(Screen::Title);
    }
    let here = journey.position().unwrap_or(CampaignPosition::FIRST);
    let is_clicked = |position: &CampaignPosition| {
        let middle = place_of(*position) - Vec2::Y * 6.0;
        let is_near = [pointer.pressed_at, pointer.at].iter().all(|it| middle.distance(*it) < STOP_REACH);
        pointer.released && position.world_number() == here.world_number() && is_near
    };
    if controller.chooses() || is_clicked(&here) {
        commands.trigger(PlayEffect("menu_pick"));
        return next.set(Screen::Card);
    }
    let switches_quest = pressed(Action::Run) && progress.save.has_won(here);
    let second_quest = journey.setup.second_quest != switches_quest;
    let mut reached = here.in_campaign().filter(|&position| progress.save.record(position, second_quest).is_some());
    let chosen = match () {
        () if switches_quest => reached.next_back(),
        () if pressed(Action::Right) => reached.find(|&position| position > here),
        () if pressed(Action::Left) => reached.rfind(|&position| position < here),
        () if pressed(Action::Up) => reached.find(|position| position.world_number() > here.world_number()),
        () if pressed(Action::Down) => reached.rfind(|position| position.world_number() < here.world_number()),
        () => reached.find(is_clicked),
    };
    if let Some(position) = chosen {
        journey.setup.second_quest = second_quest;
        journey.go_to(position);
        commands.trigger(PlayEffect("step"));
    }
}

fn walk(
    pawn: Single<(&mut Node, &Children), With<MapHero>>,
    mut icons: Query<&mut Icon>,
    journey: Res<Journey>,
    mut walker: ResMut<Walker>,
) {
    let (Some(position), (mut node, children)) = (journey.position(), pawn.into_inner()) else { return };
    let gap = place_of(position) - walker.place;
    walker.place += gap.clamp_length_max(WALKING_SPEED);
    *node = standing(walker.place.x as i32, walker.place.y as i32);
    if let Ok(mut icon) = icons.get_mut(children[0]) {
        let is_there = gap.length() < 1.0;
        (icon.0.clip, icon.0.mirrored) = (if is_there { "idle" } else { "walk" }.into(), gap.x < -0.5);
    }
}

fn spawn_map(
    old: Query<Entity, With<Shown>>,
    journey: Res<Journey>,
    progress: Res<Progress>,
    mut walker: ResMut<Walker>,
    mut commands: Commands,
) {
    let Some(here) = journey.position() else { return };
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if walker.world != here.world_number() {
        let edge = if walker.world < here.world_number() { -8.0 } else { 434.0 };
        *walker = Walker { world: here.world_number(), place: place_of(here).with_x(edge) };
    }
    let record_of = |position| progress.save.record(position, journey.setup.second_quest);
    commands.spawn((page(Screen::Map, 0), Shown)).with_children(|page| {
        page.spawn(Icon(Figure::new(here.world_entry().map.as_str(), "land", Depth::Backdrop)));
        for position in here.in_campaign().filter(|position| position.world_number() == here.world_number()) {
            spawn_level_marker(page, position, record_of(position));
        }
        let hero = Icon::hero(journey.setup.players().next().unwrap_or_default(), "idle");
        page.spawn((MapHero, standing(walker.place.x as i32, walker.place.y as i32), children![hero]));
        let reached =
            || here.in_campaign().filter(|&position| record_of(position).is_some()).map(CampaignPosition::world_number);
        let others = (reached().any(|it| it < here.world_number()), reached().any(|it| it > here.world_number()));
        spawn_heading(page, here, &journey, others);
        spawn_facts(page, &journey, record_of(here), progress.save.has_won(here));
    });
}

fn tokens(record: &Record) -> impl Bundle + use<> {
    Children::spawn(SpawnIter(record.tokens.0.map(Icon::token).into_iter()))
}

fn spawn_level_marker(page: &mut ChildSpawnerCommands<'_>, position: CampaignPosition, record: Option<&Record>) {
    let clip = match (position.is_stronghold(), record.map(|record| record.cleared)) {
        (true, Some(true)) => "keep_done",
        (true, _) => "keep",
        (false, None) => "stop_locked",
        (false, Some(false)) => "stop",
        (false, Some(true)) => "stop_done",
    };
    let (x, y) = (i32::from(position.place().0), i32::from(position.place().1));
    page.spawn((standing(x, y + if position.is_stronghold() { -2 } else { 5 }), children![Icon::new("ui", clip)]));
    if let Some(record) = record.filter(|record| record.cleared || record.tokens.count() > 0) {
        let plate = (Node { padding: UiRect::axes(px(2), px(1)), flex_shrink: 0.0, ..row(2) }, Fill("ink", 0.9));
        page.spawn((placed(x, y + 14, row(0)), children![(plate, tokens(record))]));
    }
}

fn band(top: i32, height: i32, node: Node) -> impl Bundle {
    let node =
        Node { position_type: PositionType::Absolute, top: px(top), width: percent(100), height: px(height), ..node };
    (Node { padding: UiRect::horizontal(px(10)), ..node }, Fill("ink", 1.0))
}

fn spread() -> Node {
    Node { justify_content: JustifyContent::SpaceBetween, width: percent(100), ..row(0) }
}

/// `others` says whether an earlier world has been reached, and whether a later one has.
fn spawn_heading(page: &mut ChildSpawnerCommands<'_>, here: CampaignPosition, journey: &Journey, others: (bool, bool)) {
    let button = |action, text| {
        let node = Node { min_width: px(16), height: px(16), padding: UiRect::horizontal(px(3)), ..row(0) };
        (Presses(action), node, Fill("slate1", 1.0), children![Label::new(text).coloured("gold2")])
    };
    let tally = journey.setup.tally;
    page.spawn(band(0, 20, spread())).with_children(|band| {
        band.spawn(row(6)).with_children(|title| {
            if journey.setup.second_quest {
                title.spawn(Icon::new("ui", "crown"));
            }
            if others.0 {
                title.spawn(button(Action::Down, "<"));
            }
            title.spawn(Label::new(format!("WORLD {}", here.world_number())).coloured("teal4"));
            if others.1 {
                title.spawn(button(Action::Up, ">"));
            }
            title.spawn(Label::new(shortened(&here.world_entry().name, 20)));
        });
        let gauge = |icon, text: String| (row(2), children![Icon::new("ui", icon), Label::new(text)]);
        let gauges = children![
            gauge("life", format!("x{}", tally.lives)),
            gauge("coin", format!("x{:02}", tally.coins)),
            Label::new(format!("{:07}", tally.score)),
        ];
        band.spawn((row(10), gauges));
    });
}

fn spawn_facts(page: &mut ChildSpawnerCommands<'_>, journey: &Journey, record: Option<&Record>, has_two_quests: bool) {
    let record = record.cloned().unwrap_or_default();
    let score = if record.score > 0 { record.score.to_string() } else { "-".into() };
    let time = record.runs.get(&journey.setup.rules).map_or("-".into(), |run| format_ticks(run.ticks));
    let fact = |name: &str, value: String| (row(4), children![Label::new(name).coloured("teal4"), Label::new(value)]);
    page.spawn(band(194, 46, column(0))).with_children(|band| {
        let name = format!(
            "{}  {}",
            journey.position().map(CampaignPosition::number).unwrap_or_default(),
            shortened(&journey.level().name, 40)
        );
        band.spawn((row(8), children![Label::new(name).coloured("gold2"), (row(2), tokens(&record))]));
        band.spawn((row(16), children![fact("Best score", score), fact("Best time", time)]));
        band.spawn(row(12)).with_children(|prompts| {
            prompts.spawn(prompt_for_both(Action::Left, Action::Right, "level"));
            prompts.spawn(prompt_for_both(Action::Down, Action::Up, "world"));
            prompts.spawn(prompt(Action::Jump, "play"));
            if has_two_quests {
                prompts.spawn(prompt(Action::Run, "quest"));
            }
            prompts.spawn(prompt(Action::Back, "title"));
        });
    });
}
