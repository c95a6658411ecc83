//! The manual's code is code that compiles.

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
