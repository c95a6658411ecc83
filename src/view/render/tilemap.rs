//! Draws the terrain with `bevy_ecs_tilemap`.
//!
//! Each tilemap is only as large as the view. It moves with the camera a cell at a time and is repainted, so a level
//! of any size starts as quickly and draws as cheaply.

use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{AreaShown, Blend, DrawArea, Dressing, Gallery, in_world, z_of};
use crate::art::Picture;
use crate::level::Cell;
use crate::sim::stage::Terrain;
use crate::sim::state::Journaled;
use crate::sim::{Attempt, Depth};
use crate::view::scene::{TILE_DEPTHS, TileLook, Tileset};
use crate::view::{Framing, Playhead, StandsIn};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin).add_observer(spawn_tilemaps).add_systems(Update, paint_tiles.in_set(DrawArea));
}

const SHEET_COLUMNS: i32 = 16;

#[derive(Component)]
struct Layer {
    depth: Depth,
    tileset: Arc<Tileset>,
    /// The top left cell, the terrain's bookmark and the number of stand-ins when it was last painted.
    painted: Option<(Cell, u32, usize)>,
    /// The tiles that show something, and what.
    showing: Vec<(Entity, TileLook)>,
}

fn spawn_tilemaps(
    _: On<AreaShown>,
    framing: Single<&Framing>,
    terrain: Res<Terrain>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    mut made: Local<HashMap<(String, u32), (Arc<Tileset>, Handle<Image>)>>,
    mut commands: Commands,
) -> Result {
    let theme = gallery.theme()?;
    let key = (theme.name.clone(), gallery.edition());
    if !made.contains_key(&key) {
        let tileset = Tileset::new(&theme, &mut gallery.art)?;
        let mut sheet = Picture::new(16 * SHEET_COLUMNS, 16 * (tileset.pictures.len() as i32 / SHEET_COLUMNS + 1));
        for (index, picture) in (0..).zip(&tileset.pictures) {
            sheet.draw(picture, index % SHEET_COLUMNS * 16, index / SHEET_COLUMNS * 16);
        }
        made.insert(key.clone(), (tileset.into(), images.add(&sheet)));
    }
    let (tileset, sheet) = &made[&key];

    let area = IVec2::new(terrain.grid().columns(), terrain.grid().rows()).as_uvec2();
    let size = TilemapSize::from(((framing.size() / 16.0).ceil().as_uvec2() + 1).min(area + 1));
    let tile_size = TilemapTileSize::new(16.0, 16.0);
    let has_water = terrain.surface() < terrain.height();
    for depth in TILE_DEPTHS.into_iter().filter(|&depth| depth != Depth::Water || has_water) {
        let map = commands.spawn((Name::new("Tilemap"), Dressing)).id();
        let mut storage = TileStorage::empty(size);
        for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
            let tile = TileBundle { position, tilemap_id: TilemapId(map), visible: TileVisible(false), ..default() };
            storage.set(&position, commands.spawn((tile, ChildOf(map))).id());
        }
        let texture = TilemapTexture::Single(sheet.clone());
        commands.entity(map).insert((
            TilemapBundle {
                size,
                storage,
                texture,
                tile_size,
                grid_size: tile_size.into(),
                anchor: TilemapAnchor::TopLeft,
                ..default()
            },
            Layer { depth, tileset: tileset.clone(), painted: None, showing: Vec::new() },
        ));
    }
    Ok(())
}

fn paint_tiles(
    mut layers: Query<(&mut Layer, &TileStorage, &mut Transform)>,
    mut tiles: Query<(&TilePos, &mut TileTextureIndex, &mut TileVisible)>,
    stand_ins: Query<&StandsIn>,
    framing: Single<&Framing>,
    (attempt, terrain, playhead, blend): (Res<Attempt>, Res<Terrain>, Res<Playhead>, Res<Blend>),
) {
    let corner = (framing.corner.blend(blend.0) / 16.0).floor().max(Vec2::ZERO);
    let first = Cell::new(corner.x as i32, corner.y as i32);
    let original = &attempt.level.areas[terrain.area() as usize];
    let wanted = Some((first, terrain.journal().bookmark(), stand_ins.count()));
    for (mut layer, storage, mut transform) in &mut layers {
        let Layer { depth, tileset, painted, showing } = &mut *layer;
        if std::mem::replace(painted, wanted) != wanted {
            transform.translation = in_world(corner * 16.0, z_of(*depth));
            showing.clear();
            for &entity in storage.iter().flatten() {
                let Ok((place, _, mut visible)) = tiles.get_mut(entity) else { continue };
                let cell = first.offset(place.x as i32, (storage.size.y - 1 - place.y) as i32);
                let is_replaced = *depth == Depth::Tiles && stand_ins.iter().any(|stand_in| stand_in.0 == cell);
                let look = TileLook::of(terrain.grid(), original, cell, *depth).filter(|_| !is_replaced);
                visible.set_if_neq(TileVisible(look.is_some()));
                showing.extend(look.map(|look| (entity, look)));
            }
        }
        for &(entity, look) in &*showing {
            if let Ok((_, mut index, _)) = tiles.get_mut(entity) {
                index.set_if_neq(TileTextureIndex(tileset.index(look, playhead.0)));
            }
        }
    }
}
