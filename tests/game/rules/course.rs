use super_plumber::level::Spot;

use crate::harness::*;

#[test]
fn a_fall_costs_one_life_at_once_whatever_is_pressed() {
    let mut game = big("@... #..#");
    game.until("R*2 -", |game| game.outcome() == Outcome::Died);
    assert!(game.status().y > -45.0);
    game.until("ABR - ABL D", |game| game.get::<Course>().is_over);
    assert_eq!((game.status().lives, game.status().power), (2, Power::Small));
}

#[test]
fn lava_kills_even_a_hero_with_a_star() {
    assert_eq!(big("@... #~~# ####").give(Starman { until: 999 }).run("R*60").outcome(), Outcome::Died);
}

#[test]
fn the_clock_warns_at_99_and_kills_24_ticks_after_0() {
    let mut game = Game::new(Level { time: 101, ..level("@ #") }, setup(RuleSet::Modern, Power::Fire));
    assert_eq!(game.until_cue("-", Happening::Hurry), 48);
    assert_eq!(game.until("-", |game| game.outcome() == Outcome::Died), 100 * 24);
}

#[test]
fn the_pole_pays_by_height_and_then_for_time() {
    let mut game = small("@..F.......... ##############");
    game.until("R", |game| game.outcome() == Outcome::Finished);
    let units = game.get::<Countdown>().units;
    game.until("-", |game| game.get::<Course>().is_over);
    assert_eq!(game.status().score, 100 + 50 * units);
    assert_eq!(game.position().cell().column, 8);

    let mut game = small(&format!("@... ###. {} ...F ####", ".... ".repeat(7)));
    game.until("R", |game| game.outcome() == Outcome::Finished);
    assert_eq!(game.points(), [5000]);
}

#[test]
fn a_level_ends_whatever_lies_beyond_its_goal() {
    for drawing in [
        "@.F ###",
        "@.F# ####",
        "@.F...... ###......",
        "@.F.... ##.....",
        "@.F...g.y ##########",
        "@.F.... ###~~~~",
        "@.A.. ##HH.",
    ] {
        let mut game = small(drawing);
        game.until("R", |game| game.get::<Course>().is_over);
        assert_eq!((game.outcome(), game.status().lives), (Outcome::Finished, 3), "{drawing}");
    }
}

#[test]
fn buttons_and_the_clock_do_nothing_during_the_victory_walk() {
    let ending = |inputs| {
        let mut game = Game::new(Level { time: 2, ..level("@.F........ ###########") }, Setup::default());
        game.until("R", |game| game.outcome() == Outcome::Finished);
        game.run(inputs).status()
    };
    assert_eq!(ending("-*400"), ending("ABL*100 D*100 ABR*200"));
    assert_eq!(ending("-*400").lives, 3);
}

#[test]
fn a_checkpoint_is_reached_at_any_height_and_starts_the_next_life() {
    const HALL: &str = "@..... ====== ...C.. ######";
    let checkpoint = small(HALL).run("R*80").get::<Course>().checkpoint;
    assert_eq!(checkpoint, Some(Spot { area: 0, cell: Cell::new(3, 2) }));
    let mut next = Game::new(level(HALL), Setup { checkpoint, ..Setup::default() });
    assert_eq!((next.status().x, next.all("props", "checkpoint_lit").len()), (48.0, 1));
}

fn plumbed(beyond: &str, to: (i32, i32)) -> Level {
    let mut level = level_with(".@... .<>.. #####", &format!("Pipe(at: (1, 1), area: \"beyond\", to: {to:?})"));
    level.areas.push(area(beyond));
    level.areas[1].name = "beyond".into();
    level
}

fn go_down(level: Level, power: Power) -> Game {
    let mut game = Game::new(level, setup(RuleSet::Modern, power));
    assert_eq!(game.run("D*10").heard(Happening::Pipe), 0, "one foot is off the mouth");
    game.run("R*14 -*20").until_cue("D", Happening::Pipe);
    game.until("-", |game| game.hero::<Scripted>().is_none());
    assert_eq!((game.world().resource::<Terrain>().area(), game.hero::<Look>().unwrap().pose), (1, "idle"));
    game
}

#[test]
fn a_pipe_leads_out_of_a_mouth_or_into_a_cell() {
    for power in [Power::Small, Power::Fire] {
        let place = |beyond, to| {
            let status = go_down(plumbed(beyond, to), power).run("-*60").status();
            assert_eq!(status.power, power);
            (status.x, status.y.ceil())
        };
        assert_eq!(place(".... .... ..<> ####", (2, 2)), (40.0, 32.0));
        assert_eq!(place("..[] ..<> .... .... ####", (2, 1)), (40.0, 16.0));
        assert_eq!(place(".... .... ####", (1, 0)), (16.0, 16.0));
    }
}

#[test]
fn a_hero_who_comes_out_of_a_plants_pipe_is_safe_while_on_it() {
    let mut level = plumbed(".... .... ..<> ####", (2, 2));
    level.areas[1].objects.push(Object::Plant { at: Cell::new(2, 2) });
    assert_eq!(go_down(level, Power::Small).run("-*600").outcome(), Outcome::Playing);
}

#[test]
fn an_attempt_goes_on_until_the_last_of_several_heroes_is_down() {
    let mut game = Game::new(level("@... #..."), Setup { heroes: vec![Power::Small; 2], ..Setup::default() });
    game.run("R*300");
    assert_eq!((game.count::<Dying>(), game.outcome()), (1, Outcome::Playing));
    game.play([Inputs([Buttons::RIGHT; 4]); 300]);
    assert_eq!((game.outcome(), game.status().lives), (Outcome::Died, 2));
}
