//! What is past a limit is refused, and what is within them runs, under a cap on memory and CPU time.

use std::process::Command;

use data_encoding::BASE64URL_NOPAD;

use super::cli::folder;

/// The exit status and the errors, with 512 MiB and 60 seconds. The file is `a` with an extension.
fn run_capped(arguments: &str, extension: &str, text: &str) -> (Option<i32>, String) {
    let folder = folder();
    std::fs::write(folder.path().join("a").with_extension(extension), text).unwrap();
    let mut shell = Command::new("sh");
    shell.args([
        "-c",
        &format!("ulimit -d 524288; ulimit -t 60; exec \"$0\" {arguments}"),
        env!("CARGO_BIN_EXE_super-plumber"),
    ]);
    let output = shell.current_dir(folder.path()).env("RAYON_NUM_THREADS", "2").output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

fn level(tiles: &str, objects: &str) -> String {
    let objects = format!("[Start(at: (0, 0)), Flagpole(at: (9, 0)), {objects}]");
    format!("(version: 2, name: \"\", areas: [(theme: \"cave\", tiles: [{tiles}], objects: {objects})])")
}

const PEN: &str = r#"".X......X.", "XXXXXXXXXX""#;

#[test]
fn input_past_a_limit_is_refused_with_the_limit() {
    let wide = format!("\"{}\",", ".".repeat(20_000));
    let bomb = BASE64URL_NOPAD.encode(&miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 40 << 20], 6));
    for (arguments, extension, text, cause) in [
        ("check a.ron", "ron", " ".repeat(17 << 20), "larger than 16 MiB"),
        ("check a.ron", "ron", level(&format!("{wide}{}", "\"\",".repeat(1_999)), ""), "more than 8000000 tiles"),
        ("check a.ron", "ron", level(&format!("{wide}{}", "\"\",".repeat(1_000_000)), ""), "the limit is"),
        ("check a.ron", "ron", level(PEN, &"Goomba(at:(4,0)),".repeat(200_000)), "within 64 columns"),
        ("check a.ron", "ron", level(PEN, &"Lift(at:(4,0),to:(5,0)),".repeat(600)), "within 64 columns"),
        ("check a.ron", "ron", level(&format!("{PEN},{}", wide.replace('.', "T").repeat(11)), ""), "200000 cannons"),
        ("check a.ron", "ron", format!("(version: 2, x: {}", "[".repeat(1_000_000)), "a.ron:1:"),
        ("check a.txt", "txt", "X\n".repeat(5_000_000), "the limit is"),
        ("check \"$(cat a.link)\"", "link", format!("#level-1-{bomb}"), "limit of 16 MiB"),
        ("run --replay /dev/zero", "ron", String::new(), "larger than 32 MiB"),
        ("run 1-1 --inputs 'R*40000000 L*40000000'", "ron", String::new(), "at most 50000000 ticks"),
    ] {
        let (status, errors) = run_capped(arguments, extension, &text);
        assert!(status == Some(2) && errors.contains(cause) && errors.len() < 400, "{cause}: {status:?} {errors:.400}");
    }
}

#[test]
fn the_largest_grid_and_the_densest_crowd_that_users_might_bring_run() {
    let grid = format!("{}{}", format!("{}\n", "-".repeat(10_000)).repeat(255), "X".repeat(10_000));
    assert_eq!(run_capped("run a.txt --inputs 'BR*9000'", "txt", &grid), (Some(0), String::new()));
    let crowd = level(PEN, &"Goomba(at:(4,0)),".repeat(11_000));
    assert_eq!(run_capped("run a.ron --inputs '-*60'", "ron", &crowd), (Some(0), String::new()));
}

#[test]
fn small_links_that_can_become_much_are_played_and_solved_within_the_cap() {
    for (arguments, link, expected) in [
        ("run \"$(cat a.link)\" --inputs='-*60'", include_str!("../../faults/shells-oom.link"), 0),
        ("run --replay \"$(cat a.link)\"", include_str!("../../faults/title-freeze.link"), 0),
        ("solve \"$(cat a.link)\" --limit 20", include_str!("../../faults/editor-oom.link"), 1),
    ] {
        assert_eq!(run_capped(arguments, "link", link), (Some(expected), String::new()), "{arguments}");
    }
}

#[test]
fn the_largest_level_is_searched_within_the_cap() {
    let grid = format!("{}{}", format!("{}\n", "-".repeat(20_000)).repeat(399), "X".repeat(20_000));
    let (status, errors) = run_capped("solve a.txt --limit 0.01", "txt", &grid);
    assert!(matches!(status, Some(0 | 1)) && errors.is_empty(), "{status:?} {errors}");
}
