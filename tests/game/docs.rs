//! The manual's code is code that compiles, and its files are there.

#[test]
fn the_walk_throughs_quote_their_examples() {
    let unindented = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let examples = unindented(concat!(
        include_str!("../../examples/new_enemy.rs"),
        include_str!("../../examples/new_power_up.rs")
    ));
    let blocks: Vec<_> = include_str!("../../docs/extending.md").split("```rust").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks.into_iter().map(|block| unindented(block.split("```").next().unwrap().trim())) {
        assert!(examples.contains(&block), "{block}");
    }
}

#[test]
fn the_files_that_the_guide_names_exist() {
    let quoted = include_str!("../../CONTRIBUTING.md").split('`');
    let paths: Vec<_> =
        quoted.filter(|it| ["src/", "tests/", "examples/", "docs/"].iter().any(|top| it.starts_with(top))).collect();
    assert!(paths.len() > 15);
    for path in paths {
        assert!(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path).exists(), "{path}");
    }
}
