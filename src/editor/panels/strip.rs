//! The strip map: the whole area, with the part in view framed. Pressing it goes there.

use bevy::prelude::*;

use crate::art::{Picture, Rgba};
use crate::editor::dialogs::Dialog;
use crate::editor::viewport::Viewport;
use crate::editor::{Editing, Editor};
use crate::level::{Cell, Grid, Object, Tile};
use crate::ui::{HitTest, Painting};
use crate::view::render::{Canvas, TextureCache};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (go_there.run_if(not(resource_exists::<Dialog>)).in_set(Editing::Act), paint.in_set(Editing::Show)),
    );
}

pub(super) const HEIGHT: i32 = 16;
/// A short area is not stretched further than this many pixels a column.
const WIDEST_COLUMN: f32 = 3.0;

#[derive(Component)]
pub(super) struct Strip;

/// Pixels for each column and each row.
fn scale(tiles: &Grid, width: f32) -> Vec2 {
    Vec2::new((width / tiles.columns() as f32).min(WIDEST_COLUMN), HEIGHT as f32 / tiles.rows() as f32)
}

fn go_there(strip: Single<Entity, With<Strip>>, hits: HitTest, editor: Res<Editor>, mut viewport: ResMut<Viewport>) {
    let is_pressed = hits.pointer.is_down || hits.pointer.pressed;
    if let Some(rect) = hits.rect_of(*strip).filter(|rect| is_pressed && rect.contains(hits.pointer.pressed_at)) {
        let IVec2 { x, y } = ((hits.pointer.at - rect.min) / scale(&editor.area().tiles, rect.width())).as_ivec2();
        viewport.look_at(Cell::new(x, y));
    }
}

fn paint(
    strip: Single<(Ref<Strip>, &mut Painting)>,
    (editor, viewport, canvas, textures): (Res<Editor>, Res<Viewport>, Res<Canvas>, Res<TextureCache>),
    mut shown: Local<Option<((u32, u64), u32, IRect, Vec2)>>,
) {
    let (area, scale) = (editor.area(), scale(&editor.area().tiles, canvas.size.x));
    let pixel_of = |cell: Cell| (IVec2::new(cell.column, cell.row).as_vec2() * scale).as_ivec2();
    let view = IRect {
        min: pixel_of(viewport.cell_at(viewport.frame.min)),
        max: pixel_of(viewport.cell_at(viewport.frame.max)),
    };
    let ((strip, mut painting), wanted) =
        (strip.into_inner(), Some((editor.version(), editor.area_index(), view, canvas.size)));
    if std::mem::replace(&mut *shown, wanted) == wanted && !strip.is_added() {
        return;
    }
    let colour = |name| -> Rgba { textures.art.colour(name).unwrap_or_default() };
    let [ink, air, seen, ground, pipe, prize, lava, other] =
        ["ink", "blue1", "blue2", "brown4", "teal4", "gold2", "red3", "slate4"].map(colour);
    let mut picture = Picture::from_fn(canvas.size.x as i32, HEIGHT, |x, y| {
        let cell = Cell::new(((x as f32 + 0.5) / scale.x) as i32, ((y as f32 + 0.5) / scale.y) as i32);
        match area.tiles.get(cell) {
            _ if !area.tiles.contains(cell) => ink,
            Tile::Air | Tile::Support if view.contains(IVec2::new(x, y)) => seen,
            Tile::Air | Tile::Support => air,
            Tile::Ground => ground,
            Tile::Mouth(_) | Tile::Pipe(_) | Tile::SideMouth(_) | Tile::SidePipe(_) => pipe,
            Tile::Coin | Tile::Holder(..) => prize,
            Tile::Lava => lava,
            _ => other,
        }
    });
    let (landmark, thing, edge) = (colour("green5"), colour("pink2"), colour("white"));
    for object in &area.objects {
        let IVec2 { x, y } = pixel_of(object.at());
        let is_landmark = object.is_goal() || matches!(object, Object::Start { .. } | Object::Checkpoint { .. });
        (0..if is_landmark { 5 } else { 1 })
            .for_each(|up| picture.plot(x, y - up, if is_landmark { landmark } else { thing }));
    }
    for y in view.min.y.max(0)..=view.max.y.min(HEIGHT) {
        [view.min.x.max(0), view.max.x].into_iter().for_each(|x| picture.plot(x, y, edge));
    }
    painting.0 = picture;
}
