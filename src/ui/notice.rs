//! Messages that show for a while, over any screen.

use bevy::prelude::*;

use super::UiLayer;
use super::hits::HitTest;
use super::menu::Choice;
use super::prompt::Presses;
use super::widgets::{Fill, Label, column};
use crate::platform::Notice;
use crate::sim::stage::Scroll;
use crate::sim::{InPlay, Position};
use crate::view::render::Canvas;

pub fn plugin(app: &mut App) {
    app.init_resource::<NoticeTop>().add_observer(post).add_systems(Update, (take_down, keep_clear));
}

/// Notices begin at least this many pixels below the top of the canvas.
#[derive(Resource, Debug, Default)]
pub struct NoticeTop(pub f32);

/// While this resource exists, a notice is hidden whenever a hero is behind it.
#[derive(Resource, Debug)]
pub struct NoticesAvoidHeroes;

const LINE_LENGTH: usize = 56;
const MOST_LINES: usize = 4;
const HERO_HEIGHT: i32 = 32;
const SECONDS_PER_LINE: f32 = 4.0;

#[derive(Component)]
struct Posted(Timer);

fn post(notice: On<Notice>, showing: Query<Entity, With<Posted>>, top: Res<NoticeTop>, mut commands: Commands) {
    info!("notice: {}", crate::level::printable(&notice.0));
    showing.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut lines: Vec<String> = Vec::new();
    for (number, word) in notice.0.lines().flat_map(|line| line.split_whitespace().enumerate()) {
        match lines.last_mut().filter(|line| number > 0 && line.len() + word.len() < LINE_LENGTH) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines.truncate(MOST_LINES);
    let padding = UiRect::vertical(px(1));
    let node =
        Node { position_type: PositionType::Absolute, top: px(top.0), width: percent(100), padding, ..column(0) };
    let posted = Posted(Timer::from_seconds(SECONDS_PER_LINE * lines.len() as f32, TimerMode::Once));
    let labels = Children::spawn(SpawnIter(lines.into_iter().map(Label::new)));
    commands.spawn((Name::new("Notice"), posted, node, Fill("purple1", 1.0), UiLayer::Notice.z(), labels));
}

fn take_down(mut notices: Query<(Entity, &mut Posted)>, time: Res<Time>, mut commands: Commands) {
    for (entity, mut posted) in &mut notices {
        if posted.0.tick(time.delta()).is_finished() {
            commands.entity(entity).despawn();
        }
    }
}

/// A notice is at the top, where there is no ground, or as near to it as it covers nothing that can be clicked. It is
/// hidden while a hero is behind it.
fn keep_clear(
    notice: Single<(&mut Node, &mut Visibility, &ComputedNode), With<Posted>>,
    (buttons, hits): (Query<Entity, Or<(With<Choice>, With<Presses>)>>, HitTest),
    (heroes, scroll): (Query<&Position, InPlay>, Res<Scroll>),
    (top, canvas, avoids_heroes): (Res<NoticeTop>, Res<Canvas>, Option<Res<NoticesAvoidHeroes>>),
) {
    let (node, mut visibility, size) = notice.into_inner();
    let (height, buttons) = (size.size().y, Vec::from_iter(buttons.iter().filter_map(|button| hits.rect_of(button))));
    let is_clear =
        |y: &f32| y + height <= canvas.size.y && buttons.iter().all(|it| it.max.y <= *y || it.min.y >= y + height);
    let places = [top.0].into_iter().chain(buttons.iter().map(|button| button.max.y.ceil()).filter(|y| *y > top.0));
    let y = places.filter(is_clear).min_by(f32::total_cmp).unwrap_or(top.0);
    node.map_unchanged(|node| &mut node.top).set_if_neq(px(y));
    let is_behind = |feet: &Position| (((feet.y - scroll.top).whole() - HERO_HEIGHT) as f32) < y + height;
    let is_in_the_way = avoids_heroes.is_some() && heroes.iter().any(is_behind);
    visibility.set_if_neq(if is_in_the_way { Visibility::Hidden } else { Visibility::Inherited });
}
