//! The overlay's text and hit boxes.

use bevy::platform::time::Instant;
use bevy::prelude::*;

use super::state::{Domains, Overlay};
use crate::sim::{Clock, Hero, Hitbox, Id, Kinds, Position, Tick, TickSet, Velocity, state};
use crate::ui::{Fill, Label, UiLayer};
use crate::view::render::Draw;

pub(super) fn plugin(app: &mut App) {
    let is_shown = |overlay: Res<Overlay>| overlay.is_shown;
    app.init_resource::<TickTime>().add_systems(Startup, spawn_lines);
    let (start, stop) = (start_timing.before(TickSet::Alarms), stop_timing.after(TickSet::Scroll));
    app.add_systems(Tick, (start, stop).chain().run_if(is_shown));
    app.add_systems(Update, (show_or_hide, draw_hitboxes, write_lines.run_if(is_shown)).in_set(Draw));
}

const LINES: usize = 9;
const WORDS_PER_LINE: usize = 7;
const HITBOX_Z: f32 = 500.0;

#[derive(Component)]
struct Readout;

#[derive(Component)]
struct Outline;

#[derive(Resource, Default)]
struct TickTime {
    began: Option<Instant>,
    /// Smoothed, in microseconds.
    average: f32,
}

fn start_timing(mut time: ResMut<TickTime>) {
    time.began = Some(Instant::now());
}

fn stop_timing(mut time: ResMut<TickTime>) {
    let taken = time.began.map_or(0.0, |began| began.elapsed().as_secs_f32() * 1e6);
    time.average += (taken - time.average) / 20.0;
}

fn spawn_lines(mut commands: Commands) {
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(22),
        flex_direction: FlexDirection::Column,
        padding: UiRect::horizontal(px(3)),
        ..default()
    };
    commands.spawn((Name::new("Overlay"), Readout, node, Fill("ink", 0.6), UiLayer::Page.z())).with_children(|lines| {
        for _ in 0..LINES {
            lines.spawn(Label::new(""));
        }
    });
}

fn show_or_hide(overlay: Res<Overlay>, mut readout: Single<&mut Visibility, With<Readout>>) {
    readout.set_if_neq(if overlay.is_shown { Visibility::Inherited } else { Visibility::Hidden });
}

fn write_lines(world: &mut World) -> Result {
    let (things, all) = (world.query::<&Id>().iter(world).len(), world.entities().count_spawned());
    let hero = world
        .query_filtered::<(Entity, &Position, &Velocity), With<Hero>>()
        .iter(world)
        .next()
        .map(|(entity, at, speed)| (entity, *at, *speed));
    let (overlay, frame) = (world.resource::<Overlay>(), world.resource::<Time<Real>>().delta_secs() * 1e3);
    let switch = |(key, (name, domain)): (u8, (&str, Domains))| {
        format!("{key} {}", if overlay.off.contains(domain) { "---".into() } else { name.to_lowercase() })
    };
    let mut lines = vec![
        (
            format!(
                "tick {}: {:.0} us   frame {frame:.1} ms",
                world.resource::<Clock>().tick,
                world.resource::<TickTime>().average
            ),
            "white",
        ),
        (format!("entities {things} in the simulation, {all} in all"), "white"),
        ((1..).zip(Domains::all().iter_names()).map(switch).collect::<Vec<_>>().join("  "), "gold2"),
        (format!(", {}   . one tick", if overlay.steps.is_some() { "run" } else { "hold" }), "gold2"),
    ];
    if let Some((entity, Position { x, y }, Velocity { x: right, y: down })) = hero {
        lines.push((
            format!(
                "at {:.2}, {:.2}   speed {:.2}, {:.2}",
                x.to_f64(),
                y.to_f64(),
                right.distance().to_f64(),
                down.to_f64()
            ),
            "teal4",
        ));
        lines.extend(state::names_on(world, entity).chunks(WORDS_PER_LINE).map(|names| (names.join(" "), "teal4")));
    }

    let labels = world.query_filtered::<&Children, With<Readout>>().single(world)?.to_vec();
    for (label, (text, colour)) in
        labels.into_iter().zip(lines.into_iter().chain(std::iter::repeat((String::new(), "white"))))
    {
        let mut label = world.entity_mut(label);
        label.get_mut::<Node>().ok_or("a label has a node")?.display =
            if text.is_empty() { Display::None } else { Display::Flex };
        label.insert(Label::new(text).coloured(colour));
    }
    Ok(())
}

fn draw_hitboxes(
    things: Query<(&Position, &Hitbox)>,
    old: Query<Entity, With<Outline>>,
    overlay: Res<Overlay>,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (&position, hitbox) in things.iter().filter(|_| overlay.is_shown) {
        let bounds = hitbox.bounds(position).as_rect();
        let colour = if hitbox.is.intersects(Kinds::ENEMY | Kinds::HAZARD) {
            Color::srgba(1.0, 0.0, 0.0, 0.7)
        } else {
            Color::srgba(0.0, 1.0, 0.2, 0.55)
        };
        let place = Transform::from_xyz(bounds.center().x, -bounds.center().y, HITBOX_Z);
        commands.spawn((Outline, Sprite::from_color(colour, bounds.size().max(Vec2::splat(2.0))), place));
    }
}
