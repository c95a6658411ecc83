//! The dialogs about one object, and about what a block holds.

use bevy::prelude::*;

use super::close;
use super::line::{Line, on_or_off, turned};
use crate::editor::catalogue::{COVERS, Catalogue, PRIZES};
use crate::editor::tool_state::{Pending, ToolState};
use crate::editor::{Editor, panning};
use crate::level::{Attack, Cover, Livery, Object, Spot, Tile, limits};
use crate::tools::edit::Brush;

/// Something about an object that is not a place.
enum Field<'a> {
    Flag(&'a mut bool),
    /// From 1 to this.
    Number(&'a mut u8, u8),
    Text(&'a mut String),
    Livery(&'a mut Livery),
    /// The one with this index, which may be one past the last.
    Attack(&'a mut Vec<Attack>, usize),
}

/// The name and the value of an object's field with this number, if it has so many.
fn field(object: &mut Object, number: usize) -> Option<(&'static str, Field<'_>)> {
    use Field::{Flag, Number, Text};
    let width = |width| ("Width", Number(width, limits::LIFT_WIDTH));
    let fields = match object {
        Object::Goomba { wings, .. }
        | Object::Koopa { wings, .. }
        | Object::RedKoopa { wings, .. }
        | Object::Spiny { wings, .. } => {
            vec![("Wings", Flag(wings))]
        }
        Object::Lift { width: it, .. } | Object::Ferry { width: it, .. } => vec![width(it)],
        Object::FallingLift { width: it, .. } | Object::BalanceLift { width: it, .. } => vec![width(it)],
        Object::EndlessLift { up, width: it, count, .. } => {
            vec![("Upward", Flag(up)), width(it), ("Platforms", Number(count, limits::LIFT_COUNT))]
        }
        Object::Fish { red, wavy, .. } => vec![("Red and fast", Flag(red)), ("Wavy", Flag(wavy))],
        Object::Podoboo { height, .. } => vec![("Height", Number(height, limits::LEAP))],
        Object::FireBar { length, fast, clockwise, .. } => {
            vec![("Length", Number(length, limits::BAR_LENGTH)), ("Fast", Flag(fast)), ("Clockwise", Flag(clockwise))]
        }
        Object::Warp { level, .. } => vec![("To the level", Text(level))],
        Object::Custom { kind, .. } => vec![("Kind", Text(kind))],
        Object::Boss { livery, .. } if number == 0 => vec![("Colours", Field::Livery(livery))],
        Object::Boss { attacks, .. } => {
            let name = if number == 1 { "Attack" } else { "and then" };
            return (number <= limits::ATTACKS.min(attacks.len() + 1))
                .then_some((name, Field::Attack(attacks, number - 1)));
        }
        _ => Vec::new(),
    };
    fields.into_iter().nth(number)
}

impl Field<'_> {
    fn value(&self) -> String {
        match self {
            Self::Flag(is_on) => on_or_off(**is_on).into(),
            Self::Number(number, _) => number.to_string(),
            Self::Text(text) => text.to_string(),
            Self::Livery(livery) => format!("{livery:?}"),
            Self::Attack(attacks, index) => attacks.get(*index).map_or("-".into(), |attack| format!("{attack:?}")),
        }
    }

    fn set(self, step: i32, typed: &str) {
        match self {
            Self::Flag(is_on) => *is_on ^= true,
            Self::Number(number, most) => *number = turned(&(1..=most).collect::<Vec<_>>(), number, step),
            Self::Text(text) => *text = typed.into(),
            Self::Livery(livery) => *livery = turned(&Livery::ALL, livery, step),
            Self::Attack(attacks, index) => {
                let choices: Vec<_> = [None].into_iter().chain(Attack::ALL.map(Some)).collect();
                let chosen = turned(&choices, &attacks.get(index).copied(), step);
                attacks.splice(index..attacks.len().min(index + 1), chosen);
            }
        }
    }
}

pub(super) fn object(world: &World, area: u32, index: usize) -> (String, Vec<Line>) {
    let level = world.resource::<Editor>().level();
    let mut object = level.areas[area as usize].objects[index].clone();
    let change = move |world: &mut World, number, step, typed: &str| {
        let document = &mut world.resource_mut::<Editor>().document;
        let mut object = document.area(area).objects[index].clone();
        field(&mut object, number).into_iter().for_each(|(_, field)| field.set(step, typed));
        document.set_object(area, index, Some(object));
        Ok(())
    };
    let line = |number| {
        Some(match field(&mut object, number)? {
            (name, Field::Text(text)) => {
                Line::text((name, limits::NAME), text, "", move |world, text| change(world, number, 0, text))
            }
            (name, field) => {
                Line::dial(name, field.value(), "", move |world, step| _ = change(world, number, step, ""))
            }
        })
    };
    let mut lines: Vec<Line> = (0..).map_while(line).collect();
    if object.link().is_some() {
        lines.push(Line::choice("Point to where it leads", "Then click there, in any area", move |world| {
            let link = world.resource::<Editor>().document.area(area).objects[index].clone();
            world.resource_mut::<ToolState>().pending = Some(Pending::Link(area, link));
            close(world);
        }));
    }
    if let Some(spot) = level.destination(&object, area) {
        lines.push(Line::choice("Go there", "", move |world| {
            panning::go_to(world, spot);
            close(world);
        }));
    }
    lines.push(Line::done());
    lines.push(Line::destructive("Remove", move |world| {
        world.resource_mut::<Editor>().document.set_object(area, index, None);
        close(world);
    }));
    (format!("{} at {}", world.resource::<Catalogue>().name_of(&Brush::Object(object.clone())), object.at()), lines)
}

pub(super) fn block(world: &World, spot: Spot) -> (String, Vec<Line>) {
    let (cover, prize) = match world.resource::<Editor>().document.area(spot.area).tiles.get(spot.cell) {
        Tile::Holder(cover, prize) => (cover, Some(prize)),
        _ => (Cover::Brick, None),
    };
    let set = move |world: &mut World, cover, prize: Option<_>| {
        // Only a brick can be empty.
        let prize = prize.or((cover != Cover::Brick).then_some(PRIZES[0].0));
        world
            .resource_mut::<Editor>()
            .document
            .set_tile(spot, prize.map_or(Tile::Brick, |prize| Tile::Holder(cover, prize)));
    };
    let prizes: Vec<_> =
        PRIZES.iter().map(|(prize, _)| Some(*prize)).chain((cover == Cover::Brick).then_some(None)).collect();
    let contents = PRIZES.iter().find(|(it, _)| Some(*it) == prize).map_or("nothing", |(_, name)| name);
    let look = COVERS.iter().find(|(it, _)| *it == cover).map_or("", |(_, name)| name);
    let lines = vec![
        Line::dial("Holds", contents, "", move |world, step| set(world, cover, turned(&prizes, &prize, step))),
        Line::dial("Looks like", look, "", move |world, step| {
            set(world, turned(&COVERS.map(|(it, _)| it), &cover, step), prize)
        }),
        Line::done(),
    ];
    (format!("The block at {}", spot.cell), lines)
}
