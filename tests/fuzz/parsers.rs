//! The target for libFuzzer, which `scripts/fuzz` runs.

#![no_main]

#[path = "../game/fuzz/feed.rs"]
mod feed;

libfuzzer_sys::fuzz_target!(|text: &str| {
    feed::feed(text);
});
