//! A power-up from outside the crate: a feather, which lets a hero glide while jump is held, until the next hit.
//!
//! `docs/extending.md` goes through it. `cargo run --example new_power_up -- edit` puts it in the editor.

use super_plumber::prelude::*;
use super_plumber::sim::prelude::*;

fn feather_plugin(app: &mut App) {
    app.register_state::<Feather>().register_state::<Glides>();
    app.add_observer(spawn_feathers).add_observer(take_feathers).add_observer(lose_feathers);
    app.add_systems(Tick, glide.in_set(TickSet::Extra));
}

/// The item.
#[derive(Component, Clone, Copy, Hash)]
struct Feather;

/// The hero has taken one.
#[derive(Component, Clone, Copy, Hash)]
struct Glides;

const SINKING_SPEED: Px = Px(128);

fn spawn_feathers(woke: On<Woke>, mut commands: Commands) {
    if matches!(&woke.object, Object::Custom { kind, .. } if kind == "feather") {
        commands.spawn((woke.bundle(), Feather, Hitbox::SQUARE.is(Kinds::PRIZE), Look::new("wings", "flap")));
    }
}

fn take_feathers(touch: On<Touch, Hero>, feathers: Query<&Position, With<Feather>>, mut commands: Commands) {
    if let Ok(&position) = feathers.get(touch.other) {
        commands.entity(touch.other).despawn();
        commands.entity(touch.entity).insert(Glides);
        commands.cue(Happening::Grow, position);
    }
}

fn lose_feathers(harm: On<Harm>, mut commands: Commands) {
    commands.entity(harm.entity).remove::<Glides>();
}

fn glide(mut heroes: Query<(&Hero, &mut Velocity), (With<Glides>, Without<Scripted>)>) {
    for (_, mut velocity) in heroes.iter_mut().filter(|(hero, _)| hero.held.contains(Buttons::JUMP)) {
        velocity.y = velocity.y.min(SINKING_SPEED);
    }
}

const LEVEL: &str = r#"(
    version: 2,
    name: "The Gulf",
    areas: [(
        theme: "meadow",
        tiles: [".....................", "XXXXX...........XXXXX"],
        objects: [Start(at: (0, 0)), Custom(at: (2, 0), kind: "feather"), Flagpole(at: (17, 0))],
    )],
)"#;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let level = Level::from_ron(LEVEL)?;
    #[cfg(all(feature = "window", feature = "editor"))]
    if std::env::args().any(|argument| argument == "edit") {
        use super_plumber::app::editor::AddCustom;
        use super_plumber::app::{Opening, launch_with};

        let in_the_editor = |app: &mut App| _ = app.add_custom(&["feather"], feather_plugin);
        return Ok(launch_with(Opening::Edit(Some(level), None), in_the_editor)?);
    }
    let leap: Script = "R*66 AR*300".parse()?;
    let without = Simulation::new(level.clone(), Setup::default()).play(leap.iter());
    let with = Simulation::with_plugins(level, Setup::default(), feather_plugin).play(leap.iter());
    println!("without the feather: {without:?}\nwith it: {with:?}");
    assert_eq!((without, with), (Outcome::Died, Outcome::Finished));
    Ok(())
}

#[test]
fn the_feather_crosses_the_gulf() -> Result<(), Box<dyn std::error::Error>> {
    main()
}
