//! Digests that are the same on every platform.

use std::hash::{Hash, Hasher};

use rustc_stable_hash::StableSipHasher128;

/// Hashes a value the same way on every platform.
pub fn stable_hash(value: impl Hash) -> u64 {
    let mut hasher = StableSipHasher128::new();
    value.hash(&mut hasher);
    Hasher::finish(&hasher)
}
