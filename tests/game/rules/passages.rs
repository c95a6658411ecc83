use super_plumber::level::Spot;

use crate::harness::*;

fn two_areas(main: &str, objects: &str, other: &str, its_objects: &str) -> Game {
    let mut level = level_with(main, objects);
    level
        .areas
        .push(super_plumber::level::Area { name: "other".into(), ..level_with(other, its_objects).areas.remove(0) });
    Game::new(level, Setup::default())
}

fn area_of(game: &Game) -> u32 {
    game.world().resource::<Terrain>().area()
}

#[test]
fn a_lying_pipe_is_walked_into_and_out_of_in_either_direction() {
    let pipe = "Pipe(at: (3, 1), area: \"other\", to: (1, 1))";
    let mut game =
        two_areas("...^- @..v_ #####", pipe, "-^.... _v.... ######", "Pipe(at: (1, 1), area: \"main\", to: (3, 1))");
    game.until("R", |game| area_of(game) == 1);
    assert_eq!((game.run("-*40").position().cell(), game.hero::<Body>()), (Cell::new(2, 1), Some(Body::HERO)));
    game.until("L", |game| area_of(game) == 0);
    assert_eq!(game.run("-*40").position().cell(), Cell::new(2, 1));
}

#[test]
fn a_hanging_pipe_is_entered_by_jumping_with_up_held() {
    let mut game = two_areas("! n . . @ #", "Pipe(at: (0, 1), area: \"other\", to: (0, 0))", ". #", "");
    assert_eq!(area_of(game.run("A*30 -*80")), 0);
    assert_eq!(area_of(game.run("AU*90")), 1);
}

#[test]
fn a_warp_ends_the_level_and_says_which_it_was() {
    let mut game = Game::new(level_with("@ n", "Warp(at: (0, 1), level: \"5-1\")"), Setup::default());
    let course = game.run("D*60").get::<Course>();
    assert_eq!((course.outcome, course.is_over), (Outcome::Finished, true));
    assert_eq!(course.warp, Some(Spot { area: 0, cell: Cell::new(0, 1) }));
}

#[test]
fn a_vine_grows_from_its_block_until_it_meets_something() {
    let mut game = small("X . o . W . . @ #");
    game.run("A*20 -*90");
    assert_eq!(
        [0, 1, 2, 3, 4].map(|row| game.tile(0, row)),
        [Tile::Block, Tile::Vine, Tile::Vine, Tile::Vine, Tile::Spent]
    );
}

#[test]
fn a_vine_is_climbed_at_the_classic_speeds_and_left_by_jumping_or_leaning() {
    let climber = || {
        let mut game = small(&format!("{}@V.... ######", ".V.... ".repeat(8)));
        game.until("R", |game| game.position().cell().column == 1);
        game.run("U*64");
        game
    };
    assert_eq!(climber().run("-*50").status().y, 16.0 + 56.0);
    assert_eq!(climber().run("D*16").status().y, 72.0 - 16.0 * 511.0 / 256.0);
    assert!(climber().run("R*20").hero::<Hero>().unwrap().climbing);
    assert!(climber().run("R*90").status().grounded);
    let leap = climber().run("AR*20").status();
    assert!(leap.y > 110.0 && leap.x > 16.0 + 20.0, "{leap:?}");
}

#[test]
fn a_vine_leads_up_to_a_sky_room_and_a_drop_leads_back() {
    let vine = "Start(at: (0, 3)), Vine(at: (0, 0), area: \"other\", to: (0, 0))";
    let mut game =
        two_areas("V... V... V... V... ####", vine, "V... V... #...", "Drop(at: (0, 2), area: \"main\", to: (3, 0))");
    game.until("U", |game| area_of(game) == 1);
    assert!(game.run("-*9").hero::<Hero>().unwrap().climbing);
    game.until("R", |game| area_of(game) == 0);
    assert_eq!((game.run("-*90").position().cell(), game.status().lives), (Cell::new(3, 3), 3));
}

#[test]
fn the_view_follows_a_climb_and_wakes_what_is_up_there() {
    let mut game =
        Game::new(level_with(&format!("V.g V## {}###", "V.. ".repeat(40)), "Start(at: (0, 41))"), Setup::default());
    assert!(game.all("goomba", "walk").is_empty());
    game.until("U", |game| !game.all("goomba", "walk").is_empty());
    assert!((Px::tiles(2)..Px::tiles(5)).contains(&game.get::<Scroll>().top));
}
