//! The enemies of the later worlds.

use super::enemies::{drop_on, stomp};
use crate::harness::*;

/// A floor of 60 columns in row 13, with the hero in column 12.
fn field(objects: &str) -> Level {
    level_with(&format!("{}............@ {}", ". ".repeat(12), format!("{} ", "#".repeat(60)).repeat(2)), objects)
}

/// The hero cannot be hurt.
fn watching(level: Level) -> Game {
    let mut game = Game::new(level, Setup::default());
    game.give(Protected { until: u32::MAX });
    game
}

#[test]
fn fire_does_nothing_to_a_beetle_and_a_stomp_makes_it_a_shell() {
    let mut game = Game::new(field("Beetle(at: (20, 12))"), setup(RuleSet::Modern, Power::Fire));
    game.until_cue("B -*3", Happening::Burst);
    stomp(&mut game, "beetle", "walk");
    assert_eq!(game.all("beetle", "shell").len(), 1);
}

#[test]
fn the_second_quest_has_quicker_beetles_for_goombas() {
    let mut game = Game::new(field("Goomba(at: (20, 12))"), Setup { second_quest: true, ..Setup::default() });
    let from = game.all("beetle", "walk")[0];
    assert_eq!(game.run("-*40").all("beetle", "walk"), [from.offset(-30, 0)]);
    assert!(game.all("goomba", "walk").is_empty());
}

#[test]
fn a_flying_koopa_goes_out_and_back_and_walks_once_stomped() {
    let mut game = watching(field("FlyingKoopa(at: (16, 8), to: (22, 8))"));
    let columns: Vec<_> = (0..4).map(|_| game.run("-*78").all("koopa", "walk")[0].cell().column).collect();
    assert_eq!(columns, [19, 22, 19, 16]);
    stomp(&mut game, "koopa", "walk");
    assert_eq!((game.run("-*60").all("koopa", "walk")[0].cell().row, game.count::<Winged>()), (12, 0));
}

#[test]
fn a_hammer_thrower_throws_threes_and_more_often_when_fierce() {
    let thrown =
        |fierce| watching(Level { fierce, ..field("HammerBro(at: (20, 12))") }).run("-*500").heard(Happening::Hammer);
    assert_eq!((thrown(false), thrown(true)), (6, 9));
    assert_eq!(Game::new(field("HammerBro(at: (17, 12))"), Setup::default()).run("-*400").outcome(), Outcome::Died);
}

#[test]
fn a_hammer_thrower_jumps_between_floors_without_leaving_them() {
    let mut level = field("HammerBro(at: (20, 12))");
    (19..22).for_each(|column| level.areas[0].tiles.set(Cell::new(column, 9), Tile::Brick));
    let mut game = watching(level);
    let mut floors = std::collections::BTreeSet::new();
    for _ in 0..1500 {
        let mut bros = game.run("-").world_mut().query_filtered::<(&Position, &Contacts), Without<Hero>>();
        let (place, contacts) = bros.single(game.world()).unwrap();
        floors.extend(contacts.floor.then_some(place.cell().row));
    }
    assert_eq!(Vec::from_iter(floors), [8, 12]);
}

#[test]
fn a_block_from_below_beats_a_hammer_thrower_for_1000() {
    let mut game = Game::new(level_with("... BBB ... .@. ###", "HammerBro(at: (1, 0))"), Setup::default());
    assert_eq!(game.run("A*12").points(), [1000]);
}

#[test]
fn lakitu_keeps_up_lays_at_most_four_and_leaves_at_the_end_of_his_stretch() {
    let mut game = watching(field("Lakitu(at: (5, 3), until: 45)"));
    let lakitu = |game: &mut Game| [game.all("lakitu", "fly"), game.all("lakitu", "throw")].concat();
    let most = (0..60).map(|_| game.run("-*20").all("spiny", "walk").len()).max();
    assert_eq!(most, Some(4));
    assert!((lakitu(game.run("BR*180"))[0].x - game.position().x).abs() < Px::tiles(8));
    assert!(lakitu(game.run("BR*120 -*300")).is_empty());
}

#[test]
fn a_stomped_lakitu_pays_800_and_is_back_in_15_seconds() {
    let mut game = watching(field("Lakitu(at: (5, 6), until: 45)"));
    game.run("-*90");
    stomp(&mut game, "lakitu", "fly");
    assert_eq!(game.points(), [800]);
    assert_eq!(game.until("-*60", |game| !game.all("lakitu", "fly").is_empty()), 15);
}

#[test]
fn eggs_that_fall_into_a_pit_are_removed_and_lakitu_carries_on() {
    let mut game = watching(level_with(
        &format!("{}............@.............. ............#", ". ".repeat(13)),
        "Lakitu(at: (5, 3), until: 25)",
    ));
    assert!(game.run("-*1500").heard(Happening::Egg) > 8);
}

#[test]
fn fish_leap_only_at_a_hero_in_their_stretch_and_three_at_a_time() {
    assert_eq!(watching(field("LeapingFish(at: (14, 0), until: 30)")).run("-*300").heard(Happening::Leap), 0);
    let mut game = watching(field("LeapingFish(at: (5, 0), until: 30)"));
    assert_eq!((0..100).map(|_| game.run("-*9").all("fish", "leap").len()).max(), Some(3));
    assert!(game.heard(Happening::Leap) > 8);
}

#[test]
fn bullets_come_from_beyond_the_view_one_at_a_time() {
    let mut game = watching(field("Bullets(at: (5, 0), until: 30)"));
    game.until_cue("-", Happening::Cannon);
    assert!(!game.get::<Scroll>().spans(game.all("bullet", "fly")[0], Px::HALF_TILE));
    assert_eq!((0..100).map(|_| game.run("-*9").all("bullet", "fly").len()).max(), Some(1));
    assert_eq!(game.heard(Happening::Cannon), 3);
}

#[test]
fn a_podoboo_leaps_its_height_and_cannot_be_stomped() {
    let mut game = Game::new(field("Podoboo(at: (20, 13), height: 6)"), Setup::default());
    let heights: Vec<_> = (0..700).map(|_| game.run("-").all("fire", "podoboo")[0].y.whole()).collect();
    assert_eq!((heights.iter().min().unwrap() / 16, heights.iter().max()), (8, Some(&228)));
    game.until("-", |game| game.all("fire", "podoboo")[0].cell().row == 8);
    let blob = game.all("fire", "podoboo")[0];
    assert_eq!(drop_on(&mut game, blob, 0).run("-*9").outcome(), Outcome::Died);
}

#[test]
fn a_boss_takes_his_attacks_in_turn() {
    use Happening::*;
    let mut game = watching(field("Boss(at: (22, 12), attacks: [Quake, Hammers, Rocks, Charge, Egg, Flame])"));
    let mut attacks: Vec<_> = game.run("-*1300").cues.clone();
    attacks.retain(|cue| [Quake, Hammer, Crack, Charge, Egg, Flame].contains(cue));
    attacks.dedup();
    assert_eq!(attacks[..6], [Quake, Hammer, Crack, Charge, Egg, Flame]);
}

#[test]
fn each_attack_can_kill() {
    for attack in ["Flame", "Hammers", "Quake", "Rocks", "Charge", "Egg"] {
        let column = if attack == "Charge" { 16 } else { 19 };
        let mut game = Game::new(field(&format!("Boss(at: ({column}, 12), attacks: [{attack}])")), Setup::default());
        assert_eq!(game.run("-*1500").outcome(), Outcome::Died, "{attack}");
    }
}

fn arena() -> Level {
    let mut level = field("Tyrant(at: (20, 12)), Axe(at: (30, 12))");
    (0..13).for_each(|row| level.areas[0].tiles.set(Cell::new(27, row), Tile::Gate));
    level
}

fn stunned(game: &mut Game) -> Option<Position> {
    game.all("tyrant", "stunned").pop()
}

#[test]
fn three_stomps_on_the_overheated_tyrant_open_the_gate() {
    let mut game = watching(arena());
    for _ in 0..3 {
        assert_eq!(game.tile(27, 12), Tile::Gate);
        game.until("-", |game| stunned(game).is_some());
        let top = stunned(&mut game).unwrap().offset(0, -14);
        drop_on(&mut game, top, 0).run("-*70");
    }
    assert_eq!((game.points(), game.tile(27, 12), game.count::<Boss>()), (vec![5000; 3], Tile::Air, 0));
}

#[test]
fn the_tyrant_recovers_if_he_is_not_stomped_and_no_star_beats_him() {
    let mut game = watching(arena());
    game.until_cue("-", Happening::Stun);
    game.until_cue("-", Happening::Flame);
    let tyrant = *game.world_mut().query_filtered::<&Position, With<Boss>>().single(game.world()).unwrap();
    game.give((tyrant, Starman { until: u32::MAX })).run("-*30");
    assert_eq!(game.world_mut().query::<&BossHealth>().single(game.world()).unwrap().hearts, 3);
}

#[test]
fn five_fireballs_overheat_the_tyrant_early() {
    let mut game = watching(arena());
    game.give((SuperMario, FireMario));
    assert!(game.until_cue("B -*9", Happening::Stun) < 20);
    assert!(game.heard(Happening::BossHit) >= 5);
}
