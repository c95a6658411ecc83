//! The whole game on Bevy's `DefaultPlugins`, with no GPU: what it hands to the renderer.

use bevy::prelude::*;
use bevy::render::settings::WgpuSettings;
use bevy::render::{RenderApp, RenderPlugin};
use bevy_ecs_tilemap::prelude::{TilePos, TileStorage, TileTextureIndex, TileVisible, TilemapPlugin};
use super_plumber::app::{GamePlugins, Opening, Storage};
use super_plumber::progress::Journey;
use super_plumber::ui::Label;
use super_plumber::view::render::{Canvas, TextureCache};
use super_plumber::view::scene::TileLook;

use super::{Cell, Depth, Running, Screen, Setup, level};

fn open(opening: Opening) -> Running {
    let no_gpu = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let engine = DefaultPlugins.set(no_gpu).disable::<bevy::winit::WinitPlugin>().disable::<bevy::log::LogPlugin>();
    let engine = engine.disable::<bevy::gilrs::GilrsPlugin>().disable::<bevy::app::TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    app.add_plugins(engine).init_resource::<bevy::winit::WinitSettings>();
    // The tilemap plugin insists on a render app while it is being added.
    app.insert_sub_app(RenderApp, SubApp::new());
    app.add_plugins(TilemapPlugin).remove_sub_app(RenderApp);
    app.add_plugins(GamePlugins);
    let mut storage = Storage::default();
    storage.write("settings.ron", "(music: 0, effects: 0)").unwrap();
    app.insert_resource(opening).insert_resource(storage).finish();
    app.cleanup();
    let mut running = Running(app);
    running.frames(4);
    running
}

/// The pictures that the tilemaps show in a cell, by their indices in the tileset. The view is at the area's top left.
fn tiles_at(game: &mut Running, cell: Cell) -> Vec<u32> {
    let world = game.0.world_mut();
    let mut maps = world.query::<&TileStorage>();
    let tiles =
        maps.iter(world).filter_map(|map| map.get(&TilePos::new(cell.column as u32, map.size.y - 1 - cell.row as u32)));
    let visible = tiles.filter(|&tile| world.get::<TileVisible>(tile).unwrap().0);
    visible.map(|tile| world.get::<TileTextureIndex>(tile).unwrap().0).collect()
}

#[test]
fn tiles_are_drawn_where_they_are_and_follow_their_changes() {
    let level = level("..X.... ....... @..o..F #######");
    let block = TileLook::of(&level.areas[0].tiles, &level.areas[0], Cell::new(2, 0), Depth::Tiles).unwrap();
    let mut game = open(Opening::Play(Journey::through("", level.into(), Setup::default())));
    game.until(Screen::Play).frames(2);
    let block = game.0.world().resource::<TextureCache>().scene().unwrap().tileset.index(block, 0);
    assert_eq!(tiles_at(&mut game, Cell::new(2, 0)), [block]);
    assert_eq!(
        [(1, 0), (2, 1), (3, 2)].map(|(column, row)| tiles_at(&mut game, Cell::new(column, row)).len()),
        [0, 0, 1]
    );
    game.hold(KeyCode::ArrowRight, 50);
    assert_eq!((game.status().coins, tiles_at(&mut game, Cell::new(3, 2)).len()), (1, 0));
}

#[test]
fn every_label_of_the_menus_has_a_picture_and_a_place_of_its_own_on_the_canvas() {
    let mut game = open(Opening::Title);
    for choice in ["Options", "Assists", "Back", "Display and comfort", "Back", "Back", "Start", "Back", "My levels"] {
        let world = game.choose(choice).frames(3).0.world_mut();
        let canvas = Rect::from_corners(Vec2::ZERO, world.resource::<Canvas>().size);
        let mut labels = world.query::<(&Label, &ImageNode, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>();
        let mut places: Vec<Rect> = Vec::new();
        for (label, image, node, place, _) in labels.iter(world).filter(|it| it.4.get() && !it.0.text.is_empty()) {
            let picture = world.resource::<Assets<Image>>().get(&image.image).unwrap();
            let place = Rect::from_center_size(place.translation, node.size());
            assert!(picture.width() > 1 && place.width() >= picture.width() as f32, "{choice}: {}", label.text);
            assert_eq!(canvas.union(place), canvas, "{choice}: {}", label.text);
            assert!(places.iter().all(|other| other.intersect(place).is_empty()), "{choice}: {}", label.text);
            places.push(place);
        }
        assert!(places.len() > 3, "{choice}");
    }
}
