//! What the editor draws over the level: the grid, what play does not show, paths, and the selection.

use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::reach::ARCS;
use super::swatches::{Swatches, contents, shrunk, still};
use crate::art::{Art, Picture, Rgba};
use crate::editor::catalogue::Catalogue;
use crate::editor::play_test::LastPlayTest;
use crate::editor::prover::{Proof, Verdict};
use crate::editor::tool_state::{Pending, Tool, ToolState};
use crate::editor::viewport::Viewport;
use crate::editor::{Editing, Editor};
use crate::level::{Cell, Mistake, Object, Place, Tile};
use crate::screens::Screen;
use crate::sim::Look;
use crate::tools::edit::{Brush, Region};
use crate::ui::Painting;
use crate::view::render::{Canvas, TextureCache};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, paint.after(Editing::Show).run_if(in_state(Screen::Editor)));
}

/// The node that they are painted on, which covers the canvas.
#[derive(Component)]
pub(super) struct Marks;

const GRID: Rgba = [27, 18, 41, 44];
/// Every eighth line is stronger.
const BOLD_GRID: Rgba = [27, 18, 41, 110];

struct Pen<'a> {
    picture: Picture,
    viewport: &'a Viewport,
    art: &'a mut Art,
    /// The cells in view.
    seen: Region,
    icons: &'a mut HashMap<(&'static str, Tile), Picture>,
}

impl Pen<'_> {
    fn colour(&self, name: &str) -> Rgba {
        self.art.colour(name).unwrap_or_default()
    }

    fn fill(&mut self, rect: Rect, colour: Rgba) {
        let rect = rect.as_irect().intersect(IRect::new(0, 0, self.picture.width, self.picture.height));
        for y in (rect.min.y..rect.max.y).filter(|_| !rect.is_empty()) {
            self.picture.pixels[(y * self.picture.width) as usize..][rect.min.x as usize..rect.max.x as usize]
                .fill(colour);
        }
    }

    fn frame(&mut self, region: Region, colour: &str) {
        let rect = self.viewport.rect_of(region.first).union(self.viewport.rect_of(region.last));
        for (Rect { min, max }, colour) in [(rect.inflate(1.0), self.colour("ink")), (rect, self.colour(colour))] {
            for (min, max) in [
                (min, max.with_y(min.y + 1.0)),
                (min.with_y(max.y - 1.0), max),
                (min, max.with_x(min.x + 1.0)),
                (min.with_x(max.x - 1.0), max),
            ] {
                self.fill(Rect { min, max }, colour);
            }
        }
    }

    /// Outlined dots at pixels of the canvas.
    fn dots(&mut self, pixels: impl Iterator<Item = Vec2> + Clone, colour: &str) {
        for (size, colour) in [(2.5, self.colour("ink")), (1.5, self.colour(colour))] {
            let frame = self.viewport.frame;
            pixels.clone().filter(|pixel| frame.contains(*pixel)).for_each(|pixel| {
                self.fill(Rect::from_center_half_size(pixel.round() + 0.5, Vec2::splat(size)), colour)
            });
        }
    }

    fn line(&mut self, from: Cell, to: Cell, colour: &str) {
        let (from, to) = (self.viewport.rect_of(from).center(), self.viewport.rect_of(to).center());
        let count = (from.distance(to) / 9.0).min(3000.0) as u16;
        self.dots((1..count).map(|dot| from.lerp(to, f32::from(dot) / f32::from(count))), colour);
    }

    /// A line through places in the area, with a shadow. It is broken where they are far apart, as at a pipe.
    fn curve(&mut self, places: impl Iterator<Item = Vec2>, colour: &str) {
        const LONGEST_STEP: f32 = 24.0;
        let (viewport, places) = (self.viewport, places.collect::<Vec<_>>());
        // Far out, a bold line would hide the level.
        let is_fine = viewport.zoom > 2.0;
        for (drop, colour) in [(1.0, self.colour("ink")), (0.0, self.colour(colour))].into_iter().skip(is_fine.into()) {
            for step in places.windows(2).filter(|step| step[0].distance(step[1]) < LONGEST_STEP) {
                let (from, to) = (viewport.pixel_of(step[0]), viewport.pixel_of(step[1]));
                let count = if viewport.frame.contains(from) { from.distance(to).ceil() as u8 } else { 0 };
                for pixel in (0..count).map(|part| from.lerp(to, f32::from(part) / f32::from(count)).round() + drop) {
                    self.fill(Rect { min: pixel - f32::from(u8::from(!is_fine)), max: pixel + 1.0 }, colour);
                }
            }
        }
    }

    fn path(&mut self, path: &[(u32, Vec2)], area: u32, colour: &str) {
        self.curve(path.iter().filter(|(its, _)| *its == area).map(|(_, feet)| *feet - Vec2::Y * 8.0), colour);
    }

    /// Stands a picture in a cell, at the size that the zoom gives it.
    fn stamp(&mut self, picture: &Picture, cell: Cell, opacity: u8) {
        if !self.seen.contains(cell) {
            return;
        }
        let (rect, zoom) = (self.viewport.rect_of(cell), self.viewport.zoom.min(2.0));
        let size = (IVec2::new(picture.width, picture.height).as_vec2() / zoom).as_ivec2();
        let sample = |x: i32, y: i32| picture.get((x as f32 * zoom) as i32, (y as f32 * zoom) as i32);
        let scaled = Picture::from_fn(size.x, size.y, |x, y| {
            let [red, green, blue, own] = sample(x, y);
            [red, green, blue, own.min(opacity)]
        });
        self.picture.draw(&scaled, rect.center().x as i32 - size.x / 2, rect.max.y as i32 - size.y);
    }

    /// An icon of the editor's sheet, or with no clip what a block holds.
    fn icon(&mut self, clip: &'static str, tile: Tile, cell: Cell) {
        let art = &mut *self.art;
        let picture = self.icons.entry((clip, tile)).or_insert_with(|| match tile {
            Tile::Holder(cover, prize) => contents(cover, prize, art),
            _ => shrunk(&still(Look::new("editor", clip), art), 16),
        });
        let picture = picture.clone();
        self.stamp(&picture, cell, 255);
    }

    fn grid(&mut self, whole: Region) {
        let area = self.viewport.rect_of(whole.first).union(self.viewport.rect_of(whole.last));
        let colour =
            |line: i32| if line % 8 == 0 { Some(BOLD_GRID) } else { Some(GRID).filter(|_| self.viewport.zoom < 4.0) };
        let (first, last) = (whole.nearest(self.seen.first), whole.nearest(self.seen.last));
        let upright = (first.column..=last.column)
            .map(|column| (self.viewport.rect_of(Cell { column, ..first }).min.x, colour(column)));
        let level = (first.row..=last.row).map(|row| (self.viewport.rect_of(Cell { row, ..first }).min.y, colour(1)));
        let upright = upright.map(|(x, colour)| (Rect::new(x, area.min.y, x + 1.0, area.max.y), colour));
        let lines: Vec<_> =
            level.map(|(y, colour)| (Rect::new(area.min.x, y, area.max.x, y + 1.0), colour)).chain(upright).collect();
        lines
            .into_iter()
            .filter_map(|(rect, colour)| Some((rect, colour?)))
            .for_each(|(rect, colour)| self.fill(rect, colour));
    }
}

/// Whether the level as it is set up gives no picture of an object.
const fn is_unseen(object: &Object) -> bool {
    use Object::*;
    matches!(
        object,
        Start { .. }
            | Pipe { .. }
            | Warp { .. }
            | Vine { .. }
            | Drop { .. }
            | Plant { .. }
            | Podoboo { .. }
            | Lakitu { .. }
            | LeapingFish { .. }
            | Bullets { .. }
            | Custom { .. }
    )
}

fn draw_objects(
    pen: &mut Pen<'_>,
    editor: &Editor,
    pending: Option<&Pending>,
    picture_of: impl Fn(&Brush) -> Option<Picture>,
) {
    let (area, level) = (editor.area_index(), editor.level());
    let is_among =
        |faults: &[Mistake], index| faults.iter().take(1000).any(|it| it.place == Place::Object(area as usize, index));
    for (index, object) in editor.area().objects.iter().enumerate() {
        let (at, handles) = (object.at(), object.handles());
        let span = Region::between(at, handles[handles.len().min(2) - 1]);
        if span.last.column < pen.seen.first.column || span.first.column > pen.seen.last.column {
            continue;
        }
        for &handle in &handles[1..] {
            pen.line(at, handle, "gold2");
            pen.icon("link_end", Tile::Air, handle);
        }
        let is_faulty = is_among(&editor.mistakes, index);
        if is_among(&editor.warnings, index) {
            pen.frame(Region::between(at, at), "orange3");
        }
        if let Some(picture) =
            (is_unseen(object) || is_faulty).then(|| picture_of(&Brush::Object(object.clone()))).flatten()
        {
            // A plant peeps out of its pipe, which leaves the mouth for a link.
            let rise = if matches!(object, Object::Plant { .. }) && !is_faulty {
                editor.area().tiles.way_out(at).1
            } else {
                0
            };
            pen.stamp(&picture, at.offset(0, rise), 255);
        }
        if is_faulty {
            pen.frame(Region::between(at, at), "red3");
            pen.icon("mistake", Tile::Air, at.offset(0, -1));
        }
    }
    // A link that is being pointed leads to the pointer.
    let pointed = if let Some(Pending::Link(_, link)) = pending { Some(link) } else { None };
    for (from, object) in level.objects().filter(|(_, object)| Some(*object) != pointed) {
        if let Some(to) = level.destination(object, from.area).filter(|to| to.area == area && *to != from) {
            if from.area == area {
                pen.line(from.cell, to.cell, "teal4");
            }
            pen.icon("link_end", Tile::Air, to.cell);
        }
    }
}

fn draw_hand(pen: &mut Pen<'_>, editor: &Editor, tools: &ToolState, picture: Option<Picture>) {
    tools.selection.inspect(|&region| pen.frame(region, "gold2"));
    let Some(hover) = tools.hover else { return };
    if let Some(Pending::Link(area, link)) = &tools.pending {
        if *area == editor.area_index() {
            pen.frame(Region::between(link.at(), link.at()), "teal4");
            pen.line(link.at(), hover, "teal4");
        }
        pen.icon("link_end", Tile::Air, hover);
    } else if tools.pending.is_none() {
        let is_painting = matches!(tools.tool, Tool::Paint | Tool::Rectangle | Tool::Fill) && !tools.is_dragging();
        picture.filter(|_| is_painting).inspect(|picture| pen.stamp(picture, hover, 170));
        pen.frame(Region::between(hover, hover), if tools.tool == Tool::Erase { "red4" } else { "white" });
    }
    if pen.viewport.shows_reach {
        // On a tile, the jump is from its top.
        let row = hover.row + i32::from(!editor.area().tiles.get(hover).is_floor());
        for ((arc, colour), side) in ARCS.iter().flat_map(|arc| [(arc, -1.0), (arc, 1.0)]) {
            let feet = Vec2::new(hover.column as f32 * 16.0 + 8.0 + 7.0 * side, row as f32 * 16.0);
            let is_open = |place: &Vec2| {
                !editor.area().tiles.get(Cell::new((place.x / 16.0) as i32, ((place.y - 1.0) / 16.0) as i32)).is_solid()
            };
            pen.curve(arc.iter().map(|place| feet + Vec2::new(place.x * side, place.y)).take_while(is_open), colour);
        }
    }
}

/// All that the marks depend on. They are painted again only when it differs.
#[derive(PartialEq)]
struct PaintedFor {
    level: ((u32, u64), u32),
    view: (Viewport, Vec2),
    is_decided: bool,
    tool: (Tool, Brush),
    pointer: (Option<Cell>, bool),
    selection: Option<Region>,
    pending: Option<Pending>,
}

fn paint(
    marks: Single<(Ref<Marks>, &mut Painting)>,
    (editor, tools, viewport, canvas): (Res<Editor>, Res<ToolState>, Res<Viewport>, Res<Canvas>),
    (proof, last_try, catalogue, swatches): (Res<Proof>, Res<LastPlayTest>, Res<Catalogue>, Res<Swatches>),
    mut textures: ResMut<TextureCache>,
    mut icons: Local<HashMap<(&'static str, Tile), Picture>>,
    mut shown: Local<Option<PaintedFor>>,
) {
    let ((marks, mut painting), area) = (marks.into_inner(), editor.area_index());
    let is_decided = proof.verdict != Verdict::Thinking;
    let wanted = Some(PaintedFor {
        level: (editor.version(), area),
        view: (viewport.clone(), canvas.size),
        is_decided,
        tool: (tools.tool, tools.brush.clone()),
        pointer: (tools.hover, tools.is_dragging()),
        selection: tools.selection,
        pending: tools.pending.clone(),
    });
    if std::mem::replace(&mut *shown, wanted) == *shown && !marks.is_added() && !swatches.is_changed() {
        return;
    }
    let seen = Region::between(viewport.cell_at(Vec2::ZERO).offset(-1, -1), viewport.cell_at(canvas.size).offset(1, 1));
    let picture = Picture::new(canvas.size.x as i32, canvas.size.y as i32);
    let mut pen = Pen { picture, viewport: &viewport, art: &mut textures.art, seen, icons: &mut icons };
    let (tiles, whole) = (&editor.area().tiles, Region::all_of(&editor.area().tiles));
    let above = Rect { min: Vec2::ZERO, max: Vec2::new(canvas.size.x, viewport.rect_of(whole.first).min.y) };
    let below = Rect { min: Vec2::new(0.0, viewport.rect_of(whole.last).max.y), max: canvas.size };
    [above, below].into_iter().for_each(|outside| pen.fill(outside, [27, 18, 41, 200]));
    if viewport.has_grid {
        pen.grid(whole);
    }
    for cell in Region::between(whole.nearest(seen.first), whole.nearest(seen.last)).cells() {
        if let tile @ Tile::Holder(..) = tiles.get(cell) {
            pen.icon("", tile, cell);
        }
    }
    if matches!(proof.verdict, Verdict::Proven(_)) && !viewport.shows_reach {
        pen.path(&proof.route, area, "green4");
    }
    if last_try.opened == editor.opened && !viewport.shows_reach {
        pen.path(&last_try.path, area, "pink2");
    }
    let picture_of = |brush: &Brush| swatches.pictures.get(catalogue.find(brush)?).cloned();
    draw_objects(&mut pen, &editor, tools.pending.as_ref(), picture_of);
    draw_hand(&mut pen, &editor, &tools, picture_of(&tools.brush));
    if let Verdict::Stuck(spot) = proof.verdict
        && spot.area == area
    {
        pen.frame(Region::between(spot.cell.offset(-1, -1), spot.cell.offset(1, 1)), "red4");
        pen.icon("unproven", Tile::Air, spot.cell);
    }
    painting.0 = pen.picture;
}
