//! Random play in every level. `scripts/soak` runs much more of it.

use std::sync::Arc;

use super_plumber::level::built_in_ids;
use super_plumber::tools::Timeline;

use crate::harness::*;

/// No pipe, bubble, defeat or celebration takes this long.
const LONGEST_SEQUENCE: u32 = 1_500;
const MOST_ENTITIES: usize = 250;

/// Checks after each tick that nobody is in a wall or kept out of play.
pub struct Warden {
    heroes: QueryState<(&'static Hero, &'static Position, Option<&'static Body>, Has<Scripted>)>,
    helpless: [u32; MAX_HEROES],
}

impl Warden {
    pub fn new(game: &mut Simulation) -> Self {
        Self { heroes: game.world_mut().query(), helpless: [0; _] }
    }

    pub fn inspect(&mut self, game: &Simulation) -> Result<(), String> {
        let (world, before) = (game.world(), std::mem::take(&mut self.helpless));
        let mut count = 0;
        for (hero, &position, body, is_scripted) in self.heroes.iter(world) {
            let player = usize::from(hero.player);
            count += 1;
            self.helpless[player] = if is_scripted { before[player] + 1 } else { 0 };
            if self.helpless[player] > LONGEST_SEQUENCE {
                return Err(format!("player {player} has been out of play for too long"));
            } else if body.is_some_and(|&body| !world.resource::<Terrain>().fits(body, position)) {
                return Err(format!("player {player} is in a wall at {position:?}"));
            }
        }
        if count == 0 { Err("there is no hero".into()) } else { Ok(()) }
    }
}

/// Plays one attempt, and says how many ticks it had.
fn attempt(game: &mut Simulation, levels: &[(Arc<Level>, Script)], seed: u64) -> Result<u64, String> {
    let mut dice = Dice(seed);
    let (level, solution) = &levels[seed as usize % levels.len()];
    let mut setup = Setup {
        rules: *dice.pick(&[RuleSet::Modern, RuleSet::Classic]),
        heroes: (0..=dice.roll(MAX_HEROES)).map(|_| *dice.pick(&[Power::Small, Power::Super, Power::Fire])).collect(),
        checkpoint: level.checkpoints().nth(dice.roll(3)),
        second_quest: dice.roll(4) == 0,
        seed,
        ..Setup::default()
    };
    // Chance alone seldom gets far, so some attempts follow the solution for a while, and the others join there.
    let lead = if dice.roll(2) == 0 { dice.roll(solution.ticks() as usize) } else { 0 };
    if lead > 0 {
        setup = Setup::default();
    }
    game.begin(level.clone(), setup);
    let bystanders =
        game.world().entities().count_spawned() as usize - game.world_mut().query::<&Id>().iter(game.world()).len();
    let (mut timeline, mut warden) =
        (Timeline::new(game, solution.iter().take(lead).map(Inputs::from)), Warden::new(game));
    let assist = *dice.pick(&[Buttons::empty(), Buttons::NO_DAMAGE]);
    let (mut inputs, mut ticks) = (Inputs::default(), 0);
    while ticks < 4_000 || (game.outcome() != Outcome::Playing && !game.world().resource::<Course>().is_over) {
        for held in &mut inputs.0 {
            *held = match dice.roll(4_000) {
                0..3 => Buttons::JOIN,
                3..6 => Buttons::QUIT,
                6..100 => Buttons::from_bits_truncate(dice.roll(64) as u16) | assist,
                100..300 => {
                    Buttons::RIGHT
                        | (Buttons::from_bits_truncate(dice.roll(64) as u16) - Buttons::LEFT - Buttons::DOWN)
                        | assist
                }
                _ => *held - Buttons::JOIN - Buttons::QUIT,
            };
        }
        timeline.play(game, inputs);
        ticks += 1;
        warden.inspect(game).map_err(|fault| format!("tick {}: {fault}", timeline.tick()))?;
        let entities = game.world().entities().count_spawned() as usize;
        if entities > bystanders + MOST_ENTITIES {
            return Err(format!("there are {entities} entities"));
        }
        if ticks < 4_000 && (game.world().resource::<Course>().is_over || dice.roll(500) == 0) {
            let (here, hash) = (timeline.tick(), game.hash());
            let back = here.saturating_sub(dice.roll(700));
            timeline.seek(game, back);
            timeline.seek(game, here);
            if game.hash() != hash {
                return Err(format!("ticks {back} to {here} play differently after a rewind"));
            }
            timeline.seek(game, back);
            warden.helpless = [0; _];
        }
    }
    Ok(ticks)
}

#[test]
fn random_parties_with_random_rewinds_never_panic_stick_or_pile_up() {
    let wanted: u64 = std::env::var("SOAK_TICKS").map_or(256_000, |ticks| ticks.parse().unwrap());
    let levels: Vec<_> =
        built_in_ids().into_iter().map(crate::tools::solution).map(|run| (run.level, run.inputs)).collect();
    let threads = 2;
    std::thread::scope(|scope| {
        for (thread, levels) in (0..threads).zip(std::iter::repeat(&levels)) {
            scope.spawn(move || {
                let mut game = Simulation::new(levels[0].0.clone(), Setup::default());
                let (mut ticks, mut seeds, mut counts, mut faults) = (0, (thread << 32).., Vec::new(), Vec::new());
                while ticks < wanted / threads {
                    let seed = seeds.next().unwrap();
                    ticks += attempt(&mut game, levels, seed).unwrap_or_else(|fault| {
                        faults.push(format!("attempt {seed}: {fault}"));
                        1
                    });
                    game.begin(levels[0].0.clone(), Setup::default());
                    counts.push(game.world().entities().count_spawned());
                }
                assert!(faults.is_empty(), "{faults:#?}");
                // Each system that is run by a command gets an entity when it is first used.
                assert!(counts[counts.len() - 1] <= counts[0] + 8, "entities are left behind");
                println!("{ticks} ticks in {} attempts", counts.len());
            });
        }
    });
}

#[test]
fn a_simulation_does_not_keep_a_list_of_all_that_it_ever_despawned() {
    let mut game = Simulation::new(Level::open("1-1").unwrap(), Setup::default());
    for _ in 0..100 {
        game.begin(Level::open("1-1").unwrap(), Setup::default());
        game.play([Buttons::empty(); 256]);
    }
    let listed = game.world().removed_components().iter().map(|(_, removals)| removals.len()).max();
    assert!(listed.is_some_and(|listed| listed < 20), "{listed:?}");
}
