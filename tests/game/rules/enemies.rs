use super_plumber::sim::enemies::Enemy;

use crate::harness::*;

/// Puts the hero just above a place, falling.
pub fn drop_on(game: &mut Game, target: Position, right: i32) -> &mut Game {
    game.give((target.offset(right, -22), Velocity::vertical(Px::new(4)), Contacts::default()))
}

pub fn stomp(game: &mut Game, sheet: &str, pose: &str) {
    let target = game.all(sheet, pose)[0];
    drop_on(game, target, -2).until_cue("-", Happening::Stomp);
}

#[test]
fn a_goomba_kills_a_small_hero_from_the_side() {
    let status = small("@..g ####").run("-*100").status();
    assert_eq!((status.outcome, status.lives), (Outcome::Died, 2));
}

#[test]
fn a_stomp_flattens_a_goomba_and_then_it_is_gone() {
    let mut game = small("@.....g. ########");
    stomp(&mut game, "goomba", "walk");
    assert_eq!((game.all("goomba", "flat").len(), game.points()), (1, vec![100]));
    assert_eq!(game.until("-", |game| game.all("goomba", "flat").is_empty()), 42);
}

#[test]
fn landing_on_an_edge_or_on_two_at_once_only_stomps() {
    for right in -9..=24 {
        let mut game = small("@.....gg... ###########");
        let first = game.all("goomba", "walk")[0];
        drop_on(&mut game, first, right).run("-*14");
        assert_eq!(game.outcome(), Outcome::Playing, "{right} px to the right");
        assert!(game.heard(Happening::Stomp) > 0);
    }
}

#[test]
fn stomps_without_landing_climb_the_chain_to_extra_lives() {
    let mut game = small(&format!("@..{} {}", "g.".repeat(11), "#".repeat(25)));
    (0..11).for_each(|_| stomp(&mut game, "goomba", "walk"));
    assert_eq!(game.points(), [100, 200, 400, 500, 800, 1000, 2000, 4000, 5000, 8000]);
    assert_eq!(game.status().lives, 4);
}

#[test]
fn holding_jump_gives_a_full_bounce_only_under_modern_rules() {
    let bounce = |mut game: Game| {
        let target = game.all("goomba", "walk")[0];
        drop_on(&mut game, target, 0).until_cue("A", Happening::Stomp);
        (0..40).map(|_| game.run("A").status().y as i32).max().unwrap() - 26
    };
    assert!(bounce(small("@....g ######")) > 60);
    assert!(bounce(classic("@....g ######", Power::Small)) < 55);
}

#[test]
fn a_hit_takes_one_step_under_modern_rules_and_both_under_classic() {
    const DUEL: &str = ".... @..g ####";
    assert_eq!(fiery(DUEL).run("-*100").status().power, Power::Super);
    assert_eq!(classic(DUEL, Power::Fire).run("-*100").status().power, Power::Small);
}

#[test]
fn protection_outlasts_the_shrinking_pause_and_then_ends() {
    let mut game = big("#.# #@# ###");
    let at = game.position();
    game.world_mut().spawn((Id(99), at, Enemy::worth(0), Hitbox::SQUAT.is(Kinds::ENEMY)));
    game.until_cue("-", Happening::Shrink);
    assert_eq!(game.status().y, 16.0);
    assert_eq!(game.until("-", |game| game.outcome() == Outcome::Died), 55 + 168);
}

#[test]
fn a_star_knocks_enemies_out() {
    let mut game = small("@..g.y.k ########");
    game.give(Starman { until: 999 }).run("R*100");
    assert_eq!((game.points(), game.outcome()), (vec![100, 200, 200], Outcome::Playing));
}

#[test]
fn a_green_koopa_walks_off_a_ledge_and_a_red_one_turns() {
    assert!(small("@....k.. #...####").run("-*300").all("koopa", "walk").is_empty());
    assert_eq!(small("@....r.. #...####").run("-*900").all("koopa", "walk").len(), 1);
}

#[test]
fn walkers_turn_round_at_each_other() {
    let mut game = small("@#g....g# #########");
    for _ in 0..600 {
        let goombas = game.run("-").all("goomba", "walk");
        assert!(goombas[1].x - goombas[0].x > Px::new(7));
    }
}

#[test]
fn a_kicked_shell_bowls_a_chain_rebounds_and_hurts() {
    let mut game = small("@...k......g.g.g...# ####################");
    stomp(&mut game, "koopa", "walk");
    game.until_cue("-", Happening::Kick);
    game.until("-", |game| game.outcome() == Outcome::Died);
    assert_eq!(game.points(), [100, 500, 500, 800, 1000]);
}

#[test]
fn a_stomp_stops_a_sliding_shell() {
    let mut game = small("@...k............... ####################");
    stomp(&mut game, "koopa", "walk");
    game.until_cue("-", Happening::Kick);
    let ahead = game.run("-*20").all("koopa", "spin")[0];
    drop_on(&mut game, ahead, 8).until_cue("-", Happening::Stomp);
    assert_eq!(game.all("koopa", "shell").len(), 1);
}

#[test]
fn a_shell_wakes_after_336_ticks() {
    let mut game = small("@.......k. ##########");
    stomp(&mut game, "koopa", "walk");
    game.give(Position::standing_in(Cell::new(0, 0)));
    assert_eq!(game.until("-", |game| !game.all("koopa", "walk").is_empty()), 336);
}

#[test]
fn a_shell_rattling_in_a_gap_of_one_tile_still_hurts() {
    let mut game = small("... @.. #k# ###");
    stomp(&mut game, "koopa", "walk");
    game.until("-", |game| !game.all("koopa", "spin").is_empty());
    let gap = Position::standing_in(Cell::new(1, 2));
    game.give((gap, Velocity::default(), Contacts::STANDING, Hero::default())).run("-*20");
    assert_eq!(game.outcome(), Outcome::Died);
}

#[test]
fn a_stomp_takes_wings_and_leaves_a_walker() {
    for drawing in [
        "@.......K. ##########",
        "@.......R. #......... .......... .......... .......... .......... .......... ##########",
    ] {
        let mut game = small(drawing);
        stomp(&mut game, "koopa", "walk");
        assert_eq!((game.count::<Winged>(), game.all("koopa", "walk").len(), game.points()), (0, 1, vec![400]));
    }
}

#[test]
fn a_paratroopa_bumped_into_its_shell_wakes_without_wings() {
    let mut game = small("#K# #B# ... .@. ###");
    game.run("-");
    let from = game.position();
    game.world_mut().trigger(BlockBumped { cell: Cell::new(1, 1), from });
    game.world_mut().flush();
    assert_eq!(game.run("-*60").all("koopa", "shell").len(), 1);
    assert_eq!((game.run("-*300").all("koopa", "walk").len(), game.count::<Winged>()), (1, 0));
}

#[test]
fn a_bumped_block_knocks_out_the_goomba_on_it() {
    assert_eq!(small("#g# #B# ... .@. ###").run("A*20").all("goomba", "defeated").len(), 1);
}

#[test]
fn a_spiny_cannot_be_stomped_but_burns() {
    let mut game = small("@....y ######");
    let spiny = game.all("spiny", "walk")[0];
    assert_eq!(drop_on(&mut game, spiny, 0).run("-*10").outcome(), Outcome::Died);
    assert_eq!(fiery("...... @.y... ######").run("B -*20").points(), [200]);
}

#[test]
fn a_plant_comes_out_every_220_ticks_unless_the_hero_is_close() {
    let ticks_out = |drawing| {
        let mut game = Game::new(level_with(drawing, "Plant(at: (6, 0))"), Setup::default());
        (0..440).filter(|_| game.run("-").all("plant", "bite")[0].y == Px::ZERO).count()
    };
    assert_eq!(ticks_out("......<> @.....[] ########"), 2 * 63);
    assert_eq!(ticks_out("......<> .....@[] ########"), 0);
}

#[test]
fn a_cannon_fires_at_the_hero_but_not_from_close_by() {
    let mut game = fiery("........... @.........T ###########");
    game.until_cue("-", Happening::Cannon);
    assert!(game.run("B -*40").points().is_empty(), "a bullet is fireproof");
    stomp(&mut game, "bullet", "fly");
    assert_eq!(game.points(), [200]);
    assert_eq!(small("@.T ###").run("-*600").heard(Happening::Cannon), 0);
}

#[test]
fn a_fire_bar_turns_and_hurts() {
    let mut game = Game::new(level_with("..U.. ..... ..@.. #####", "FireBar(at: (2, 0))"), Setup::default());
    assert_eq!(game.all("fire", "bar").len(), 6);
    let ticks = game.until("-", |game| game.outcome() == Outcome::Died);
    assert!((90..103).contains(&ticks), "half a turn takes 102 ticks, and this was {ticks}");
}

const CASTLE: &str = "
    ......................
    ......................
    ......................
    @..............Z..A...
    ########HHHHHHHHHH####
    ########~~~~~~~~~~####";

#[test]
fn five_fireballs_beat_the_boss() {
    let mut game = fiery(CASTLE);
    game.give(Protected { until: 9999 }).until_cue("B -*9", Happening::BossFall);
    assert_eq!((game.heard(Happening::BossHit), game.points()), (4, vec![5000]));
}

#[test]
fn the_boss_breathes_fire_and_never_covers_the_axe() {
    let mut game = small(CASTLE);
    game.give(Protected { until: 9999 });
    let mut bosses = game.world_mut().query_filtered::<&Position, With<Boss>>();
    let furthest = (0..3000).map(|_| bosses.single(game.run("-").world()).unwrap().x).max().unwrap();
    assert!(furthest + Px::new(20) < Px::tiles(18));
    assert!(game.heard(Happening::Flame) > 10);
}

#[test]
fn the_axe_drops_the_bridge_and_the_boss() {
    let mut game = small(CASTLE);
    game.give(Protected { until: 9999 }).until("R", |game| game.get::<Course>().is_over);
    assert_eq!((game.heard(Happening::Collapse), game.heard(Happening::BossFall)), (10, 1));
    assert_eq!((game.outcome(), game.status().score), (Outcome::Finished, 0));
}

#[test]
fn enemies_sleep_until_the_view_is_near_and_return_only_if_undefeated() {
    let mut game = small(&format!("@{}#g#{} {}", ".".repeat(60), ".".repeat(60), "#".repeat(124)));
    let visit =
        |game: &mut Game, column| game.give(Position::standing_in(Cell::new(column, 0))).run("-*9").count::<Enemy>();
    assert_eq!([0, 55, 110, 55].map(|column| visit(&mut game, column)), [0, 1, 0, 1]);
    stomp(&mut game, "goomba", "walk");
    assert_eq!([0, 55].map(|column| visit(&mut game, column)), [0, 0]);
}

#[test]
fn an_enemy_that_falls_into_a_pit_or_lava_is_removed() {
    assert_eq!(small("@..g #..#").run("-*200").count::<Enemy>(), 0);
    assert_eq!(small("@..g #~~# ####").run("-*200").count::<Enemy>(), 0);
}

#[test]
fn a_hero_who_shrinks_just_before_landing_keeps_above_the_floor() {
    for ticks in 10..30 {
        let mut game = big(". . . . @ #");
        let entity = game.run("A").run(&format!("-*{ticks}")).hero_entity();
        game.world_mut().trigger(Harm { entity });
        game.world_mut().flush();
        assert!((0..80).all(|_| game.run("-").status().y > 15.0) && game.status().power == Power::Small);
    }
}

#[test]
fn a_pile_of_walkers_spreads_out() {
    let pile = "Goomba(at: (12, 0)), Koopa(at: (12, 0)),".repeat(200);
    let mut game =
        Game::new(level_with("@#......................# #########################", &pile), Setup::default());
    let goombas = game.run("-*200").all("goomba", "walk");
    assert!(goombas.len() == 200 && goombas[199].x - goombas[0].x > Px::tiles(4));
}
