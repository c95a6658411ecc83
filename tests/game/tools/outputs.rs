//! What commands write never replaces what it should not, and always opens again.

use std::fs;

use super::cli::{folder, run};

#[test]
fn an_audit_keeps_levels_of_one_name_apart_and_all_that_was_written_in_by_hand() {
    let folder = folder();
    for (name, level) in [("a", "M--F\nXXXX\n"), ("b", "M-------F\nXXXXXXXXX\n")] {
        fs::create_dir(folder.path().join(name)).unwrap();
        fs::write(folder.path().join(name).join("level.txt"), level).unwrap();
    }
    fs::create_dir(folder.path().join("d")).unwrap();
    let by_hand =
        "// Mine\n{\n    \"modern\": \"R*5\", // a near miss\n    \"classic\": \"R*200\",\n    \"idea\": \"A*3\"\n}\n";
    fs::write(folder.path().join("d/b-level.proofs.ron"), by_hand).unwrap();
    let audit = || {
        run(folder.path(), &["audit", "a/level.txt", "b/level.txt", "--out", "d"]);
        ["a", "b"].map(|name| fs::read_to_string(folder.path().join(format!("d/{name}-level.proofs.ron"))).unwrap())
    };
    let [first, second] = audit();
    assert!(
        ["// Mine", "\"R*5\"", "// a near miss", "\"R*200\"", "\"idea\": \"A*3\""].iter().all(|it| second.contains(it)),
        "{second}"
    );
    let proofs = |text: &str| ron::from_str::<super_plumber::tools::audit::Proofs>(text).unwrap();
    assert!(proofs(&first).len() == 5 && proofs(&second).len() == 6 && proofs(&second)["modern"].ticks() > 5);
    assert_eq!(audit(), [first, second]);
}

#[cfg(target_os = "linux")]
#[test]
fn standard_output_is_added_to_and_a_files_mode_is_respected() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder();
    let [log, out] = ["log", "out.ron"].map(|name| folder.path().join(name));
    fs::write(&log, "earlier\n").unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_super-plumber"));
    command.args(["convert", "1-1", "-o", "/dev/stdout"]).stdout(fs::File::options().append(true).open(&log).unwrap());
    assert!(command.status().unwrap().success() && fs::read_to_string(&log).unwrap().starts_with("earlier\n//"));

    for (mode, status) in [(0o600, 0), (0o400, 2)] {
        fs::write(&out, "old").and_then(|()| fs::set_permissions(&out, PermissionsExt::from_mode(mode))).unwrap();
        assert_eq!(run(folder.path(), &["convert", "a.txt", "-o", "out.ron"]).0, status);
        assert_eq!(
            (out.metadata().unwrap().permissions().mode() & 0o777, fs::read(&out).unwrap() == b"old"),
            (mode, status == 2)
        );
    }
}

#[test]
fn a_file_that_the_game_would_refuse_is_not_written() {
    let folder = folder();
    let objects: String = (0..190_000).map(|it| format!("Fish(at:({},9),red:true,wavy:true),", it / 10)).collect();
    let tiles = format!("\"{}\",{}", ".".repeat(20_000), "\"\",".repeat(399));
    let large = format!(
        "(version:2,name:\"\",areas:[(theme:\"sea\",tiles:[{tiles}],objects:[Start(at:(0,0)),Axe(at:(9,0)),{objects}])])"
    );
    fs::write(folder.path().join("large.ron"), large).unwrap();
    for (arguments, cause) in [
        ("run a.txt --inputs T*2000001 --record out", "at most 2000000 ticks"),
        ("convert large.ron -o out.ron", "limit of 16 MiB"),
        ("convert 1-1 -o out.txt", "named .ron"),
    ] {
        let (status, _, error) = run(folder.path(), &arguments.split(' ').collect::<Vec<_>>());
        assert!(status == 2 && error.contains("not written") && error.contains(cause), "{error}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn every_command_takes_a_link_and_those_for_many_levels_take_a_pack() {
    let folder = folder();
    let go = |arguments: &[&str]| run(folder.path(), arguments);
    let level = go(&["link", "1-1"]).1;
    assert_eq!(go(&["solve", &level, "--out", "d"]).0, 0);
    let solution = fs::read_dir(folder.path().join("d")).unwrap().next().unwrap().unwrap().path();
    let replay = go(&["link", "--replay", solution.to_str().unwrap()]).1;
    assert_eq!(
        [
            go(&["run", "--replay", &replay]).0,
            go(&["gif", &replay, "-o", "a.gif", "--to", "3"]).0,
            go(&["link", "--ghost", &replay]).0
        ],
        [0; 3]
    );
    assert!(go(&["run", "--replay", &level]).2.contains("holds a level"));
    assert!(
        go(&["audit", &go(&["link", "a.txt"]).1, "--out", "d"]).2.is_empty()
            && folder.path().join("d/a.proofs.ron").exists()
    );

    assert_eq!(go(&["solve", super::packs::SAMPLE]).1.matches("finished in").count(), 2);
    assert!(go(&["audit", super::packs::SAMPLE]).1.contains("shed: modern: shown"));
    assert!(go(&["convert", super::packs::SAMPLE, "-o", "b.ron"]).2.contains("not a pack"));
}
