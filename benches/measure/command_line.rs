//! Runs the real program under GNU `time`.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use super::{levels, report};

/// The seconds and the peak MiB of the quickest of three runs.
fn run(folder: &Path, arguments: &[String]) -> (f64, f64) {
    let once = |_| {
        let began = Instant::now();
        let mut command = Command::new("time");
        command.args(["-f", "%M", env!("CARGO_BIN_EXE_super-plumber")]).args(arguments).current_dir(folder);
        let output = command.stdout(Stdio::null()).output().expect("GNU time is installed");
        let errors = String::from_utf8_lossy(&output.stderr);
        (began.elapsed().as_secs_f64(), errors.trim().parse::<f64>().unwrap_or_else(|_| panic!("{errors}")) / 1024.0)
    };
    (0..3).map(once).min_by(|a, b| a.0.total_cmp(&b.0)).expect("it ran")
}

pub fn measure() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).expect("it can be written to");
    let mut arguments = vec!["check".to_owned()];
    for (number, id) in (0..10_000).zip(super_plumber::level::built_in_ids().into_iter().cycle()) {
        arguments.push(format!("{number}.ron"));
        write(
            &arguments[number + 1],
            super_plumber::assets::text(&format!("levels/{id}")).expect("it is built in").into(),
        );
    }
    let (seconds, memory) = run(folder.path(), &arguments);
    report("`check`: 10,000 files, the built-in levels over and over", &format!("{seconds:.2} s, {memory:.0} MiB"));

    for (what, rows, command) in [
        ("`run`", 256, "run a.txt --inputs BR*999999 --record a.replay.ron"),
        ("`convert`", 256, "convert a.txt -o a.ron"),
        ("`solve`", 16, "solve a.txt"),
        ("`picture`", 16, "picture a.txt -o a.png"),
        ("`gif`", 16, "gif a.replay.ron -o a.gif"),
    ] {
        let sizes = if what == "`gif`" { [200, 2_000] } else { [1_000, 10_000] };
        let [small, large] = sizes.map(|columns| {
            let words = |command: &str| command.split(' ').map(String::from).collect::<Vec<_>>();
            write("a.txt", levels::road_rows(columns, rows).join("\n"));
            run(folder.path(), &words("run a.txt --inputs BR*999999 --record a.replay.ron"));
            run(folder.path(), &words(command))
        });
        report(
            &format!("{what}: {} columns by {rows}, and {}", sizes[0], sizes[1]),
            &format!(
                "{:.3} and {:.3} s: {:.1} times; {:.0} and {:.0} MiB",
                small.0,
                large.0,
                large.0 / small.0,
                small.1,
                large.1
            ),
        );
    }
}
