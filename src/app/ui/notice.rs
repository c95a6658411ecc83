//! Messages that show for a while, over any screen.

use bevy::prelude::*;

use super::{Fill, Label, Tier, column};
use crate::app::clock::Step;
use crate::sim::TICKS_PER_SECOND;

pub fn plugin(app: &mut App) {
    app.init_resource::<NoticeFloor>().add_observer(post).add_systems(Step, take_down);
}

/// Tells the player something. It replaces any that is showing.
#[derive(Event, Debug, Clone)]
pub struct Notice(pub String);

/// Notices stand this many pixels above the bottom of the canvas.
#[derive(Resource, Debug, Default)]
pub struct NoticeFloor(pub f32);

const LINE_LENGTH: usize = 56;
const MOST_LINES: usize = 4;
const TICKS_PER_LINE: u32 = 4 * TICKS_PER_SECOND;

#[derive(Component)]
struct Posted {
    ticks_left: u32,
}

fn post(notice: On<Notice>, showing: Query<Entity, With<Posted>>, floor: Res<NoticeFloor>, mut commands: Commands) {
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
    let padding = UiRect::vertical(px(4));
    let node =
        Node { position_type: PositionType::Absolute, bottom: px(floor.0), width: percent(100), padding, ..column(0) };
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
