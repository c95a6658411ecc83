//! Rebuilds the crate when a file is added to the embedded `assets` folder, or changed there.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
