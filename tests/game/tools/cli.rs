use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

const LEVEL: &str = "--------\nM--o---F\nXXXXXXXX\n";

/// The exit status, the output and the errors. It runs in a folder with no assets, and has no display.
pub fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_super-plumber"));
    let output = command
        .args(arguments)
        .current_dir(folder)
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

pub fn folder() -> tempfile::TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), LEVEL).unwrap();
    folder
}

#[test]
fn run_prints_one_line_or_one_for_each_tick_until_the_goal() {
    let folder = folder();
    let (status, line, _) = run(folder.path(), &["run", "a.txt", "--inputs", "-*2 r*40", "--power", "FIRE"]);
    assert_eq!(status, 0);
    let start = r#"{"tick":42,"outcome":"playing","x":"#;
    assert!(
        line.starts_with(start)
            && line.contains(r#""y":16.0,"grounded":true,"power":"fire","score":0,"coins":0,"lives":3,"hash":""#),
        "{line}"
    );
    let (_, lines, _) = run(folder.path(), &["run", "a.txt", "--inputs", "R*999", "--trace"]);
    assert!(
        lines
            .lines()
            .last()
            .unwrap()
            .starts_with(&format!(r#"{{"tick":{},"outcome":"finished""#, lines.lines().count()))
    );
}

#[test]
fn levels_lists_the_built_in_ids() {
    assert!(run(folder().path(), &["levels"]).1.starts_with("1-1\n1-2\n1-3\n1-4\n"));
}

#[test]
fn a_broken_level_gets_status_2_and_its_file_line_column_and_cause() {
    let folder = folder();
    fs::write(folder.path().join("bad\u{1b}.txt"), LEVEL.replace('o', "p")).unwrap();
    let (status, good, bad) = run(folder.path(), &["check", "bad\u{1b}.txt", "a.txt", "missing.ron", "9-9"]);
    assert_eq!((status, good.as_str(), bad.lines().count()), (2, "a.txt: ok\n", 3));
    assert!(bad.starts_with("bad\\u{1b}.txt:2:4: 'p' is not a symbol"), "{bad}");
}

#[test]
fn a_converted_level_plays_the_same_and_is_never_written_over_its_source() {
    let folder = folder();
    assert_eq!(run(folder.path(), &["convert", "a.txt", "-o", "b.ron"]).0, 0);
    let play = |level| run(folder.path(), &["run", level, "--inputs", "R*99"]);
    assert_eq!(play("a.txt"), play("b.ron"));
    assert_eq!(run(folder.path(), &["convert", "a.txt", "-o", "./a.txt"]).0, 2);
    assert_eq!(fs::read_to_string(folder.path().join("a.txt")).unwrap(), LEVEL);
}

#[test]
fn a_solution_is_verified_drawn_and_filmed() {
    let folder = folder();
    let go = |arguments: &str| run(folder.path(), &arguments.split(' ').collect::<Vec<_>>());
    let (status, lines, _) = go("solve a.txt ./a.txt --json --out found");
    assert_eq!((status, lines.lines().count(), fs::read_dir(folder.path().join("found")).unwrap().count()), (0, 2, 2));
    assert!(lines.starts_with(r#"{"level":"a.txt","solved":true,"ms":"#));
    assert_eq!(go("run --replay found/a.replay.ron").0, 0);

    assert_eq!(
        (go("picture a.txt -o plain.png").0, go("picture a.txt -o path.png --replay found/a.replay.ron").0),
        (0, 0)
    );
    let [plain, path] = ["plain.png", "path.png"].map(|name| fs::read(folder.path().join(name)).unwrap());
    assert_eq!(png::Decoder::new(std::io::Cursor::new(&plain)).read_info().unwrap().info().size(), (128, 48));
    assert_ne!(plain, path);
    assert_eq!(go("picture 1-1 -o other.png --replay found/a.replay.ron").0, 1);

    assert_eq!(go("gif found/a.replay.ron -o a.gif --from 10 --to 19").0, 0);
    let film = gif::Decoder::new(fs::File::open(folder.path().join("a.gif")).unwrap()).unwrap();
    let frames: Vec<_> = film.into_iter().map(Result::unwrap).collect();
    assert_eq!((frames.len(), frames[0].width), (4, 426));
    assert_ne!(frames[0].buffer, frames[3].buffer);

    let replay = folder.path().join("found/a.replay.ron");
    fs::write(&replay, fs::read_to_string(&replay).unwrap().replace("inputs: \"", "inputs: \"L*9 ")).unwrap();
    for command in ["run", "play"] {
        let (status, _, error) = go(&format!("{command} --replay found/a.replay.ron"));
        assert!(status == 1 && error.contains("does not match"), "{error}");
    }
}

#[test]
fn an_unsolved_level_gets_status_1() {
    let folder = folder();
    fs::write(folder.path().join("walled.txt"), format!("--X-\nM-XF\n{}", "XXXX\n".repeat(13))).unwrap();
    let (status, line, _) = run(folder.path(), &["solve", "walled.txt", "--limit", "0.1"]);
    assert!(status == 1 && line.contains("there may be one"), "{line}");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_in_a_sentence() {
    let (status, _, error) = run(folder().path(), &["play", "a.txt"]);
    assert!(
        status == 2 && error.lines().count() == 1 && (error.contains("display") || error.contains("no window")),
        "{error}"
    );
}

#[test]
fn output_to_a_reader_that_has_gone_ends_quietly() {
    let folder = folder();
    for arguments in [
        "levels",
        "check a.txt",
        "run 1-1 --inputs -*900 --trace",
        "solve a.txt",
        "link a.txt",
        "audit a.txt",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_super-plumber"));
        let output = command.args(arguments.split(' ')).current_dir(folder.path()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{arguments}");
    }
}
