//! The dialogs about the level as a whole, and about an area.

use bevy::prelude::*;

use super::line::{Line, on_or_off, turned};
use super::typing;
use crate::assets;
use crate::editor::Editor;
use crate::editor::tool_state::ToolState;
use crate::level::{Area, Level, limits};
use crate::platform::Notice;

const LONGEST_DESCRIPTION: usize = 4_000;

fn set_level(world: &mut World, set: impl FnOnce(&mut Level)) -> Result<(), String> {
    world.resource_mut::<Editor>().document.set_facts(set);
    Ok(())
}

fn set_area(world: &mut World, set: impl FnOnce(&mut Area)) {
    let mut editor = world.resource_mut::<Editor>();
    let area = editor.area_index();
    editor.document.set_area_facts(area, set);
}

fn report(world: &mut World, result: Result<(), String>) {
    result.unwrap_or_else(|cause| world.trigger(Notice(format!("That will not do: {cause}."))));
}

/// A number from 1 up, which left and right step and choosing types.
fn number(
    name: &'static str,
    value: u32,
    stride: u32,
    hint: &str,
    set: fn(&mut World, u32) -> Result<(), String>,
) -> Line {
    let typed =
        move |world: &mut World, text: &str| set(world, text.trim().parse().map_err(|_| "it is not a whole number")?);
    Line::dial(name, value, hint, move |world, step| match step {
        0 => typing::ask(world, name, &value.to_string(), 6, typed),
        _ => {
            let result = set(world, value.saturating_add_signed(step * stride as i32).max(1));
            report(world, result);
        }
    })
}

pub(super) fn level(world: &World) -> (String, Vec<Line>) {
    let level = world.resource::<Editor>().level();
    let set_time = |world: &mut World, time| set_level(world, |it| it.time = u32::clamp(time, 1, limits::TIME));
    let lines = vec![
        Line::text(("Name", limits::NAME), &level.name, "Shown on its card", |world, text| {
            if text.trim().is_empty() {
                Err("a level needs a name".into())
            } else {
                set_level(world, |it| it.name = text.into())
            }
        }),
        Line::text(("Author", limits::NAME), &level.author, "Shown on its card", |world, text| {
            set_level(world, |it| it.author = text.into())
        }),
        Line::text(
            ("Description", LONGEST_DESCRIPTION.max(level.description.len())),
            &level.description,
            "A note at the top of its file. Shift+Enter starts a line",
            |world, text| set_level(world, |it| it.description = text.into()),
        ),
        number("Clock", level.time, 50, "In units of 0.4 seconds", set_time),
        Line::dial("Fierce", on_or_off(level.fierce), "Enemies attack more often", |world, _| {
            _ = set_level(world, |it| it.fierce ^= true)
        }),
        Line::done(),
    ];
    ("The level".into(), lines)
}

/// Changes of size that follow each other count as one, so what one of them cuts off comes back with the next.
fn resize(world: &mut World, columns: Option<u32>, rows: Option<u32>) -> Result<(), String> {
    cancel_the_link(world);
    let mut editor = world.resource_mut::<Editor>();
    let (area, tiles) = (editor.area_index(), &editor.area().tiles);
    let size = (columns.unwrap_or(tiles.columns() as u32) as usize, rows.unwrap_or(tiles.rows() as u32) as usize);
    let is_same_area = editor.document.place_of_stroke(false).is_some_and(|(changed, _)| changed == area);
    let goes_on = editor.resized == Some(editor.document.revision()) && is_same_area && editor.document.undo();
    let (before, revision) = (editor.area().objects.len(), editor.document.revision());
    let result = editor.document.resize(area, size.0, size.1);
    if result.is_err() && goes_on {
        editor.document.redo();
    }
    editor.resized = Some(editor.document.revision()).filter(|now| *now != revision);
    let lost = before - editor.area().objects.len();
    if lost > 0 {
        let things = if lost == 1 { "1 thing is".into() } else { format!("{lost} things are") };
        world.trigger(Notice(format!("{things} cut off. Make the area larger again, or undo, to get that back.")));
    }
    result
}

/// A link that is waiting to be pointed may no longer have its place.
fn cancel_the_link(world: &mut World) {
    world.resource_mut::<ToolState>().pending = None;
}

pub(super) fn area(world: &World) -> (String, Vec<Line>) {
    let editor = world.resource::<Editor>();
    let (index, area, count) = (editor.area_index(), editor.area(), editor.level().areas.len() as u32);
    let (rows, music) = (area.tiles.rows(), if area.music.is_empty() { "the theme's" } else { &area.music });
    let water = match area.water {
        None => "None".into(),
        Some(0) => "Flooded".into(),
        Some(row) => format!("{} deep", rows - row),
    };
    let lines = vec![
        Line::text(("Name", limits::NAME), &area.name, "What links call it", move |world, text| {
            world.resource_mut::<Editor>().document.rename_area(index, text)
        }),
        Line::dial("Theme", &area.theme, "Its tiles, backdrop and tune", |world, step| {
            set_area(world, |it| it.theme = turned(&assets::names("themes"), &it.theme.as_str(), step).into());
        }),
        Line::dial("Music", music, "It plays while this is open", |world, step| {
            set_area(world, |it| {
                it.music = turned(&[vec![""], assets::names("music")].concat(), &it.music.as_str(), step).into()
            });
        }),
        Line::dial("Water", water, "How many rows are under water", move |world, step| {
            let depths: Vec<_> = [None].into_iter().chain((0..rows).rev().map(Some)).collect();
            set_area(world, |it| it.water = turned(&depths, &it.water, step));
        }),
        number(
            "Columns",
            area.tiles.columns() as u32,
            10,
            "Painting past the right edge adds some too",
            |world, columns| resize(world, Some(columns), None),
        ),
        number("Rows", rows as u32, 1, "Added at the top. The view has 15", |world, rows| {
            resize(world, None, Some(rows))
        }),
        Line::choice("Add an area", "A room for a pipe or a vine to lead to", |world| {
            let mut editor = world.resource_mut::<Editor>();
            let result = editor.document.add_area().map(|added| editor.area = added);
            report(world, result);
            super::close(world);
        }),
        Line::choice("Remove this area", "Undo brings it back", move |world| {
            cancel_the_link(world);
            let mut editor = world.resource_mut::<Editor>();
            let result = editor.document.remove_area(index);
            report(world, result);
        }),
        Line::done(),
    ];
    (format!("Area {} of {count}", index + 1), lines)
}
