use crate::harness::*;

fn flooded(drawing: &str, surface: i32, objects: &str) -> Game {
    let mut level = level_with(drawing, objects);
    level.areas[0].water = Some(surface);
    Game::new(level, Setup::default())
}

fn tank() -> String {
    format!("{}@................... ####################", ". ".repeat(13))
}

fn height(game: &mut Game) -> i32 {
    game.status().y as i32
}

#[test]
fn nobody_runs_on_the_sea_floor() {
    assert_eq!(flooded(&tank(), 0, "").run("BR*90").hero::<Velocity>().unwrap().x.steps(), 16);
}

#[test]
fn a_swimmer_cannot_rise_out_of_a_flooded_area() {
    let mut game = flooded(&tank(), 0, "");
    let highest = (0..100).map(|_| height(game.run("A*3 -*3"))).max().unwrap();
    assert!((220..245).contains(&highest), "{highest}");
}

#[test]
fn water_breaks_a_fall_and_a_stroke_at_the_surface_leaps_onto_a_bank_three_rows_up() {
    let mut game = flooded(&format!("@......... {}##########", "#...###### ".repeat(8)), 4, "");
    game.until_cue("R", Happening::Splash);
    assert!(game.run("-").hero::<Velocity>().unwrap().y < Px::new(2));
    game.run("R*60").until("AR*2 R*2", |game| game.position().y < Px::tiles(5));
    assert_eq!((game.run("AR*70").position().cell().row, game.status().grounded), (0, true));
}

#[test]
fn a_swimmer_stomps_nothing() {
    let mut game = flooded(&tank(), 0, "Goomba(at: (3, 13))");
    let goomba = game.all("goomba", "walk")[0];
    game.give((goomba.offset(-2, -16), Velocity::vertical(Px::new(2)), Contacts::default()));
    assert_eq!((game.run("-*9").outcome(), game.heard(Happening::Stomp)), (Outcome::Died, 0));
}

#[test]
fn a_red_fish_is_twice_as_fast_as_a_grey_and_a_wavy_one_keeps_near_its_row() {
    let mut game = flooded(&tank(), 0, "Fish(at: (18, 3)), Fish(at: (18, 6), red: true, wavy: true)");
    let (grey, red) = (Position::standing_in(Cell::new(18, 3)), Position::standing_in(Cell::new(18, 6)));
    assert_eq!(game.run("-*120").all("fish", "swim")[1], grey.offset(-30, 0));
    let wavy = game.run("-*240").all("fish", "swim")[0];
    assert_eq!((wavy.x, (wavy.y - red.y).whole()), (red.x - Px::new(180), 15));
}

#[test]
fn a_blooper_passes_over_a_small_hero_on_the_floor_and_stays_under_the_surface() {
    let mut game = flooded(&tank(), 8, "Blooper(at: (8, 11))");
    for _ in 0..900 {
        let blooper = [game.run("-").all("blooper", "sink"), game.all("blooper", "lunge")].concat()[0];
        assert!(blooper.y >= Px::tiles(10));
    }
    assert!(game.heard(Happening::Lunge) > 5 && game.outcome() == Outcome::Playing);
}

#[test]
fn a_blooper_catches_a_swimmer_who_hangs_about() {
    let mut game = flooded(&tank(), 0, "Blooper(at: (8, 11))");
    assert!(game.until("A*20 -*40", |game| game.outcome() == Outcome::Died) < 40);
}
