//! Tiny levels, drawn in text and played through the real plugins.
#![allow(dead_code, unused_imports, reason = "each set of features uses a part of it")]

use std::ops::{Deref, DerefMut};

use bevy::ecs::component::Mutable;
use super_plumber::level::{Area, Grid};
pub use super_plumber::prelude::*;
pub use super_plumber::sim::course::{Countdown, Course, Tally};
pub use super_plumber::sim::prelude::*;
use super_plumber::view::{AfterTick, ViewPlugins};

/// Tiles as in a level file, and these objects: `@` start, `F` flagpole, `A` axe, `C` checkpoint, `g` goomba,
/// `k` koopa, `r` red koopa, `y` spiny, `G K R` with wings, `Z` boss.
pub fn area(drawing: &str) -> Area {
    let rows: Vec<&str> = drawing.split_whitespace().collect();
    let mut tiles = Grid::new(rows.iter().map(|row| row.len()).max().unwrap(), rows.len());
    let mut objects = Vec::new();
    for (row, symbols) in (0..).zip(rows) {
        for (column, symbol) in (0..).zip(symbols.chars()) {
            let (at, wings) = (Cell::new(column, row), symbol.is_uppercase());
            match symbol {
                '@' => objects.push(Object::Start { at }),
                'F' => objects.push(Object::Flagpole { at }),
                'A' => objects.push(Object::Axe { at }),
                'C' => objects.push(Object::Checkpoint { at }),
                'g' | 'G' => objects.push(Object::Goomba { at, wings }),
                'k' | 'K' => objects.push(Object::Koopa { at, wings }),
                'r' | 'R' => objects.push(Object::RedKoopa { at, wings }),
                'y' => objects.push(Object::Spiny { at, wings }),
                'Z' => objects.push(Object::Boss { at, attacks: Vec::new(), livery: Default::default() }),
                _ => tiles.set(at, Tile::from_symbol(symbol).unwrap()),
            }
        }
    }
    Area { name: "main".into(), theme: "meadow".into(), music: String::new(), water: None, tiles, objects }
}

pub fn level(drawing: &str) -> Level {
    Level {
        description: String::new(),
        name: "Test".into(),
        author: String::new(),
        time: 400,
        fierce: false,
        areas: vec![area(drawing)],
    }
}

pub fn level_with(drawing: &str, objects: &str) -> Level {
    let mut level = level(drawing);
    level.areas[0].objects.extend(ron::from_str::<Vec<Object>>(&format!("[{objects}]")).unwrap());
    level
}

pub fn setup(rules: RuleSet, power: Power) -> Setup {
    Setup { rules, heroes: vec![power], ..Setup::default() }
}

pub fn script(text: &str) -> Script {
    text.parse().unwrap()
}

/// A simulation, and every cue that it has given.
pub struct Game {
    simulation: Simulation,
    pub cues: Vec<Happening>,
}

pub fn small(drawing: &str) -> Game {
    Game::new(level(drawing), Setup::default())
}

pub fn big(drawing: &str) -> Game {
    Game::new(level(drawing), setup(RuleSet::Modern, Power::Super))
}

pub fn fiery(drawing: &str) -> Game {
    Game::new(level(drawing), setup(RuleSet::Modern, Power::Fire))
}

pub fn classic(drawing: &str, power: Power) -> Game {
    Game::new(level(drawing), setup(RuleSet::Classic, power))
}

impl Game {
    pub fn new(level: Level, setup: Setup) -> Self {
        Self { simulation: Simulation::new(level, setup), cues: Vec::new() }
    }

    /// Plays all of the inputs, even past the outcome.
    pub fn run(&mut self, inputs: &str) -> &mut Self {
        for buttons in script(inputs).iter() {
            self.step(buttons);
            let cues = self.simulation.world().resource::<Messages<Cue>>();
            self.cues.extend(cues.iter_current_update_messages().map(|cue| cue.0));
        }
        self
    }

    /// Repeats the inputs until something holds, and says how many times that took.
    #[track_caller]
    pub fn until(&mut self, inputs: &str, holds: impl Fn(&mut Self) -> bool) -> u32 {
        (1..3000).find(|_| holds(self.run(inputs))).expect("it never happened")
    }

    #[track_caller]
    pub fn until_cue(&mut self, inputs: &str, cue: Happening) -> u32 {
        let before = self.heard(cue);
        self.until(inputs, |game| game.heard(cue) > before)
    }

    pub fn heard(&self, cue: Happening) -> usize {
        self.cues.iter().filter(|heard| **heard == cue).count()
    }

    pub fn points(&self) -> Vec<u32> {
        self.cues
            .iter()
            .filter_map(|cue| if let Happening::Points(points) = cue { Some(*points) } else { None })
            .collect()
    }

    pub fn hero_entity(&mut self) -> Entity {
        self.world_mut().query_filtered::<Entity, With<Hero>>().single(self.world()).unwrap()
    }

    pub fn hero<C: Component + Copy>(&mut self) -> Option<C> {
        let hero = self.hero_entity();
        self.world().get(hero).copied()
    }

    pub fn give(&mut self, what: impl Bundle) -> &mut Self {
        let hero = self.hero_entity();
        self.world_mut().entity_mut(hero).insert(what);
        self
    }

    pub fn position(&mut self) -> Position {
        self.hero().unwrap()
    }

    /// Where everything in this pose is, from left to right.
    pub fn all(&mut self, sheet: &str, pose: &str) -> Vec<Position> {
        let mut things = self.world_mut().query::<(&Look, &Position)>();
        let matching = things.iter(self.world()).filter(|(look, _)| look.sheet == sheet && look.pose == pose);
        let mut places: Vec<Position> = matching.map(|(_, position)| *position).collect();
        places.sort_by_key(|place| place.x);
        places
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.world_mut().query::<&C>().iter(self.world()).count()
    }

    pub fn get<R: Resource + Copy>(&self) -> R {
        *self.world().resource::<R>()
    }

    pub fn get_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.world_mut().resource_mut::<R>()
    }

    pub fn tile(&self, column: i32, row: i32) -> Tile {
        self.world().resource::<Terrain>().get(Cell::new(column, row))
    }
}

impl Deref for Game {
    type Target = Simulation;
    fn deref(&self) -> &Simulation {
        &self.simulation
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Simulation {
        &mut self.simulation
    }
}

/// The simulation with the view's plugins on top, and no window.
pub struct Shown(pub App);

impl Shown {
    pub fn new(level: Level) -> Self {
        let mut app = App::new();
        app.add_plugins((super_plumber::sim::SimulationPlugins, ViewPlugins)).update();
        super_plumber::sim::begin(app.world_mut(), level.into(), Setup::default());
        Self(app)
    }

    pub fn run(&mut self, inputs: &str) -> &mut Self {
        script(inputs).iter().for_each(|buttons| _ = self.step(buttons));
        self.0.update();
        self
    }

    pub fn step(&mut self, buttons: Buttons) -> &mut Self {
        self.0.insert_resource(Inputs::from(buttons));
        self.0.world_mut().run_schedule(Tick);
        self.0.world_mut().run_schedule(AfterTick);
        self
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        let world = self.0.world_mut();
        world.query::<&C>().iter(world).cloned().collect()
    }
}

/// The same cases on every run.
pub fn cases(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1985);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Runs of random buttons that tend to go right.
pub fn random_inputs(runs: usize) -> impl proptest::strategy::Strategy<Value = Script> {
    use proptest::prelude::*;
    proptest::collection::vec((0u16..64, any::<bool>(), 1u32..30), 1..runs).prop_map(|runs| {
        let mut script = Script::default();
        for (bits, onward, ticks) in runs {
            let buttons = Buttons::from_bits_truncate(bits);
            script
                .hold(if onward { (buttons | Buttons::RIGHT) - Buttons::LEFT - Buttons::DOWN } else { buttons }, ticks);
        }
        script
    })
}

/// The same numbers on every run.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 = Id(self.0).mixed(1);
        (self.0 % sides as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, all: &'a [T]) -> &'a T {
        &all[self.roll(all.len())]
    }
}
