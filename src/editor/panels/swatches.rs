//! A small picture of each thing in the catalogue, in the theme that is shown.

use bevy::prelude::*;

use crate::art::{Art, Picture};
use crate::editor::Editing;
use crate::editor::catalogue::{Catalogue, Entry};
use crate::level::{Area, Cell, Cover, Grid, Half, Object, Prize, Tile};
use crate::sim::Look;
use crate::tools::edit::Brush;
use crate::ui::Painting;
use crate::view::render::{Scene, TextureCache};
use crate::view::scene::{TILE_DEPTHS, TileLook};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Swatches>().add_systems(Update, (paint, show).chain().in_set(Editing::Show));
}

/// The most pixels that one has each way.
const SIZE: i32 = 20;

/// The node shows the catalogue's entry with this index.
#[derive(Component)]
#[require(Painting)]
pub(super) struct Swatch(pub usize);

#[derive(Resource, Default)]
pub(super) struct Swatches {
    theme: String,
    /// One for each entry.
    pub pictures: Vec<Picture>,
}

/// A look's first frame. One that is missing is blank.
pub(super) fn still(look: Look, art: &mut Art) -> Picture {
    art.clip(look.sheet, look.pose, look.palette).map(|mut clip| clip.frames.swap_remove(0)).unwrap_or_default()
}

/// A copy of a picture that is at most `size` pixels each way.
pub(super) fn shrunk(picture: &Picture, size: i32) -> Picture {
    let longer = picture.width.max(picture.height).max(size);
    let from = |at: i32| (2 * at + 1) * longer / (2 * size);
    Picture::from_fn(picture.width * size / longer, picture.height * size / longer, |x, y| {
        picture.get(from(x), from(y))
    })
}

/// What is laid over a block to say what it holds, and that it is there at all if it is hidden.
pub(super) fn contents(cover: Cover, prize: Prize, art: &mut Art) -> Picture {
    let mut picture =
        if cover == Cover::Hidden { still(Look::new("editor", "hidden"), art) } else { Picture::new(16, 16) };
    let (sheet, pose) = match prize {
        Prize::Coin | Prize::Coins => ("ui", "coin"),
        Prize::Power => ("items", "mushroom"),
        Prize::Star => ("items", "star"),
        Prize::Life => ("items", "life"),
        Prize::Vine => ("tiles", "vine_top"),
    };
    let badge = shrunk(&still(Look::new(sheet, pose), art), 10).outlined([27, 18, 41, 255]);
    if prize == Prize::Coins {
        picture.draw(&badge, 0, 16 - badge.height);
    }
    picture.draw(&badge, 16 - badge.width, 16 - badge.height);
    picture
}

fn tiles(rows: &[&[Tile]], scene: &Scene) -> Picture {
    let mut tiles = Grid::new(rows[0].len() + 2, rows.len() + 2);
    let cells = || {
        (1..)
            .zip(rows)
            .flat_map(|(row, tiles)| (1..).zip(*tiles).map(move |(column, tile)| (Cell::new(column, row), *tile)))
    };
    cells().for_each(|(cell, tile)| tiles.set(cell, tile));
    let area = Area {
        name: String::new(),
        theme: String::new(),
        music: String::new(),
        water: None,
        tiles,
        objects: Vec::new(),
    };
    let mut picture = Picture::new(16 * rows[0].len() as i32, 16 * rows.len() as i32);
    for (cell, depth) in cells().flat_map(|(cell, _)| TILE_DEPTHS.map(|depth| (cell, depth))) {
        if let Some(look) = TileLook::of(&area.tiles, &area, cell, depth) {
            picture.draw(
                &scene.tileset.pictures[scene.tileset.index(look, 0) as usize],
                16 * (cell.column - 1),
                16 * (cell.row - 1),
            );
        }
    }
    picture
}

fn picture_of(entry: &Entry, scene: &Scene, art: &mut Art) -> Picture {
    use Half::*;
    let (mut picture, over) = match (&entry.brush, entry.look) {
        (Brush::Object(object), Some(look)) => {
            let has_wings = matches!(
                object,
                Object::Goomba { wings: true, .. }
                    | Object::Koopa { wings: true, .. }
                    | Object::RedKoopa { wings: true, .. }
                    | Object::FlyingKoopa { .. }
            );
            (still(look, art), has_wings.then(|| shrunk(&still(Look::new("wings", "flap"), art), 10)))
        }
        (&Brush::Tile(tile @ Tile::Holder(cover, prize)), _) => {
            (tiles(&[&[tile]], scene), Some(contents(cover, prize, art)))
        }
        (&Brush::Tile(tile), _) => (tiles(&[&[tile]], scene), None),
        (Brush::Pipe { narrow: true }, _) => (tiles(&[&[Tile::Mouth(Narrow)], &[Tile::Pipe(Narrow)]], scene), None),
        _ => (tiles(&[&[Tile::Mouth(Left), Tile::Mouth(Right)], &[Tile::Pipe(Left), Tile::Pipe(Right)]], scene), None),
    };
    over.inspect(|over| picture.draw(over, 0, 0));
    shrunk(&picture, SIZE)
}

fn paint(mut swatches: ResMut<Swatches>, mut textures: ResMut<TextureCache>, catalogue: Res<Catalogue>) {
    if let Some(scene) = textures.scene().filter(|scene| scene.theme.name != swatches.theme).cloned() {
        let pictures = catalogue.entries.iter().map(|entry| picture_of(entry, &scene, &mut textures.art)).collect();
        *swatches = Swatches { theme: scene.theme.name.clone(), pictures };
    }
}

fn show(mut nodes: Query<(Ref<Swatch>, &mut Painting)>, swatches: Res<Swatches>) {
    for (swatch, mut painting) in nodes.iter_mut().filter(|(swatch, _)| swatch.is_added() || swatches.is_changed()) {
        // On an even square, so that it lands on whole pixels.
        painting.0 = Picture::new(SIZE, SIZE);
        if let Some(picture) = swatches.pictures.get(swatch.0) {
            painting.0.draw(picture, (SIZE - picture.width) / 2, (SIZE - picture.height) / 2);
        }
    }
}
