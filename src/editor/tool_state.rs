//! The tool in use, and what the pointer does with it.

use bevy::prelude::*;

use super::catalogue::Catalogue;
use super::dialogs::{Dialog, Typing};
use super::viewport::Viewport;
use super::{Editing, Editor};
use crate::input::Pointer;
use crate::level::{Cell, Object, Spot, Tile};
use crate::tools::edit::{Brush, CopiedRegion, Document, Region};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ToolState>().add_systems(Update, work.in_set(Editing::Act));
}

/// What a press does.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "the toolbar describes each")]
pub enum Tool {
    #[default]
    Paint,
    Erase,
    Rectangle,
    Fill,
    Pick,
    Select,
    Adjust,
    Pan,
}

#[derive(Resource, Debug)]
pub(super) struct ToolState {
    pub tool: Tool,
    pub brush: Brush,
    /// The page of the palette.
    pub tab: usize,
    pub selection: Option<Region>,
    pub copied: Option<CopiedRegion>,
    pub pending: Option<Pending>,
    /// The cell that the pointer is on, or was last.
    pub hover: Option<Cell>,
    drag: Option<Drag>,
}

/// What the next click finishes.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Pending {
    /// This link in this area is to be pointed somewhere. A new one is not in the level until then.
    Link(u32, Object),
    /// The copied region follows the pointer, and is shown at this spot by a stroke that is still open.
    Paste(Option<Spot>),
}

#[derive(Debug, Clone, Copy)]
struct Drag {
    job: DragAction,
    from: Spot,
    /// The cell that it was last carried to.
    last: Option<Cell>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum DragAction {
    /// Leaves a line behind it.
    Trace {
        erases: bool,
    },
    /// This and the rest draw their whole shape again at each move.
    Rectangle {
        erases: bool,
    },
    Place,
    Frame,
    Move(Region),
    /// An object's index, and which of its handles.
    Handle(usize, usize),
    /// Where the link with this area and index leads.
    LinkEnd(u32, usize),
}

impl Default for ToolState {
    fn default() -> Self {
        let (tool, brush) = (Tool::Paint, Brush::Tile(Tile::Ground));
        Self { tool, brush, tab: 0, selection: None, copied: None, pending: None, hover: None, drag: None }
    }
}

impl ToolState {
    /// Paints with an entry of the catalogue from now on.
    pub fn select_entry(&mut self, index: usize, catalogue: &Catalogue) {
        let entry = &catalogue.entries[index];
        (self.brush, self.tab, self.selection) = (entry.brush.clone(), entry.tab, None);
        if !matches!((self.tool, &self.brush), (Tool::Rectangle | Tool::Fill, Brush::Tile(_))) {
            self.tool = Tool::Paint;
        }
    }

    /// Takes back whatever is half done, and says whether anything was.
    pub fn cancel(&mut self, editor: &mut Editor) -> bool {
        let was_busy = self.is_dragging() || self.pending.is_some();
        self.close_the_stroke(editor);
        self.pending = None;
        was_busy
    }

    /// Takes back a stroke that is still open, so that something else can change the level. A link waits meanwhile.
    pub fn close_the_stroke(&mut self, editor: &mut Editor) {
        editor.document.retract();
        self.drag = None;
        self.pending.take_if(|pending| matches!(pending, Pending::Paste(_)));
    }

    pub const fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    fn press(&mut self, editor: &mut Editor, spot: Spot, erases: bool, catalogue: &Catalogue) -> Option<DragAction> {
        let document = &mut editor.document;
        match (self.tool, &self.brush) {
            (Tool::Rectangle, _) if erases => return Some(DragAction::Rectangle { erases }),
            _ if erases || self.tool == Tool::Erase => return Some(DragAction::Trace { erases: true }),
            (Tool::Paint, Brush::Tile(_)) => return Some(DragAction::Trace { erases }),
            (Tool::Rectangle, Brush::Tile(_)) => return Some(DragAction::Rectangle { erases }),
            (Tool::Fill, Brush::Tile(tile)) => document.fill(spot, *tile),
            (Tool::Paint | Tool::Rectangle | Tool::Fill, _) => return Some(DragAction::Place),
            (Tool::Select, _) => {
                return Some(
                    self.selection.filter(|it| it.contains(spot.cell)).map_or(DragAction::Frame, DragAction::Move),
                );
            }
            (Tool::Adjust, _) => return grip_at(document, spot),
            (Tool::Pick, _) => {
                (self.brush, self.tool) = (document.pick(spot), Tool::Paint);
                self.tab = catalogue.find(&self.brush).map_or(self.tab, |index| catalogue.entries[index].tab);
            }
            (Tool::Erase | Tool::Pan, _) => {}
        }
        document.end_stroke();
        None
    }

    fn carry(&mut self, document: &mut Document, Drag { job, from, last }: Drag, to: Cell) {
        let (area, spot) = (from.area, |cell| Spot { cell, ..from });
        let moved = (to.column - from.cell.column, to.row - from.cell.row);
        if !matches!(job, DragAction::Trace { .. }) {
            document.retract();
        }
        if matches!(
            job,
            DragAction::Trace { erases: false } | DragAction::Rectangle { erases: false } | DragAction::Place
        ) {
            make_room(document, spot(to));
        }
        let whole = Region::all_of(&document.area(area).tiles);
        let framed = Region::between(whole.nearest(from.cell), whole.nearest(to));
        match (job, &self.brush) {
            (DragAction::Trace { erases }, brush) => {
                for cell in line(last.unwrap_or(from.cell), to).skip(last.iter().count()) {
                    if erases { document.erase(spot(cell)) } else { document.paint(spot(cell), brush) }
                }
            }
            (DragAction::Rectangle { erases: true }, _) => document.clear(area, framed),
            (DragAction::Rectangle { .. }, brush) => framed.cells().for_each(|cell| document.paint(spot(cell), brush)),
            (DragAction::Place, &Brush::Pipe { narrow }) => document.lay_pipe(from, to, narrow),
            (DragAction::Place, Brush::Object(object)) if object.handles().len() > 1 && to != from.cell => {
                let mut object = object.shifted(from.cell.column - object.at().column, from.cell.row - object.at().row);
                object.move_handle(1, to);
                document.place(from, &object);
            }
            (DragAction::Place, brush) => document.paint(spot(to), brush),
            (DragAction::Frame, _) => self.selection = Some(framed),
            (DragAction::Move(region), _) => self.selection = Some(document.shift(area, region, moved)),
            (DragAction::Handle(index, handle), _) => {
                let (mut object, to) = (document.area(area).objects[index].clone(), whole.nearest(to));
                match handle {
                    0 if moved == (0, 0) => {}
                    0 => object = object.shifted(to.column - object.at().column, to.row - object.at().row),
                    _ => object.move_handle(handle, to),
                }
                document.set_object(area, index, Some(object));
            }
            (DragAction::LinkEnd(..), _) if moved == (0, 0) => {}
            (DragAction::LinkEnd(owner, index), _) => document.link(owner, index, spot(whole.nearest(to))),
        }
    }

    /// Returns the dialog that a click asks for, if it does.
    fn release(&mut self, document: &mut Document, Drag { job, from, last }: Drag) -> Option<Dialog> {
        let objects = &document.area(from.area).objects;
        let is_a_link = matches!(&self.brush, Brush::Object(object) if object.link().is_some());
        if job == DragAction::Place
            && is_a_link
            && document.bookmark() == document.revision()
            && objects.last()?.link().is_some()
        {
            self.pending = Some(Pending::Link(from.area, objects.last()?.clone()));
            document.retract();
            return None;
        }
        document.end_stroke();
        match job {
            _ if last != Some(from.cell) => None,
            DragAction::Handle(index, _) => Some(Dialog::Object(from.area, index)),
            DragAction::LinkEnd(area, index) => Some(Dialog::Object(area, index)),
            _ => None,
        }
    }
}

/// The cells from one to another, with no gaps.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (right, down) = (to.column - from.column, to.row - from.row);
    let steps = right.abs().max(down.abs());
    let along = move |length: i32, step: i32| (length as f32 * step as f32 / steps.max(1) as f32).round() as i32;
    (0..=steps).map(move |step| from.offset(along(right, step), along(down, step)))
}

/// Painting beyond the right edge makes the area longer, as far as the limits allow.
fn make_room(document: &mut Document, Spot { area, cell }: Spot) {
    let tiles = &document.area(area).tiles;
    if cell.column >= tiles.columns() && (0..tiles.rows()).contains(&cell.row) {
        _ = document.resize(area, cell.column as usize + 1, tiles.rows() as usize);
    }
}

/// What the adjusting tool takes hold of in a spot: a handle, the end of a link, or an object by its picture.
fn grip_at(document: &Document, spot: Spot) -> Option<DragAction> {
    let (level, objects) = (document.level(), document.area(spot.area).objects.iter().enumerate().rev());
    let handle = objects.clone().find_map(|(index, it)| {
        Some(DragAction::Handle(index, it.handles().iter().position(|cell| *cell == spot.cell)?))
    });
    let link_end = || {
        let ends_here =
            |area: u32| document.area(area).objects.iter().position(|link| level.destination(link, area) == Some(spot));
        (0..level.areas.len() as u32).find_map(|area| Some(DragAction::LinkEnd(area, ends_here(area)?)))
    };
    let covers = |object: &Object| {
        let (right, up) = match *object {
            Object::Lift { width, .. } | Object::Ferry { width, .. } | Object::FallingLift { width, .. } => {
                (i32::from(width) - 1, 0)
            }
            Object::EndlessLift { width, .. } | Object::BalanceLift { width, .. } => (i32::from(width) - 1, 0),
            Object::Pipe { .. } | Object::Warp { .. } | Object::Plant { .. } => (1, 0),
            Object::Flagpole { .. } => (0, 9),
            Object::Boss { .. } | Object::Tyrant { .. } | Object::Checkpoint { .. } | Object::HammerBro { .. } => {
                (0, 1)
            }
            _ => (0, 0),
        };
        Region::between(object.at(), object.at().offset(right, -up)).contains(spot.cell)
    };
    handle
        .or_else(link_end)
        .or_else(|| objects.clone().find(|(_, it)| covers(it)).map(|(index, _)| DragAction::Handle(index, 0)))
}

fn work(
    (pointer, mouse, catalogue): (Res<Pointer>, Res<ButtonInput<MouseButton>>, Res<Catalogue>),
    (viewport, dialog, typing): (Res<Viewport>, Option<Res<Dialog>>, Option<Res<Typing>>),
    mut editor: ResMut<Editor>,
    mut tools: ResMut<ToolState>,
    mut commands: Commands,
) {
    if dialog.is_some() || typing.is_some() {
        return;
    }
    let (editor, tools) = (&mut *editor, &mut *tools);
    let here = editor.spot(viewport.cell_at(pointer.at));
    if viewport.frame.contains(pointer.at) || tools.is_dragging() {
        tools.hover = Some(here.cell);
    }
    if viewport.is_held {
        // The first of two fingers has begun something that was not meant.
        tools.drag.take().inspect(|_| editor.document.retract());
        return;
    }
    let erases = mouse.just_pressed(MouseButton::Right);
    let pressed_at = if erases { pointer.at } else { pointer.pressed_at };
    let pressed = (pointer.pressed || erases) && viewport.frame.contains(pressed_at) && !tools.is_dragging();

    match (tools.pending.clone(), &tools.copied) {
        (Some(_), _) if pressed && erases => _ = tools.cancel(editor),
        (Some(Pending::Link(area, link)), _) if pressed && editor.area().tiles.contains(here.cell) => {
            let known = editor.document.area(area).objects.iter().position(|object| *object == link);
            if let Some(index) = known.or_else(|| editor.document.place(Spot { area, cell: link.at() }, &link)) {
                editor.document.link(area, index, here);
            }
            editor.document.end_stroke();
            tools.pending = None;
        }
        (Some(Pending::Paste(shown)), Some(copied)) if viewport.frame.contains(pointer.at) => {
            let (columns, rows) = copied.at(here.cell).size();
            let corner = Spot { cell: here.cell.offset(-columns / 2, -rows / 2), ..here };
            if shown != Some(corner) {
                editor.document.retract();
                editor.document.paste(corner, copied);
            }
            (tools.selection, tools.pending) = (Some(copied.at(corner.cell)), Some(Pending::Paste(Some(corner))));
            if pointer.released && viewport.frame.contains(pointer.pressed_at) {
                editor.document.end_stroke();
                (tools.pending, tools.tool) = (None, Tool::Select);
            }
        }
        (None, _) if pressed => {
            let from = editor.spot(viewport.cell_at(pressed_at));
            let is_adjusting = tools.tool == Tool::Adjust && !erases;
            tools.drag = tools.press(editor, from, erases, &catalogue).map(|job| Drag { job, from, last: None });
            if is_adjusting
                && !tools.is_dragging()
                && matches!(editor.area().tiles.get(from.cell), Tile::Holder(..) | Tile::Brick)
            {
                commands.insert_resource(Dialog::Block(from));
            }
        }
        _ => {}
    }

    let Some(mut drag) = tools.drag else { return };
    if drag.last != Some(here.cell) {
        tools.carry(&mut editor.document, drag, here.cell);
        drag.last = Some(here.cell);
    }
    tools.drag = Some(drag).filter(|_| pointer.is_down || mouse.pressed(MouseButton::Right));
    if let Some(dialog) = tools.drag.is_none().then(|| tools.release(&mut editor.document, drag)).flatten() {
        commands.insert_resource(dialog);
    }
}
