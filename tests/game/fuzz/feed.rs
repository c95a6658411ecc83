//! Gives a text to each parser, and what they accept to the simulation. The fuzzer in `tests/fuzz` shares it.

use std::cell::RefCell;
use std::sync::Arc;

use super_plumber::level::Campaign;
use super_plumber::prelude::*;
use super_plumber::sim::Inputs;
use super_plumber::tools::Link;

const TICKS: usize = 400;

fn play(level: Arc<Level>, setup: Setup, inputs: impl Iterator<Item = Inputs>) {
    thread_local!(static GAME: RefCell<Option<Simulation>> = const { RefCell::new(None) });
    GAME.with_borrow_mut(|game| {
        let game = game.get_or_insert_with(|| Simulation::new(level.clone(), setup.clone()));
        game.begin(level, setup);
        let (start, hash) = (game.snapshot(), game.hash());
        inputs.take(TICKS).for_each(|inputs| game.step(inputs));
        game.restore(&start);
        assert_eq!(game.hash(), hash);
    });
}

fn try_level(level: &Level) {
    assert_eq!(Level::from_draft(&level.to_ron()).unwrap().areas, level.areas);
    let scripts =
        ["BR*30 ABR*30 D*9 AU*40 BR*99 ABR*30 R*99 -*63", "-*60 J R*50 AR*30 B - B L*99"].map(|it| it.parse().unwrap());
    let setup = Setup { heroes: vec![Power::Fire], ..Setup::default() };
    play(level.playable_part(&level.mistakes()).into(), setup, Script::together(&scripts));
}

/// Says how many parsers accepted it.
pub fn feed(text: &str) -> usize {
    let try_replay = |replay: &Replay| {
        assert_eq!(Replay::from_ron(&replay.to_ron()).unwrap().inputs, replay.inputs);
        play(replay.level.clone(), replay.setup.clone(), replay.ticks());
    };
    let try_script = |script: &Script| {
        assert_eq!(script.to_string().parse().as_ref(), Ok(script));
        let level = Level::from_ron(include_str!("../../samples/level-v2.ron")).unwrap();
        play(level.into(), Setup::default(), Script::together([script, script]));
    };
    // For its error, which has to find the place of a mistake.
    _ = Level::from_ron(text).map_err(|error| error.to_string());
    let accepted = [
        Level::from_draft(text).inspect(try_level).is_ok(),
        Level::from_text(text, "a").inspect(try_level).is_ok(),
        Replay::from_ron(text).inspect(try_replay).is_ok(),
        Link::read(text).inspect(|link| try_level(link.level())).is_ok(),
        text.parse().inspect(try_script).is_ok(),
        Campaign::from_ron(text).is_ok(),
    ];
    accepted.into_iter().filter(|is_accepted| *is_accepted).count()
}
