//! The smallest use of the input and clock plugins: a ball that the direction keys move, diagonally when two are held.

use bevy::prelude::*;
use super_plumber::app::clock::{ClockPlugin, Step};
use super_plumber::app::input::{Controller, InputPlugin};

const PIXELS_PER_TICK: f32 = 5.0;

#[derive(Component)]
struct Ball;

fn main() -> AppExit {
    App::new()
        .add_plugins((DefaultPlugins, InputPlugin, ClockPlugin))
        .add_systems(Startup, set_up)
        .add_systems(Step, roll)
        .run()
}

fn set_up(mut meshes: ResMut<Assets<Mesh>>, mut materials: ResMut<Assets<ColorMaterial>>, mut commands: Commands) {
    commands.spawn(Camera2d);
    commands.spawn((Ball, Mesh2d(meshes.add(Circle::new(24.0))), MeshMaterial2d(materials.add(Color::WHITE))));
}

/// Runs 60 times a second on any display, whether or not a key is down.
fn roll(mut controller: Single<&mut Controller>, mut ball: Single<&mut Transform, With<Ball>>) {
    let (right, down) = controller.take().axes();
    ball.translation += Vec3::new(right as f32, -down as f32, 0.0).normalize_or_zero() * PIXELS_PER_TICK;
}
