use std::time::Duration;

use super_plumber::play::clock::Pacer;
use super_plumber::view::AfterTick;

use super::*;

fn noise(frame: u32) -> f64 {
    (Id(frame.into()).mixed(0) % 4001) as f64 / 1e6 - 0.002
}

/// The hash at a tick, on a display of each rate.
fn hashes_at(tick: u32, start: impl Fn() -> Running) -> Vec<String> {
    #[derive(Resource)]
    struct Noted(String);

    let hash_on = |rate: f64| {
        let mut game = start();
        game.0.add_systems(AfterTick, move |world: &mut World| {
            if world.resource::<Clock>().tick == tick {
                let hash = Status::of(world).hash;
                world.insert_resource(Noted(hash));
            }
        });
        (0..(f64::from(tick + 10) * rate / 60.0) as u32).for_each(|_| game.frame_of(1.0 / rate));
        game.0.world_mut().remove_resource::<Noted>().unwrap().0
    };
    [30.0, 59.94, 60.0, 144.0, 240.0].map(hash_on).to_vec()
}

#[test]
fn the_same_inputs_give_the_same_hash_at_any_display_rate() {
    let replay = crate::tools::solution("1-1");
    let mut expected = Simulation::new(replay.level.clone(), replay.setup.clone());
    expected.play(replay.inputs.iter().take(300));
    assert_eq!(hashes_at(300, || Running::open(Opening::Watch(replay.clone()))), vec![expected.status().hash; 5]);
}

#[test]
fn the_same_keys_give_the_same_hash_at_any_display_rate() {
    let hashes = hashes_at(120, || {
        let mut game = Running::playing(Level::open("1-1").unwrap(), RuleSet::Modern);
        game.key(KeyCode::ArrowRight, true).key(KeyCode::KeyZ, true);
        game
    });
    assert_eq!(hashes, vec![hashes[0].clone(); 5]);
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
