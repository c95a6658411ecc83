//! Springs, ice, conveyors and the lifts that do not swing.

use crate::harness::*;

fn with(drawing: &str, objects: &str) -> Game {
    Game::new(level_with(drawing, objects), Setup::default())
}

fn shaft(top: &str, rows: usize) -> String {
    format!("{top} {}", ". ".repeat(rows))
}

fn lifts(game: &mut Game) -> Vec<Position> {
    let mut all: Vec<_> =
        game.world_mut().query_filtered::<&Position, With<Carrier>>().iter(game.world()).copied().collect();
    all.sort_by_key(|lift| (lift.x, lift.y));
    all
}

#[test]
fn a_spring_throws_low_or_with_jump_high() {
    let throw = |rules, inputs: &str| {
        let mut game = Game::new(level_with("@ . . #", "Spring(at: (0, 2))"), setup(rules, Power::Small));
        game.until(&inputs[..1], |game| game.hero::<Hero>().unwrap().spring.is_some());
        game.run(&inputs[1..]);
        (0..40).map(|_| game.run("-").status().y as i32).max().unwrap() / 16 - 1
    };
    assert_eq!([throw(RuleSet::Modern, "--*13"), throw(RuleSet::Modern, "AA*13")], [4, 11]);
    assert_eq!([throw(RuleSet::Classic, "AA*13"), throw(RuleSet::Classic, "--*8 A*5")], [4, 11]);
}

#[test]
fn a_spring_is_walked_through() {
    let mut game = with("@.... #####", "Spring(at: (2, 0))");
    assert!(game.run("R*70").status().x > 50.0 && game.heard(Happening::Spring) == 0);
}

#[test]
fn a_hero_slides_four_times_as_far_on_ice() {
    let slide = |floor: &str| {
        let mut game = small(&format!("@{} {}", ".".repeat(59), floor.repeat(60)));
        let from = game.run("R*120").status().x;
        game.run("-*300").status().x - from
    };
    assert_eq!((slide("I") / slide("#")).round(), 4.0);
}

#[test]
fn a_conveyor_carries_heroes_and_enemies_but_not_into_a_wall() {
    let mut game = small("@....X.....g.. )))))X((((((((");
    let goomba = game.all("goomba", "walk")[0];
    assert_eq!(game.run("-*21").status().x, 20.0);
    assert_eq!(game.all("goomba", "walk")[0].x, goomba.x - Px(30 * 256 + 128));
    assert_eq!(game.run("-*200").status().x, 66.0);
}

#[test]
fn a_falling_lift_moves_only_while_ridden_and_goes_back_when_left() {
    let mut game = with(&shaft(".@.... ...###", 8), "FallingLift(at: (0, 1))");
    let sunk = lifts(game.run("-*12"))[0].y;
    assert!(sunk > Px::new(28) && game.status().grounded);
    let left_at = lifts(game.run("AR*3"))[0].y;
    assert_eq!(lifts(game.run("AR*50 -*40"))[0].y, left_at);
    assert_eq!(lifts(game.run("-*90"))[0].y, Px::TILE);
}

#[test]
fn a_ferry_waits_to_be_boarded_takes_its_rider_all_the_way_and_returns_empty() {
    let mut game = with("@................... ##............######", "Ferry(at: (2, 1), to: (11, 1))");
    let home = lifts(&mut game);
    assert_eq!(lifts(game.run("-*99")), home);
    game.until("R", |game| lifts(game) != home);
    assert_eq!(lifts(game.run("-*200")), [home[0].offset(9 * 16, 0)]);
    assert_eq!(lifts(game.run("R*80 -*220")), home);
    assert_eq!(game.outcome(), Outcome::Playing);
}

#[test]
fn endless_lifts_keep_their_spacing_and_drop_a_rider_off_at_the_top() {
    let mut game = with(&shaft("... ... ... .@.", 11), "EndlessLift(at: (0, 4), up: true)");
    assert!(game.run("-*40").status().grounded);
    for _ in 0..400 {
        let before = game.position().y;
        let both = lifts(game.run("-"));
        assert_eq!(both[1].y - both[0].y, Px::new(128));
        assert!((game.position().y - before).abs() < Px::new(6), "the rider was taken round");
    }
}

#[test]
fn a_balance_pair_mirrors_snaps_for_1000_and_hangs_again() {
    let mut game = with(&shaft(". . . . .@......", 25), "BalanceLift(at: (0, 5), to: (5, 5), top: 0)");
    let home = lifts(&mut game);
    let tilted = lifts(game.run("-*40"));
    assert!(tilted[0].y > home[0].y + Px::new(10) && tilted[0].y + tilted[1].y == home[0].y * 2);
    game.until_cue("-", Happening::Snap);
    assert_eq!(game.points(), [1000]);
    assert!(lifts(game.run("-*60"))[1].y > home[1].y);
    game.until("-", |game| lifts(game) == home);
}

#[test]
fn fireworks_follow_the_last_digit_of_the_clock() {
    for (time, fireworks) in [(21, 1), (22, 0), (23, 3), (26, 6)] {
        let mut game = Game::new(Level { time, ..level("@F......... ###########") }, Setup::default());
        game.until("BR", |game| game.get::<Course>().is_over);
        assert_eq!(game.heard(Happening::Firework), fireworks);
        assert_eq!(game.status().score, 100 + 50 * time + 500 * fireworks as u32);
    }
}

#[test]
fn a_token_is_counted_by_its_place_in_the_list_and_changes_nothing_else() {
    let (mut bare, mut game) =
        (small("@...... #######"), with("@...... #######", "Token(at: (6, 0)), Token(at: (2, 0))"));
    assert_eq!(game.run("R*50").get::<super_plumber::sim::items::Tokens>().0, [false, true, false]);
    assert_eq!(
        Status { hash: String::new(), ..game.status() },
        Status { hash: String::new(), ..bare.run("R*50").status() }
    );
}
