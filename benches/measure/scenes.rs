//! What is done in the real window. Each scene has a process of its own.

use std::process::Command;
use std::time::{Duration, Instant, SystemTime};

use KeyCode::*;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use cpu_time::ProcessTime;
use super_plumber::app::Opening;
use super_plumber::play::Session;
use super_plumber::prelude::*;
use super_plumber::progress::Journey;
use super_plumber::screens::Screen;
use super_plumber::tools::audit::Proofs;

use super::director::Director;
use super::{levels, probe, report};

pub const NAMES: [&str; 8] = ["launch", "campaign", "small", "huge", "crowded", "editor", "paused", "hour"];

pub fn start(scene: &str) {
    let home = tempfile::tempdir().expect("there is a temporary folder");
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64().to_string();
    let mut child = Command::new(std::env::current_exe().expect("this program has a path"));
    child.arg(format!("scene:{scene}")).env("XDG_DATA_HOME", home.path()).env("STARTED_AT", now);
    assert!(child.status().is_ok_and(|status| status.success()), "the scene {scene} failed");
}

pub fn direct(scene: &str, game: &mut Director) {
    if scene == "launch" {
        game.until(Screen::Title).wait(3).key(Enter, true).until(Screen::Slots);
        let started: f64 = std::env::var("STARTED_AT").ok().and_then(|at| at.parse().ok()).expect("`start` says when");
        let seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs_f64() - started;
        return report(
            "Window: launch, until the title has been drawn and has obeyed a key",
            &format!("{seconds:.2} s"),
        );
    }
    game.wait(30).focus(true);
    match scene {
        "campaign" => campaign(game),
        "small" => run_through(game, "400 by 16 tiles", levels::road(400, 16)),
        "huge" => run_through(game, "10,000 by 256 tiles", levels::road(10_000, 256)),
        "crowded" => run_through(game, "1,000 enemies", levels::crowd(1_000)),
        "editor" => editor(game),
        "paused" => paused(game),
        _ => hour(game),
    }
}

fn run_through(game: &mut Director, what: &str, level: Level) {
    game.play("", level).frames.clear();
    game.key(ArrowRight, true).key(KeyX, true).wait(1_200).report_frames(what);
    let alone = game.ask(probe::update_alone);
    let figures = format!("{alone:.0} µs; {:.1} ms", game.longest(Director::restart));
    report(&format!("Window, {what}: our update alone; the longest frame of a restart"), &figures);
}

/// Four levels in a row, with their pipes, cards and boss.
fn campaign(game: &mut Director) {
    game.frames.clear();
    game.play("5-1", Level::open("5-1").expect("it is built in"));
    for id in ["5-1", "5-2", "5-3", "5-4"] {
        let text = std::fs::read_to_string(format!("{}/tests/proofs/{id}.proofs.ron", env!("CARGO_MANIFEST_DIR")));
        let proofs: Proofs = ron::from_str(&text.expect("the level has proofs")).expect("they read");
        // The first tick has had no input.
        let power = game.ask(|world| (Session::seek(world, 0), world.resource::<Journey>().setup.heroes[0]).1);
        for buttons in proofs[["modern", "super", "fire"][power as usize]].iter().chain([Buttons::empty()]) {
            for (button, key) in Buttons::PAD.iter().zip([ArrowLeft, ArrowRight, ArrowUp, ArrowDown, KeyZ, KeyX]) {
                game.key(key, buttons.contains(button));
            }
            game.wait(1);
        }
        game.until(if id == "5-4" { Screen::Story } else { Screen::Card });
        if id != "5-4" {
            game.until(Screen::Play);
        }
    }
    game.report_frames("5-1 to 5-4, changes of level and area included");
}

fn editor(game: &mut Director) {
    game.open(Opening::Edit(None, None)).wait(30);
    let [small, large] = [1_000, 10_000].map(|columns| {
        let opening = Opening::Edit(Some(levels::road(columns, 256)), None);
        (game.longest(|game| game.open(opening).wait(3)), probe::memory("VmRSS"))
    });
    let figures = format!("{:.1} and {:.1} ms; {:.0} and {:.0} MiB", small.0, large.0, small.1, large.1);
    report("Editor: opening 1000 columns by 256, and 10000", &figures);
    game.open(Opening::Edit(Some(levels::road(2_000, 16)), None)).wait(10);
    let stroke = game.longest(|game| game.stroke(200.0));
    let undo = game.longest(|game| game.key(ControlLeft, true).tap(KeyZ).key(ControlLeft, false));
    let trial = game.longest(|game| game.tap(Enter));
    assert_eq!(game.screen(), Screen::Play);
    let figures = format!("{stroke:.1}, {undo:.1} and {trial:.1} ms");
    report("Editor: the longest frame of a stroke, an undo and the start of a play-test, in 2,000 columns", &figures);
}

fn paused(game: &mut Director) {
    game.play("", levels::road(400, 16)).ask(|world| world.insert_resource(TimeUpdateStrategy::Automatic));
    let load = |game: &mut Director| {
        let mut spend = |seconds| {
            let (began, used) = (Instant::now(), ProcessTime::now());
            while began.elapsed().as_secs() < seconds {
                game.wait(1);
            }
            100.0 * used.elapsed().as_secs_f64() / began.elapsed().as_secs_f64()
        };
        (spend(2), spend(5)).1
    };
    let (playing, paused) = (load(game), load(game.tap(Escape)));
    game.open(Opening::Title).focus(false);
    let figures = format!("{playing:.0}%, {paused:.1}% and {:.1}% of a core", load(game));
    report("Window: all threads in play, paused, and at the title without focus", &figures);
}

/// Each frame is six ticks, in a small window.
fn hour(game: &mut Director) {
    game.ask(|world| {
        world.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        world.query::<&mut Window>().iter_mut(world).for_each(|mut window| window.resolution.set(426.0, 240.0));
    });
    let (mut sizes, mut ids) = (Vec::new(), super_plumber::level::built_in_ids().into_iter().cycle());
    game.frames.clear();
    for _ in 0..4 {
        while game.frames.len() < 9_000 {
            let id = ids.next().unwrap_or_default();
            let level = Level::open(id).expect("it is built in");
            game.open(Opening::Watch(solution(id)))
                .wait(150)
                .tap(KeyX)
                .key(KeyC, true)
                .wait(20)
                .key(KeyC, false)
                .restart();
            game.open(Opening::Edit(Some(level), None)).wait(3).stroke(100.0).wait(4).tap(Enter).wait(60).tap(Escape);
            game.key(ControlLeft, true).tap(KeyZ).key(ControlLeft, false);
        }
        game.frames.clear();
        sizes.push(format!("{:.0}", probe::memory("VmRSS")));
    }
    let figures = format!("{} MiB. Peak {:.0}", sizes.join(", "), probe::memory("VmHWM"));
    report("Window: memory after each quarter of an hour's worth of play, restarts and editing", &figures);
}

fn solution(id: &str) -> Replay {
    Replay::from_ron(&super_plumber::assets::text(&format!("replays/{id}.replay")).expect("it is built in"))
        .expect("it reads")
}
