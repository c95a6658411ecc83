//! Messages that show for a while, over any screen.

use bevy::prelude::*;

use super::menu::Choice;
use super::prompt::Presses;
use super::{Fill, Hits, Label, Tier, column};
use crate::app::clock::Step;
use crate::app::screens::Pause;
use crate::sim::stage::Scroll;
use crate::sim::{InPlay, Position, TICKS_PER_SECOND};
use crate::view::render::Canvas;

pub fn plugin(app: &mut App) {
    app.init_resource::<NoticeTop>().add_observer(post).add_systems(Step, take_down).add_systems(Update, keep_clear);
}

/// Tells the player something. It replaces any that is showing.
#[derive(Event, Debug, Clone)]
pub struct Notice(pub String);

/// Notices begin at least this many pixels below the top of the canvas.
#[derive(Resource, Debug, Default)]
pub struct NoticeTop(pub f32);

const LINE_LENGTH: usize = 56;
const MOST_LINES: usize = 4;
const HERO_HEIGHT: i32 = 32;
const TICKS_PER_LINE: u32 = 4 * TICKS_PER_SECOND;

#[derive(Component)]
struct Posted {
    ticks_left: u32,
}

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
    let posted = Posted { ticks_left: TICKS_PER_LINE * lines.len() as u32 };
    let labels = Children::spawn(SpawnIter(lines.into_iter().map(Label::new)));
    commands.spawn((Name::new("Notice"), posted, node, Fill("purple1", 1.0), Tier::Notice.z(), labels));
}

fn take_down(mut notices: Query<(Entity, &mut Posted)>, mut commands: Commands) {
    for (entity, mut posted) in &mut notices {
        posted.ticks_left = posted.ticks_left.saturating_sub(1);
        if posted.ticks_left == 0 {
            commands.entity(entity).despawn();
        }
    }
}

/// A notice is at the top, where there is no ground, or as near to it as it covers nothing that can be clicked. It is
/// hidden while a hero is behind it.
fn keep_clear(
    notice: Single<(&mut Node, &mut Visibility, &ComputedNode), With<Posted>>,
    (buttons, hits): (Query<Entity, Or<(With<Choice>, With<Presses>)>>, Hits),
    (heroes, scroll): (Query<&Position, InPlay>, Res<Scroll>),
    (top, canvas, pause): (Res<NoticeTop>, Res<Canvas>, Option<Res<State<Pause>>>),
) {
    let (node, mut visibility, size) = notice.into_inner();
    let (height, buttons) = (size.size().y, Vec::from_iter(buttons.iter().filter_map(|button| hits.rect_of(button))));
    let is_clear =
        |y: &f32| y + height <= canvas.size.y && buttons.iter().all(|it| it.max.y <= *y || it.min.y >= y + height);
    let places = [top.0].into_iter().chain(buttons.iter().map(|button| button.max.y.ceil()).filter(|y| *y > top.0));
    let y = places.filter(is_clear).min_by(f32::total_cmp).unwrap_or(top.0);
    node.map_unchanged(|node| &mut node.top).set_if_neq(px(y));
    let is_behind = |feet: &Position| (((feet.y - scroll.top).whole() - HERO_HEIGHT) as f32) < y + height;
    let is_in_the_way = pause.is_some_and(|it| *it == Pause::Running) && heroes.iter().any(is_behind);
    visibility.set_if_neq(if is_in_the_way { Visibility::Hidden } else { Visibility::Inherited });
}
