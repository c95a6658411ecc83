use proptest::prelude::*;

use crate::harness::*;

#[test]
fn a_standing_jump_clears_four_tiles_and_a_running_one_five() {
    let wall = |height: usize| format!("{}@..........#.\n#############", "...........#.\n".repeat(height - 1));
    let clears = |height, inputs| small(&wall(height)).run(inputs).status().x > 170.0;
    assert!(clears(4, "R*150 AR*60 R*30"));
    assert!(!clears(5, "R*150 AR*60 R*30"));
    assert!(clears(5, "BR*60 ABR*60"));
    assert!(!clears(6, "BR*60 ABR*60"));
}

#[test]
fn a_platform_is_passed_from_below_and_stood_on() {
    let status = small("=== ... .@. ###").run("A*60").status();
    assert_eq!((status.y.ceil(), status.grounded), (64.0, true));
}

#[test]
fn a_head_slips_round_a_corner() {
    let mut game = small(".#. ... @.. ###");
    game.until("R", |game| game.position().x > Px::new(12));
    game.give(Velocity::default()).run("A*25");
    assert_eq!(game.heard(Happening::Thud), 0);
    assert!(game.status().y > 70.0);
}

#[test]
fn a_running_hero_crosses_a_gap_of_one_tile() {
    assert!(small("@............. #########.####").run("BR*100").status().x > 180.0);
}

#[test]
fn nobody_gets_onto_the_roof() {
    assert!(small(&format!("..#### @.#### {}", "###### ".repeat(13))).run("AR*70 R*30").status().x < 20.0);
}

#[test]
fn a_lift_carries_its_rider_and_leaves_coins_alone() {
    let mut game =
        Game::new(level_with(".@........ .....o.... ..........", "Lift(at: (0, 1), to: (6, 1))"), Setup::default());
    game.run("-*155");
    assert_eq!((game.status().x.round(), game.status().grounded), (112.0, true));
    assert_eq!(game.tile(5, 1), Tile::Coin);
}

#[test]
fn a_lift_takes_its_rider_down_and_up_without_a_fall() {
    let mut game =
        Game::new(level_with(&format!(".@. {}", "... ".repeat(9)), "Lift(at: (0, 1), to: (0, 8))"), Setup::default());
    game.run("-*20");
    let heights: Vec<_> = (0..400)
        .map(|_| game.run("-").status())
        .inspect(|status| assert!(status.grounded))
        .map(|status| status.y as i32)
        .collect();
    assert_eq!((heights.iter().min(), heights.iter().max()), (Some(&32), Some(&144)));
}

#[test]
fn a_hero_between_a_lift_and_a_wall_is_never_trapped() {
    let mut game =
        Game::new(level_with("....# ...@# ....# ....# #####", "Lift(at: (1, 2), to: (0, 2))"), Setup::default());
    assert!(game.run("R*200 L*200").status().x < 1.0);
}

fn random_level() -> impl Strategy<Value = Level> {
    let tile = proptest::sample::select("..........##XB?P1=oSI()VW".chars().collect::<Vec<_>>());
    let lift = (0..12, 0..9, 0..12, 0..9).prop_flat_map(|(a, b, c, d)| {
        let (at, to) = (format!("at: ({a}, {b})"), format!("to: ({c}, {d})"));
        let kinds =
            [format!("Lift({at}, {to}),"), format!("Ferry({at}, {to}),"), format!("BalanceLift({at}, {to}, top: -2),")];
        let more = ["FallingLift", "EndlessLift", "Spring"].map(|kind| format!("{kind}({at}),"));
        proptest::sample::select([kinds, more].concat())
    });
    let water = proptest::option::weighted(0.3, 0..9);
    (proptest::collection::vec(tile, 14 * 9), proptest::collection::vec(lift, 0..4), water).prop_map(
        |(mut tiles, lifts, water)| {
            tiles[14 * 4 + 6] = '@';
            let rows: Vec<String> = tiles.chunks(14).map(|row| row.iter().collect()).collect();
            let mut level = level_with(&format!("{} ##############", rows.join(" ")), &lifts.concat());
            level.areas[0].water = water;
            level
        },
    )
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn random_play_on_random_terrain_never_leaves_the_hero_in_or_through_a_wall(
        level in random_level(),
        inputs in random_inputs(60),
        power in proptest::sample::select(vec![Power::Small, Power::Super, Power::Fire]),
        rules in proptest::sample::select(vec![RuleSet::Modern, RuleSet::Classic]),
    ) {
        let mut game = Game::new(level, setup(rules, power));
        let hero = game.hero_entity();
        let mut before = game.position();
        for buttons in inputs.iter() {
            game.step(buttons);
            let (body, at) = (*game.world().get::<Body>(hero).unwrap(), *game.world().get::<Position>(hero).unwrap());
            prop_assert!(game.world().resource::<Terrain>().fits(body, at), "in a wall at {at:?}");
            // Clear at both ends of a move shorter than a tile, it cannot have passed through one.
            prop_assert!((at.x - before.x).abs() < Px::new(12) && (at.y - before.y).abs() <= Px::new(12));
            before = at;
        }
    }
}
