//! More than one hero.

use std::sync::Arc;

use proptest::prelude::*;
use super_plumber::level::{Area, built_in_ids};

use crate::harness::*;

/// A party, and all the inputs that it has been given.
struct Party {
    game: Game,
    log: Vec<Inputs>,
}

impl Party {
    fn new(level: Level, heroes: &[Power]) -> Self {
        Self { game: Game::new(level, Setup { heroes: heroes.to_vec(), ..Setup::default() }), log: Vec::new() }
    }

    fn pair(drawing: &str) -> Self {
        Self::new(level(drawing), &[Power::Small; 2])
    }

    /// Each player's inputs, with a comma between them.
    fn run(&mut self, inputs: &str) -> &mut Self {
        for inputs in Script::together(&inputs.split(',').map(script).collect::<Vec<_>>()) {
            self.log.push(inputs);
            self.game.step(inputs);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, inputs: &str, holds: impl Fn(&mut Self) -> bool) -> &mut Self {
        assert!((0..3000).any(|_| holds(self.run(inputs))), "it never happened");
        self
    }

    fn of<C: Component + Copy>(&mut self, player: u8) -> Option<C> {
        let world = self.game.world_mut();
        world.query::<(&Hero, Option<&C>)>().iter(world).find(|(hero, _)| hero.player == player)?.1.copied()
    }

    fn at(&mut self, player: u8) -> Position {
        self.of(player).unwrap()
    }

    fn is_free(&mut self, player: u8) -> bool {
        self.of::<Hero>(player).is_some() && self.of::<Scripted>(player).is_none()
    }
}

fn plain(columns: usize) -> String {
    format!("{}@{}F {}", ".".repeat(3), ".".repeat(columns - 5), "#".repeat(columns))
}

#[test]
fn two_heroes_and_four_finish_through_a_death_a_return_and_a_pipe_and_the_replay_verifies() {
    for count in [2, 4] {
        let mut level = level_with("......@.... ...###<>###", "Pipe(at: (6, 1), area: \"end\", to: (1, 1))");
        let end = area(".......F......... #<>############## #[]##############");
        level.areas.push(Area { name: "end".into(), ..end });
        let mut party = Party::new(level.clone(), &[Power::Small; 4][..count]);

        party.until("-,L", |party| party.of::<Dying>(1).is_some());
        party.until("-", |party| party.of::<Bubbled>(1).is_some()).until("-", |party| party.is_free(1));
        assert_eq!((party.at(1), party.game.status().lives), (party.at(if count == 2 { 0 } else { 3 }), 3));

        party.until("-,R*6 -*20", |party| party.at(1).x >= Px::new(108));
        party.until("-,D", |party| party.game.world().resource::<Terrain>().area() == 1).run("-*60");
        assert!((0..count as u8).all(|player| party.is_free(player) && party.at(player).cell().row == 0));
        party.until("-,R", |party| party.game.outcome() == Outcome::Finished);

        let setup = Setup { heroes: vec![Power::Small; count], ..Setup::default() };
        let replay = Replay::of_party("", level.into(), setup, party.log.clone(), party.game.status());
        assert_eq!(Replay::from_ron(&replay.to_ron()).unwrap().verify(), Ok(()));
        party.until("-", |party| party.game.get::<Course>().is_over);
        assert!((0..count as u8).all(|player| party.at(player).cell().column > 7), "the goal takes everyone");
    }
}

#[test]
fn a_life_is_lost_only_when_all_are_down_and_then_only_one() {
    let mut party = Party::pair("....@.F ..###.#");
    party.until("-,L", |party| party.of::<Dying>(1).is_some());
    assert_eq!((party.game.outcome(), party.game.status().lives), (Outcome::Playing, 3));
    party.until("L", |party| party.game.get::<Course>().is_over);
    assert_eq!((party.game.outcome(), party.game.status().lives), (Outcome::Died, 2));
}

#[test]
fn the_view_keeps_both_until_it_cannot_and_then_the_one_behind_floats_back_with_its_powers() {
    let mut party = Party::new(level(&plain(200)), &[Power::Small, Power::Fire]);
    party.until("R", |party| party.at(0).x - party.at(1).x > Px::new(280));
    let (scroll, behind) = (party.game.get::<Scroll>(), party.at(1));
    assert!(scroll.shows(behind) && party.is_free(1));
    party.until("R", |party| party.of::<Bubbled>(1).is_some()).until("BR", |party| party.is_free(1));
    assert!(party.at(1) == party.at(0) && party.of::<FireMario>(1).is_some());
}

#[test]
fn a_player_joins_in_a_bubble_and_the_last_in_play_cannot_leave() {
    let mut party = Party::new(level(&plain(40)), &[Power::Small]);
    assert!(party.run("-,-,J").of::<Bubbled>(2).is_some());
    assert!(party.run("Q*5").is_free(0));
    party.until("Q", |party| party.of::<Hero>(0).is_none());
    assert!(party.run("-,-,QR*30").is_free(2));
}

#[test]
fn a_hero_bounces_off_another_and_hurts_nobody() {
    let mut party = Party::pair(&plain(30));
    party.until("-,R", |party| party.at(1).x >= party.at(0).x - Px::new(8)).run("-*40");
    party.run("-,A*20").until("-", |party| party.of::<Velocity>(1).unwrap().y > Px::new(1));
    party.until("-", |party| party.of::<Velocity>(1).unwrap().y < Px::ZERO);
    assert!(party.at(1).y < party.at(0).y - Px::new(6) && party.is_free(0));
}

#[test]
fn a_block_gives_a_power_up_for_each_hero_and_nobody_gets_two_or_stops_the_world() {
    let drawing = "X.......X X...P...X X.......X X.......X X...@...X #########";
    let mut party = Party::new(level(drawing), &[Power::Small, Power::Small, Power::Small, Power::Super]);
    party.run("A*20 -*10");
    assert_eq!((party.game.all("items", "mushroom").len(), party.game.all("items", "flower").len()), (3, 1));
    party.run("-*300").run("L*90 R*200,L*90 R*200,L*90 R*200,L*90 R*200");
    let powers =
        [0, 1, 2, 3].map(|player| (party.of::<SuperMario>(player).is_some(), party.of::<FireMario>(player).is_some()));
    assert_eq!(powers, [(true, false), (true, false), (true, false), (true, true)]);
    assert_eq!(party.game.get::<Clock>().now, party.game.status().tick);
}

#[test]
fn a_hidden_block_that_appears_around_another_hero_sets_that_one_free() {
    for (roof, is_bubbled) in [('.', false), ('X', true)] {
        let mut party = Party::pair(&format!(".{roof}. .1. ... .@. ###"));
        party.until("A", |party| {
            let world = party.game.world_mut();
            let is_hidden = world.resource::<Terrain>().get(Cell::new(1, 1)) != Tile::Spent;
            for (_, mut position) in world
                .query::<(&Hero, &mut Position)>()
                .iter_mut(world)
                .filter(|(hero, _)| hero.player == 1 && is_hidden)
            {
                *position = Position::standing_in(Cell::new(1, 1)).offset(0, -2);
            }
            !is_hidden
        });
        assert_eq!((party.of::<Bubbled>(1).is_some(), party.at(1).y == Px::TILE), (is_bubbled, !is_bubbled));
    }
}

#[test]
fn assists_spare_lives_time_and_skin_only_while_they_are_held() {
    assert_eq!(small("@.F ..#").run("E*200").status().lives, 3);
    let mut game = small("@..g....F #########");
    assert_eq!((game.run("TN*240").get::<Countdown>().units, game.outcome()), (400, Outcome::Playing));
    game.until("-", |game| game.outcome() == Outcome::Died);
    assert!(game.get::<Countdown>().units < 400);
}

#[test]
fn the_other_rules_take_over_at_once() {
    let mut game = classic(&plain(200), Power::Small);
    assert!(game.run("BR*200 L*400").status().x > 200.0, "the view does not scroll back");
    assert_eq!(game.run("OL*400").status().x, -2.0);
}

fn players() -> impl Strategy<Value = Vec<Script>> {
    let player = (random_inputs(90), prop::collection::vec((0usize..1400, any::<bool>()), 0..8));
    let with_comings_and_goings = player.prop_map(|(script, changes)| {
        let mut ticks: Vec<Buttons> = script.iter().collect();
        for (tick, joins) in changes {
            ticks.get_mut(tick).into_iter().for_each(|held| *held |= if joins { Buttons::JOIN } else { Buttons::QUIT });
        }
        ticks.into_iter().collect()
    });
    prop::collection::vec(with_comings_and_goings, 4)
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn four_random_players_who_join_and_leave_are_never_trapped_and_can_be_rewound(
        id in prop::sample::select(built_in_ids()),
        starters in 1..=4usize,
        rules in prop::sample::select(vec![RuleSet::Modern, RuleSet::Classic]),
        scripts in players(),
    ) {
        let heroes = [Power::Small, Power::Fire, Power::Super, Power::Small][..starters].to_vec();
        let (level, setup) = (Arc::new(Level::open(id).unwrap()), Setup { rules, heroes, ..Setup::default() });
        let mut game = Simulation::new(level.clone(), setup.clone());
        let mut warden = super::soak::Warden::new(&mut game);
        let mut timeline = super_plumber::tools::Timeline::new(&mut game, []);
        for inputs in Script::together(&scripts).chain([Inputs::default(); 1600]) {
            timeline.play(&mut game, inputs);
            prop_assert_eq!(warden.inspect(&game), Ok(()));
            if game.world().resource::<Course>().is_over {
                break;
            }
        }
        let (end, last) = (game.status(), timeline.tick());
        timeline.seek(&mut game, last / 3);
        timeline.seek(&mut game, last);
        prop_assert_eq!(game.status(), end);
        let replay = Replay::record_party(id, level, setup, &scripts);
        prop_assert_eq!(Replay::from_ron(&replay.to_ron()).unwrap().verify(), Ok(()));
    }
}
