//! Draws the terrain with `bevy_ecs_tilemap`.
//!
//! Each tilemap is only as large as the view. It moves with the camera a cell at a time and is repainted, so a level
//! of any size starts as quickly and draws as cheaply.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{Blend, DrawArea, RebuildBackdrop, Scene, ThemeEntity, in_world, z_of};

use crate::level::Cell;
use crate::sim::stage::{Terrain, VIEW_HEIGHT};
use crate::sim::state::Journaled;
use crate::sim::{Attempt, Depth};
use crate::view::scene::{TILE_DEPTHS, TileLook};
use crate::view::{AnimationTime, Framing, ReplacesTile};

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TilemapPlugin>() {
        app.add_plugins(TilemapPlugin);
    }
    app.add_observer(spawn_tilemaps).add_systems(Update, paint_tiles.in_set(DrawArea));
}

/// The tiles in one mesh, which covers the view of play. All its places are gone through when any changes.
const CHUNK: UVec2 = UVec2::new(28, 16);

#[derive(Component)]
struct Layer {
    depth: Depth,
    scene: Arc<Scene>,
    /// The top left cell, the terrain's bookmark and the number of stand-ins when it was last painted.
    painted: Option<(Cell, u32, usize)>,
    /// The tiles that are animated, and what they show.
    moving: Vec<(Entity, TileLook)>,
}

/// Enough tiles to cover the view, or the height of the area if that is less.
pub(super) fn size_for(framing: &Framing, terrain: &Terrain) -> UVec2 {
    let rows = (terrain.grid().rows() as u32).max(VIEW_HEIGHT as u32 / 16);
    (framing.size() / 16.0).ceil().as_uvec2().min(UVec2::new(u32::MAX, rows)) + 1
}

fn spawn_tilemaps(
    rebuild_backdrop: On<RebuildBackdrop>,
    framing: Single<&Framing>,
    terrain: Res<Terrain>,
    mut commands: Commands,
) {
    let (scene, size) = (&rebuild_backdrop.0, TilemapSize::from(size_for(&framing, &terrain)));
    let tile_size = TilemapTileSize::new(16.0, 16.0);
    for depth in TILE_DEPTHS {
        let map = commands.spawn((Name::new("Tilemap"), ThemeEntity)).id();
        let texture = TilemapTexture::Single(scene.sheet.clone());
        commands.entity(map).insert((
            TilemapBundle {
                size,
                storage: TileStorage::empty(size),
                texture,
                tile_size,
                grid_size: tile_size.into(),
                anchor: TilemapAnchor::TopLeft,
                render_settings: TilemapRenderSettings { render_chunk_size: CHUNK, ..default() },
                ..default()
            },
            Layer { depth, scene: scene.clone(), painted: None, moving: Vec::new() },
        ));
    }
}

/// A place gets its tile entity when it first has something to show, so most of the sky has none.
fn paint_tiles(
    mut layers: Query<(Entity, &mut Layer, &mut TileStorage, &mut Transform)>,
    mut tiles: Query<(&mut TileTextureIndex, &mut TileVisible)>,
    stand_ins: Query<&ReplacesTile>,
    framing: Single<&Framing>,
    (attempt, terrain, animation_time, blend): (Res<Attempt>, Res<Terrain>, Res<AnimationTime>, Res<Blend>),
    mut commands: Commands,
) {
    let corner = (framing.corner.blend(blend.0) / 16.0).floor().max(Vec2::ZERO);
    let first = Cell::new(corner.x as i32, corner.y as i32);
    let original = &attempt.level.areas[terrain.area() as usize];
    let wanted = Some((first, terrain.journal().bookmark(), stand_ins.count()));
    for (map, mut layer, mut storage, mut transform) in &mut layers {
        let Layer { depth, scene, painted, moving } = &mut *layer;
        let index_of = |look| TileTextureIndex(scene.tileset.index(look, animation_time.0));
        if std::mem::replace(painted, wanted) == wanted && !attempt.is_changed() {
            for &(entity, look) in &*moving {
                tiles.get_mut(entity).into_iter().for_each(|(mut index, _)| _ = index.set_if_neq(index_of(look)));
            }
            continue;
        }
        transform.translation = in_world(corner * 16.0, z_of(*depth));
        moving.clear();
        let size = storage.size;
        for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
            let cell = first.offset(position.x as i32, (size.y - 1 - position.y) as i32);
            let is_replaced = || *depth == Depth::Tiles && stand_ins.iter().any(|stand_in| stand_in.0 == cell);
            let look = TileLook::of(terrain.grid(), original, cell, *depth).filter(|_| !is_replaced());
            if let Some((mut index, mut visible)) = storage.get(&position).and_then(|tile| tiles.get_mut(tile).ok()) {
                visible.set_if_neq(TileVisible(look.is_some()));
                index.set_if_neq(look.map_or(*index, index_of));
            } else if let Some(look) = look {
                let tile =
                    TileBundle { position, tilemap_id: TilemapId(map), texture_index: index_of(look), ..default() };
                storage.set(&position, commands.spawn((tile, ChildOf(map))).id());
            }
            moving.extend(storage.get(&position).zip(look.filter(|&look| scene.tileset.is_animated(look))));
        }
    }
}
