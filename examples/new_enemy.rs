//! An enemy from outside the crate: a charger, which gets angrier and faster each time that it meets a wall.
//!
//! Its one component is registered as state, and that is all it takes for it to rewind.

use super_plumber::prelude::*;
use super_plumber::sim::behaviours::{Rebounded, Walks};
use super_plumber::sim::enemies::{Enemy, Flattens, Stompable, stroller};
use super_plumber::sim::prelude::*;
use super_plumber::tools::Timeline;

fn charger_plugin(app: &mut App) {
    app.register_state::<Anger>().add_observer(spawn_chargers).add_observer(get_angrier);
    app.add_systems(Tick, charge.in_set(TickSet::Extra));
}

const MOST_ANGER: i32 = 4;

#[derive(Component, Debug, Clone, Copy, PartialEq, Hash)]
struct Anger(i32);

fn spawn_chargers(woke: On<Woke>, mut commands: Commands) {
    if matches!(&woke.object, Object::Custom { kind, .. } if kind == "charger") {
        let behaviours = (Enemy::worth(300), stroller(Hitbox::SQUAT), Stompable::Walker, Flattens);
        commands.spawn((woke.bundle(), behaviours, Anger(0), Look::new("goomba", "walk")));
    }
}

fn get_angrier(rebounded: On<Rebounded>, mut chargers: Query<&mut Anger>) {
    if let Ok(mut anger) = chargers.get_mut(rebounded.entity) {
        anger.0 = MOST_ANGER.min(anger.0 + 1);
    }
}

fn charge(mut chargers: Query<(&Anger, &mut Walks)>) {
    for (anger, mut walks) in &mut chargers {
        *walks = Walks::at(8 * (1 + anger.0));
    }
}

const LEVEL: &str = r#"(
    version: 1,
    name: "The Pen",
    areas: [(
        theme: "meadow",
        tiles: ["..X.....X..", "XXXXXXXXXXX"],
        objects: [Start(at: (0, 0)), Custom(at: (6, 0), kind: "charger"), Flagpole(at: (10, 0))],
    )],
)"#;

fn charger(game: &mut Simulation) -> (Anger, Position) {
    let world = game.world_mut();
    let (anger, position) = world.query::<(&Anger, &Position)>().single(world).expect("the level has one charger");
    (*anger, *position)
}

fn main() -> Result<(), LevelError> {
    let mut game = Simulation::with_plugins(Level::from_ron(LEVEL)?, Setup::default(), charger_plugin);
    let mut timeline = Timeline::new(&mut game, [Inputs::default(); 150]);
    let earlier = charger(&mut game);
    (0..300).for_each(|_| timeline.play(&mut game, Inputs::default()));
    let later = charger(&mut game);
    timeline.seek(&mut game, 150);
    println!("tick 150: {earlier:?}\ntick 450: {later:?}\nrewound:  {:?}", charger(&mut game));
    assert!(earlier.0 != later.0 && charger(&mut game) == earlier);
    Ok(())
}

#[test]
fn the_charger_rewinds() -> Result<(), LevelError> {
    main()
}
