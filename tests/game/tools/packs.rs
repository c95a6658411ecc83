use std::fs;
use std::path::Path;

use super_plumber::level::Campaign;

pub const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/pack-v1");

/// A copy of the sample in the folder `pack`, with a level beside that, and a change to its manifest.
fn altered(change: impl Fn(&str) -> String) -> tempfile::TempDir {
    let (folder, sample) = (tempfile::tempdir().unwrap(), Path::new(SAMPLE));
    let pack = folder.path().join("pack");
    fs::create_dir_all(pack.join("levels")).unwrap();
    for name in ["levels/lawn.ron", "levels/shed.txt"] {
        fs::copy(sample.join(name), pack.join(name)).unwrap();
    }
    fs::copy(sample.join("levels/lawn.ron"), folder.path().join("outside.ron")).unwrap();
    fs::write(pack.join("campaign.ron"), change(&fs::read_to_string(sample.join("campaign.ron")).unwrap())).unwrap();
    folder
}

fn open(folder: &tempfile::TempDir) -> Result<Campaign, String> {
    Campaign::open(&folder.path().join("pack")).map_err(|error| error.to_string())
}

#[test]
fn the_stored_sample_of_version_1_opens_whole_however_it_was_saved() {
    let pack = Campaign::open(Path::new(SAMPLE)).unwrap();
    assert_eq!(
        (&*pack.name, &*pack.level("shed").unwrap().name, pack.worlds[0].places.len()),
        ("Two Ponds", "The Shed", 2)
    );
    let typed = |text: &str| format!("\u{feff}// Mine\r\n{}", text.replace('\n', " \r\n").replace("meadow", "Meadow"));
    let mut retyped = open(&altered(typed)).unwrap();
    retyped.folder.clone_from(&pack.folder);
    assert_eq!(retyped, pack);
}

#[test]
fn the_built_in_campaign_is_a_pack() {
    let pack = Campaign::open(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/assets"))).unwrap();
    assert_eq!((&pack.worlds, pack.level("8-4")), (&Campaign::built_in().worlds, Campaign::built_in().level("8-4")));
}

#[test]
fn a_faulty_pack_is_refused_with_the_file_and_the_cause() {
    let many = (0..1001).map(|number| format!("\"{number}\",")).collect::<String>();
    for (from, to, cause) in [
        ("version: 1", "version: 4, wonder: 1", "version 4"),
        ("\"shed\"", "\"barn\"", "barn.ron"),
        ("\"shed\"", "\"lawn\"", "listed twice"),
        ("\"lawn\", \"shed\"", "", "at least one"),
        ("\"lawn\", \"shed\"", &many, "1 to 1000"),
        ("\"idle\"", "\"dance\"", "no clip \"dance\""),
        ("levels:", "places: [(1, 1)], levels:", "a place for each"),
        ("(", &format!("({}", " ".repeat(1 << 20)), "larger than 1 MiB"),
    ] {
        let error = open(&altered(|text| text.replacen(from, to, 1))).unwrap_err();
        assert!(error.contains(cause) && error.contains(".ron"), "{error}");
    }
}

#[test]
fn a_pack_cannot_read_outside_its_folder() {
    for id in ["../../outside", "..\\\\..\\\\outside", "/outside", "c:outside"] {
        let error = open(&altered(|text| text.replace("shed", id))).unwrap_err();
        assert!(error.contains("is not the name of a file"), "{error}");
    }
    #[cfg(unix)]
    {
        let folder = altered(|text| text.replace("shed", "door"));
        std::os::unix::fs::symlink("../../outside.ron", folder.path().join("pack/levels/door.ron")).unwrap();
        assert!(open(&folder).unwrap_err().contains("not a file within"));
    }
}
