use super_plumber::level::{Cover, Prize};

use crate::harness::*;

#[test]
fn a_small_hero_bumps_a_brick_and_a_super_one_breaks_it() {
    const BRICK: &str = ".B. .B. ... ... .@. ###";
    assert_eq!(small(BRICK).run("A*40").tile(1, 1), Tile::Brick);
    let mut game = big(BRICK);
    game.run("A*40");
    assert_eq!((game.tile(1, 1), game.tile(1, 0), game.status().score), (Tile::Air, Tile::Brick, 50));
}

#[test]
fn an_item_block_pays_once() {
    let mut game = small("? . . @ #");
    game.run("A*30 -*30 A*30");
    assert_eq!((game.tile(0, 0), game.status().coins, game.status().score), (Tile::Spent, 1, 200));
}

#[test]
fn a_bumped_block_collects_the_coin_on_it() {
    assert_eq!(small("o B . . @ #").run("A*30").status().coins, 1);
}

#[test]
fn a_multi_coin_brick_pays_while_it_is_hit_quickly_and_then_once_more() {
    let mut game = small("m . . @ #");
    game.run("A*15 -*15 A*15 -*15 A*15 -*15");
    assert_eq!((game.tile(0, 0), game.status().coins), (Tile::Holder(Cover::Brick, Prize::Coins), 3));
    game.run("-*231 A*15 -*15 A*15");
    assert_eq!((game.tile(0, 0), game.status().coins), (Tile::Spent, 4));
}

#[test]
fn a_hidden_block_exists_only_for_a_rising_head() {
    assert!(small("@.1.. #####").run("R*80").status().x > 60.0);
    assert_eq!(small("@ . 1 . #").run("-*60").status().y.ceil(), 16.0);
    assert_eq!(small("1 . . @ #").run("A*30").tile(0, 0), Tile::Spent);
}

#[test]
fn the_hundredth_coin_is_a_life() {
    let mut game = small("@oo ###");
    game.get_mut::<Tally>().coins = 99;
    let status = game.run("R*60").status();
    assert_eq!((status.coins, status.lives), (1, 4));
}

fn with_prize(block: char) -> String {
    format!("... .{block}. ... ... .@. ###")
}

#[test]
fn a_mushroom_inserts_super_mario_and_freezes_the_world_for_59_ticks() {
    let mut game = small(&with_prize('P'));
    game.run("A*30").until_cue("-", Happening::Grow);
    assert_eq!((game.hero(), game.status().score), (Some(SuperMario), 1000));
    let now = game.get::<Clock>().now;
    assert_eq!(game.until("R", |game| game.get::<Clock>().now > now), 60);
}

#[test]
fn a_super_hero_gets_a_flower_which_inserts_fire_mario() {
    let mut game = big(&with_prize('P'));
    assert_eq!(game.run("A*30 -*200").all("items", "flower").len(), 1);
    game.run("R*40 A*20").until_cue("AL", Happening::Grow);
    assert_eq!(game.status().power, Power::Fire);
}

#[test]
fn a_star_lasts_735_ticks() {
    let mut game = small(&with_prize('S'));
    game.run("A*30").until_cue("-", Happening::Star);
    assert_eq!(game.until("-", |game| game.hero::<Starman>().is_none()), 735);
}

#[test]
fn an_extra_life_gives_no_points() {
    let mut game = small(&with_prize('L'));
    game.run("A*30").until_cue("-", Happening::Life);
    assert_eq!((game.status().lives, game.status().score), (4, 0));
}

#[test]
fn an_item_under_a_ceiling_comes_out_of_the_bottom() {
    let mut game = small("# P . . @ #");
    game.run("A*30").until_cue("-", Happening::Grow);
    assert_eq!(game.status().power, Power::Super);
}

#[test]
fn a_mushroom_drops_through_a_hole_one_tile_wide() {
    let mut game = small("...... .P#.## ...... ...... .@.... ######");
    game.run("A*30 -*90");
    game.until("-", |game| game.all("items", "mushroom")[0].y > Px::tiles(3));
    assert_eq!(game.all("items", "mushroom")[0].cell().column, 3);
}

#[test]
fn a_hero_who_grows_in_a_tunnel_ends_up_free_and_in_control() {
    let mut game = small("####... .@..... #######");
    let entity = game.hero_entity();
    game.world_mut().trigger(Empower { entity, with: Boost::Growth });
    game.world_mut().flush();
    assert!(game.run("R*200").status().x > 90.0);
    assert_eq!(game.hero(), Some(Body::SUPER_HERO));
}

#[test]
fn two_fireballs_fly_at_once_and_none_while_ducking() {
    const RANGE: &str = "......................... @........................ #########################";
    assert_eq!(fiery(RANGE).run("B - B - B - B").all("fire", "ball").len(), 2);
    assert_eq!(fiery(RANGE).run("B*40").heard(Happening::Throw), 1);
    assert_eq!(fiery(RANGE).run("D BD").heard(Happening::Throw), 0);
    assert_eq!(big(RANGE).run("B").heard(Happening::Throw), 0);
}

#[test]
fn a_fireball_bounces_along_a_tunnel_one_tile_high() {
    let mut game = fiery("..########## @..........g ############");
    assert_eq!(game.run("B -*50").points(), [100]);
}
