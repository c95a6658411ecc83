//! What each cargo feature does, and what happens without it. `scripts/test-features` runs these with each one off.

use super_plumber::view::{Figure, Framing};

use crate::harness::*;

fn hall() -> Level {
    level(&format!("{0} @..#{1}g.{2} {3}", ".".repeat(100), ".".repeat(12), ".".repeat(82), "#".repeat(100)))
}

#[cfg(feature = "player")]
#[test]
fn without_physics_nothing_falls_or_collides_and_the_hero_flies() {
    let mut game = small("............ ...........g ............ @.#......... ############");
    let status = game.run("R*30 UR*10 UL*5 -*60").status();
    let goombas = game.all("goomba", "walk");
    assert_eq!(goombas.len(), usize::from(cfg!(feature = "enemies")));
    if cfg!(feature = "physics") {
        assert!(status.x < 20.0 && status.y == 16.0 && goombas.iter().all(|goomba| goomba.y == Px::tiles(4)));
    } else {
        assert_eq!((status.x, status.y), (70.0, 46.0));
        assert!(goombas.iter().all(|goomba| goomba.y == Px::tiles(2)));
    }
}

#[test]
fn without_a_player_the_level_runs_by_itself_and_the_buttons_move_the_view() {
    let mut game = Game::new(hall(), Setup::default());
    let before = game.all("goomba", "walk");
    game.run("R*10");
    let expected = if cfg!(feature = "player") { (1, 0) } else { (0, 40) };
    assert_eq!((game.count::<Hero>(), game.get::<Scroll>().left.whole()), expected);
    assert_eq!(game.all("goomba", "walk") != before, cfg!(feature = "enemies"));
}

#[cfg(all(feature = "physics", feature = "player"))]
#[test]
fn without_enemies_levels_are_peaceful() {
    let outcome = small("@..g.k.y.Z..F.T ###############").run("R*200").outcome();
    assert_eq!(outcome, if cfg!(feature = "enemies") { Outcome::Died } else { Outcome::Finished });
}

#[test]
fn without_a_camera_the_view_is_fixed_on_the_whole_area() {
    let mut shown = Shown::new(hall());
    let before = shown.run("-*2").all::<Framing>()[0];
    shown.0.world_mut().resource_mut::<Scroll>().left = Px::new(100);
    let world = shown.0.world_mut();
    world.query_filtered::<&mut Position, With<Hero>>().iter_mut(world).for_each(|mut hero| hero.x = Px::new(270));
    let after = shown.run("-*2").all::<Framing>()[0];
    let expected = if cfg!(feature = "camera") { (426.0, 100.0) } else { (1600.0, 0.0) };
    assert_eq!((after.size().x.round(), (after.corner.now.x - before.corner.now.x).round()), expected);
}

#[test]
fn without_animation_everything_shows_one_still_frame() {
    let figures = Shown::new(hall()).run("R*10 AR*5").all::<Figure>();
    assert!(!figures.is_empty());
    let is_still = figures.iter().all(|figure| figure.age == 0 && ["idle", "walk"].contains(&&*figure.clip));
    assert_eq!(is_still, !cfg!(feature = "animation"));
}

#[cfg(feature = "player")]
#[test]
fn without_sound_there_is_no_music_and_no_effect() {
    let names = Shown::new(hall()).run("A").all::<Name>();
    for sound in ["Music", "jump"] {
        assert_eq!(names.iter().any(|name| name.as_str() == sound), cfg!(feature = "sound"));
    }
}

#[cfg(all(feature = "animation", feature = "physics", feature = "player"))]
mod particles {
    use super_plumber::view::ReplacesTile;

    use super::*;

    fn count(shown: &mut Shown, clip: &str) -> usize {
        shown.all::<Figure>().iter().filter(|figure| figure.clip == clip).count()
    }

    #[test]
    fn a_bumped_block_jumps_in_place_of_its_tile_and_then_settles() {
        let mut shown = Shown::new(level("B . . @ #"));
        assert!(shown.run("-*2").all::<ReplacesTile>().is_empty());
        assert!((0..20).any(|_| shown.run("A").all::<ReplacesTile>().iter().any(|it| it.0 == Cell::new(0, 0))));
        assert!(shown.run("-*60").all::<ReplacesTile>().is_empty());
    }

    #[test]
    fn a_landing_raises_dust_on_both_sides_which_clears() {
        let mut shown = Shown::new(level("@ . . #"));
        assert_eq!((0..40).map(|_| count(shown.run("-"), "dust")).max(), Some(2));
        assert_eq!(count(shown.run("-*60"), "dust"), 0);
    }

    #[cfg(feature = "enemies")]
    #[test]
    fn a_stomp_shows_its_points_for_a_while() {
        use super_plumber::view::Caption;

        let mut shown = Shown::new(level(".@. ... ... #g# ###"));
        assert!((0..40).any(|_| shown.run("-").all::<Caption>().iter().any(|caption| caption.0 == "100")));
        assert!(shown.run("-*60").all::<Caption>().is_empty());
    }
}

#[cfg(all(feature = "sound", feature = "physics", feature = "player", feature = "enemies"))]
mod sound {
    use super_plumber::view::sound::{Effect, Music};

    use super::*;

    fn take_a_star(shown: &mut Shown) {
        let world = shown.0.world_mut();
        let entity = world.query_filtered::<Entity, With<Hero>>().single(world).unwrap();
        world.trigger(Empower { entity, with: Boost::Star });
        world.flush();
    }

    #[test]
    fn a_second_star_plays_its_tune_for_its_whole_time() {
        let mut shown = Shown::new(level("@ #"));
        take_a_star(&mut shown);
        assert_eq!(shown.run("-*700").all::<Music>()[0].tune, "meadow");
        take_a_star(&mut shown);
        assert_eq!(shown.run("-*640").all::<Music>()[0].tune, "star");
    }

    #[test]
    fn the_boss_tune_goes_on_faster_when_time_runs_low() {
        let mut shown = Shown::new(Level { time: 100, ..level("@..............Z. #################") });
        assert_eq!(shown.run("-").all::<Music>(), [Music { tune: "boss".into(), tempo: 1.0 }]);
        assert_eq!(shown.run("-*24").all::<Music>(), [Music { tune: "boss".into(), tempo: 1.25 }]);
    }

    #[test]
    fn effects_end_although_no_device_plays_them() {
        let mut shown = Shown::new(level("@ #"));
        assert_eq!(shown.run("A").all::<Effect>().len(), 1);
        assert!(shown.run("-*120").all::<Effect>().is_empty());
    }
}
