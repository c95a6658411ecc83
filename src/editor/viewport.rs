//! The editor's view of the level: which part it shows, and setting the level up to be drawn.

use bevy::prelude::*;

use super::{Editing, Editor};
use crate::level::{Cell, Spot};
use crate::screens::Screen;
use crate::sim::{self, Setup, stage};
use crate::view::render::{Blend, Canvas};
use crate::view::{AfterTick, Framing, InterpolatedPosition, Soundtrack};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>();
    app.add_systems(OnEnter(Screen::Editor), take_over::<true>).add_systems(OnExit(Screen::Editor), take_over::<false>);
    app.add_systems(Update, (keep_in_bounds, set_the_stage).chain().in_set(Editing::Stage));
}

/// Pixels of the level to each of the canvas.
const ZOOMS: [f32; 4] = [4.0, 2.0, 1.0, 0.5];
/// The view goes this far past the area's right edge, where painting makes it longer.
const OVERHANG: f32 = 160.0;

/// Which part of the level the editor shows.
#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Viewport {
    /// The part of the canvas that no panel covers.
    pub frame: Rect,
    /// The place in the area that is at the canvas's top left.
    pub(super) corner: Vec2,
    pub(super) zoom: f32,
    pub(super) has_grid: bool,
    pub(super) shows_reach: bool,
    /// Whether the pointer is moving the view, and so does not edit.
    pub(super) is_held: bool,
    /// A cell to go to, once the frame is known.
    wanted: Option<Cell>,
    /// The level's version, the area and the cells that are set up.
    staged: Option<((u32, u64), u32, IRect)>,
}

impl Default for Viewport {
    fn default() -> Self {
        let frame = Rect::from_corners(Vec2::ZERO, Framing::VIEW);
        Self {
            frame,
            corner: Vec2::ZERO,
            zoom: 1.0,
            has_grid: true,
            shows_reach: false,
            is_held: false,
            wanted: None,
            staged: None,
        }
    }
}

impl Viewport {
    /// The cell at a pixel of the canvas.
    pub fn cell_at(&self, pixel: Vec2) -> Cell {
        let IVec2 { x, y } = ((self.corner() + pixel * self.zoom) / 16.0).floor().as_ivec2();
        Cell::new(x, y)
    }

    /// The pixel of the canvas that shows a place in the area.
    pub fn pixel_of(&self, place: Vec2) -> Vec2 {
        (place - self.corner()) / self.zoom
    }

    /// The pixels that show a cell.
    pub fn rect_of(&self, cell: Cell) -> Rect {
        let corner = self.pixel_of(IVec2::new(cell.column, cell.row).as_vec2() * 16.0);
        Rect { min: corner, max: corner + 16.0 / self.zoom }
    }

    /// On whole pixels of both the level and the canvas, so that nothing shimmers.
    fn corner(&self) -> Vec2 {
        (self.corner / self.zoom.max(1.0)).round() * self.zoom.max(1.0)
    }

    /// Puts a cell in the middle.
    pub const fn look_at(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    /// Zooms in or out, about a pixel or else the middle.
    pub(super) fn zoom_by(&mut self, steps: i32, about: Option<Vec2>) {
        let now = ZOOMS.iter().position(|zoom| *zoom == self.zoom).unwrap_or(0);
        let zoom = ZOOMS[now.saturating_add_signed(steps as isize).min(ZOOMS.len() - 1)];
        self.corner += about.unwrap_or(self.frame.center()) * (self.zoom - zoom);
        self.zoom = zoom;
    }
}

fn take_over<const IS_EDITING: bool>(
    (mut canvas, mut viewport): (ResMut<Canvas>, ResMut<Viewport>),
    mut soundtrack: ResMut<Soundtrack>,
    mut framing: Single<&mut Framing>,
) {
    (canvas.is_roomy, viewport.staged) = (IS_EDITING, None);
    (**framing, *soundtrack) = (default(), Soundtrack::Silence);
}

fn keep_in_bounds(mut viewport: ResMut<Viewport>, editor: Res<Editor>, mut shown: Local<u32>) {
    let tiles = &editor.area().tiles;
    if std::mem::replace(&mut *shown, editor.area_index()) != editor.area_index() && viewport.wanted.is_none() {
        viewport.look_at(Cell::new(0, tiles.rows()));
    }
    let (frame, zoom) = (viewport.frame, viewport.zoom);
    if let Some(cell) = viewport.wanted.take() {
        viewport.corner = IVec2::new(cell.column, cell.row).as_vec2() * 16.0 + 8.0 - frame.center() * zoom;
    }
    let least = -frame.min * zoom - Vec2::X * 8.0 * zoom;
    let most = IVec2::new(tiles.columns(), tiles.rows()).as_vec2() * 16.0 + Vec2::X * OVERHANG - frame.max * zoom;
    // An area that is smaller than the view keeps to its left and its bottom, or is centred once zoomed out.
    viewport.corner = Vec2::new(viewport.corner.x.min(most.x).max(least.x), viewport.corner.y.max(least.y).min(most.y));
    let middle = IVec2::new(tiles.columns(), tiles.rows()).as_vec2() * 8.0 - frame.center() * zoom;
    if zoom > 1.0 {
        viewport.corner = Vec2::select(most.cmplt(least), middle, viewport.corner);
    }
}

/// An attempt with no hero is begun and never ticked, and what is in view is woken.
fn set_the_stage(world: &mut World) {
    let (viewport, size) = (world.resource::<Viewport>().clone(), world.resource::<Canvas>().size);
    let (first, last) = (viewport.cell_at(Vec2::ZERO), viewport.cell_at(size));
    // In steps of eight cells, so that panning seldom has to do it again.
    let cells = IRect::new((first.column - 4) & !7, (first.row - 4) & !7, (last.column + 4) | 7, (last.row + 10) | 7);
    let mut editor = world.resource_mut::<Editor>();
    let (version, area) = (editor.version(), editor.area_index());
    if viewport.staged.is_none_or(|(staged, shown, _)| (staged, shown) != (version, area)) {
        (editor.mistakes, editor.warnings) = (editor.level().mistakes(), editor.level().warnings());
        let level = editor.level().playable_part(&editor.mistakes);
        let checkpoint = Some(Spot { area, cell: Cell::new(-99, -99) });
        sim::begin(world, level.into(), Setup { heroes: Vec::new(), checkpoint, ..default() });
    }
    if viewport.staged != Some((version, area, cells)) {
        world.resource_mut::<Viewport>().staged = Some((version, area, cells));
        stage::wake_within(world, area, cells);
        world.run_schedule(AfterTick);
    }
    world.insert_resource(Blend(1.0));
    for mut framing in world.query::<&mut Framing>().iter_mut(world) {
        *framing = Framing {
            corner: InterpolatedPosition::at(viewport.corner()),
            zoom: viewport.zoom,
            is_directed: true,
            view: size,
        };
    }
}
