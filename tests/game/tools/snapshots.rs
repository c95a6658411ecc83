use proptest::prelude::*;
use super_plumber::level::built_in_ids;
use super_plumber::tools::Timeline;

use super::solution;
use crate::harness::*;

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn restoring_a_snapshot_and_playing_on_is_the_same_as_never_having_left(
        share in 0.0..1.0,
        detour in random_inputs(40),
        onward in random_inputs(15),
        power in proptest::sample::select(vec![Power::Small, Power::Fire]),
    ) {
        for id in built_in_ids() {
            let Replay { level, inputs, .. } = solution(id);
            let [mut stayer, mut leaver] = [(); 2].map(|()| Simulation::new(level.clone(), setup(RuleSet::Modern, power)));
            for buttons in inputs.iter().take((share * f64::from(inputs.ticks())) as usize) {
                stayer.step(buttons);
                leaver.step(buttons);
            }
            let fork = leaver.snapshot();
            detour.iter().for_each(|buttons| leaver.step(buttons));
            let (far, far_hash) = (leaver.snapshot(), leaver.hash());
            leaver.restore(&fork);
            prop_assert_eq!(leaver.hash(), stayer.hash());
            for (tick, buttons) in onward.iter().enumerate() {
                stayer.step(buttons);
                leaver.step(buttons);
                prop_assert!(tick % 8 != 0 || leaver.hash() == stayer.hash(), "{id} differs {tick} ticks on");
            }
            prop_assert_eq!(leaver.status(), stayer.status());
            leaver.restore(&far);
            prop_assert_eq!(leaver.hash(), far_hash);
        }
    }
}

#[test]
fn a_snapshot_brings_back_bricks_power_ups_and_enemies() {
    let mut game = big(".B..... ....... ....... .@....g #######");
    let (start, status) = (game.snapshot(), game.status());
    game.run("A*30").until("-", |game| game.outcome() == Outcome::Died);
    assert_eq!(game.tile(1, 0), Tile::Air);
    game.restore(&start);
    assert_eq!((game.status(), game.tile(1, 0), game.hero()), (status, Tile::Brick, Some(SuperMario)));
}

#[test]
fn a_snapshot_is_no_larger_in_a_longer_level() {
    let size = |columns| small(&format!("@.g{} {}", ".".repeat(columns), "#".repeat(columns))).snapshot().size();
    assert_eq!(size(200), size(10_000));
}

#[test]
#[should_panic(expected = "needs `register_state`")]
fn a_component_that_is_not_registered_is_noticed() {
    #[derive(Component)]
    struct Forgotten;
    small("@ #").give(Forgotten).snapshot();
}

/// Anything else that a tick changes would be state that snapshots miss.
#[test]
fn a_tick_changes_no_resource_that_is_not_registered() {
    for id in built_in_ids() {
        let Replay { level, setup, inputs, .. } = solution(id);
        let mut game = Simulation::new(level, setup);
        let before = game.world_mut().increment_change_tick();
        game.play(inputs.iter());
        let (world, now) = (game.world(), game.world().read_change_tick());
        let expected = [world.component_id::<Inputs>(), world.component_id::<Messages<Cue>>()];
        for (resource, _) in world.iter_resources().filter(|(resource, _)| !expected.contains(&Some(resource.id()))) {
            let ticks = world.get_resource_change_ticks_by_id(resource.id()).unwrap();
            let has_changed = ticks.is_changed(before, now) && !ticks.is_added(before, now);
            assert!(!has_changed || super_plumber::sim::state::is_registered(world, resource.id()), "{resource:?}");
        }
    }
}

#[test]
#[should_panic(expected = "another simulation")]
fn a_snapshot_of_another_simulation_is_refused() {
    small("@ #").restore(&small("@ #").snapshot());
}

#[test]
fn a_timeline_reaches_any_tick_and_forgets_the_future_when_play_goes_on() {
    let Replay { level, setup, inputs, .. } = solution("1-2");
    let mut game = Simulation::new(level, setup);
    let mut timeline = Timeline::new(&mut game, []);
    let mut hashes = vec![game.hash()];
    for buttons in inputs.iter().take(400) {
        timeline.play(&mut game, buttons.into());
        hashes.push(game.hash());
    }
    for tick in (0..=400).rev().step_by(7).chain([0, 400, 59, 60, 61, 180, 120]) {
        timeline.seek(&mut game, tick);
        assert_eq!(game.hash(), hashes[tick], "tick {tick}");
    }
    (0..70).for_each(|_| timeline.play(&mut game, Buttons::LEFT.into()));
    let branch = game.hash();
    timeline.seek(&mut game, 0);
    timeline.seek(&mut game, usize::MAX);
    assert_eq!((timeline.tick(), game.hash()), (190, branch));
}

#[test]
fn ten_minutes_of_history_with_a_screen_full_of_enemies_take_under_5_mb() {
    let mut game = Game::new(
        Level { time: 9999, ..level(&format!("@#{}# {}", "gk".repeat(10) + "....", "#".repeat(27))) },
        Setup::default(),
    );
    let timeline = Timeline::new(&mut *game, vec![Inputs::default(); 600]);
    assert!(timeline.size() * 60 < 5_000_000, "{} bytes for ten seconds", timeline.size());
}
