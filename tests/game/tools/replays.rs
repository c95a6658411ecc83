use super_plumber::level::built_in_ids;
use super_plumber::tools::Mismatch;

use super::solution;
use crate::harness::*;

#[test]
fn every_built_in_level_is_finished_by_its_stored_solution() {
    assert_eq!(built_in_ids()[..4], ["1-1", "1-2", "1-3", "1-4"]);
    for id in built_in_ids() {
        let replay = solution(id);
        assert_eq!((replay.id, replay.verify(), replay.result.outcome), (Some(id), Ok(()), Outcome::Finished));
        assert_eq!(replay.setup, Setup::default());
    }
}

/// Those of world 1 name their level, so they also show that world 1 plays as it did.
#[test]
fn the_stored_samples_of_every_version_still_play() {
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/replays")).unwrap() {
        let replay = Replay::open(file.as_ref().unwrap().path()).unwrap();
        assert_eq!((replay.verify(), replay.result.outcome), (Ok(()), Outcome::Finished), "{file:?}");
    }
}

fn sample() -> Replay {
    let level = Level { name: "\"#Tricky\"## \\ name".into(), ..level("@.o..g....F ###########") };
    Replay::record("", level.into(), setup(RuleSet::Classic, Power::Fire), &script("B R*50 AR*20 R*999"))
}

#[test]
fn a_replay_comes_back_equal_however_it_was_saved() {
    let text = sample().to_ron();
    for text in [text.clone(), format!("\u{feff}{text}"), text.replace('\n', "  \r\n")] {
        assert_eq!(Replay::from_ron(&text).unwrap(), sample());
    }
}

#[test]
fn a_replay_that_would_play_wrongly_says_why() {
    let verdict = |text: String| Replay::from_ron(&text).unwrap().verify();
    let text = sample().to_ron();
    assert!(matches!(verdict(text.replace("R*50", "R*40")), Err(Mismatch::Result { .. })));
    assert_eq!(verdict(solution("1-1").to_ron().replace("fingerprint: \"", "fingerprint: \"0")), Err(Mismatch::Level));

    let older = text
        .replace(&format!("revision: {}", super_plumber::sim::REVISION), "revision: 0")
        .replace("hash: \"", "hash: \"0");
    assert_eq!(verdict(older.clone()), Ok(()), "it still ends the same way");
    assert_eq!(verdict(older.replace("R*50", "R*40")), Err(Mismatch::Rules(0)));
}

#[test]
fn a_bad_replay_is_refused_with_the_cause() {
    let text = sample().to_ron();
    for (from, to, cause) in [
        ("version: 3", "version: 7, wonders: 3", "version 7"),
        ("R*50", "Z*50", "'Z'"),
        ("R*50", "R*5000000", "at most"),
        ("[fire]", "[]", "heroes"),
        ("checkpoint: None", "checkpoint: Some((area: 9, cell: (0, 0)))", "checkpoint"),
        ("..o..", "..&..", "'&'"),
    ] {
        let error = Replay::from_ron(&text.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
