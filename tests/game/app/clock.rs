use std::time::Duration;

use super_plumber::app::Session;
use super_plumber::app::clock::{Pacer, Step};
use super_plumber::app::screens::Playing;

use super::*;

fn noise(frame: u32) -> f64 {
    (Id(frame.into()).mixed(0) % 4001) as f64 / 1e6 - 0.002
}

#[test]
fn the_same_inputs_give_the_same_hash_at_any_display_rate() {
    #[derive(Resource, Default)]
    struct Hashes(Vec<String>);

    let replay = crate::tools::solution("1-1");
    let mut expected = Simulation::new(replay.level.clone(), replay.setup.clone());
    expected.play(replay.inputs.iter().take(300));
    for rate in [30.0, 59.94, 60.0, 144.0, 240.0] {
        let mut game = Running::open(Opening::Watch(replay.clone()));
        let note = |world: &mut World| {
            if world.resource::<Session>().timeline.tick() == 300 {
                let hash = Status::of(world).hash;
                world.resource_mut::<Hashes>().0.push(hash);
            }
        };
        game.0.init_resource::<Hashes>().add_systems(super_plumber::view::AfterTick, note);
        (0..(6.0 * rate) as u32).for_each(|_| game.frame_of(1.0 / rate));
        assert_eq!(game.0.world().resource::<Hashes>().0, [expected.status().hash], "{rate} Hz");
    }
}

#[test]
fn the_same_keys_give_the_same_hash_at_any_display_rate() {
    let hashes = [30.0, 59.94, 60.0, 144.0, 240.0].map(|rate| {
        let mut game = Running::playing(Level::open("1-1").unwrap(), RuleSet::Modern);
        game.0.configure_sets(Step, Playing.run_if(|clock: Res<Clock>| clock.tick < 120));
        game.key(KeyCode::ArrowRight, true).key(KeyCode::KeyZ, true);
        (0..(3.0 * rate) as u32).for_each(|_| game.frame_of(1.0 / rate));
        game.status()
    });
    assert!(hashes[0].tick == 120 && hashes.iter().all(|status| *status == hashes[0]), "{hashes:?}");
}

#[test]
fn a_60_hz_display_with_2_ms_of_noise_gets_exactly_one_tick_a_frame() {
    let late_frames = |frame| noise(frame + 1) - noise(frame);
    for noise in [&noise as &dyn Fn(u32) -> f64, &late_frames] {
        let mut pacer = Pacer::default();
        assert!((0..36_000).all(|frame| pacer.advance(Duration::from_secs_f64(1.0 / 60.0 + noise(frame))) == 1));
    }
}

#[test]
fn the_game_keeps_its_speed_on_any_display() {
    for rate in [20.0, 30.0, 50.0, 58.0, 59.94, 62.5, 75.0, 90.0, 144.0, 240.0] {
        let mut pacer = Pacer::default();
        let frame = |frame| Duration::from_secs_f64(1.0 / rate + (noise(frame + 1) - noise(frame)) / 2.0);
        let ticks: u32 = (0..(100.0 * rate) as u32).map(|number| pacer.advance(frame(number))).sum();
        assert!(ticks.abs_diff(6000) <= 30, "{ticks} ticks in 100 s at {rate} Hz");
    }
}

#[test]
fn a_stall_is_dropped() {
    assert_eq!(Pacer::default().advance(Duration::from_secs(5)), 1);
}
