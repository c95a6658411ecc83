//! Large state that is saved by remembering its changes.

use std::hash::Hash;

use bevy::ecs::component::Mutable;
use bevy::platform::collections::HashMap;
use bevy::platform::hash::NoOpHash;
use bevy::prelude::*;

use super::stable_hash;

/// A resource that keeps a [`Journal`] of its changes, so that a snapshot of it is one number, whatever its size.
pub trait Journaled: Resource<Mutability = Mutable> + Default {
    /// Says which part of the resource changed.
    type Key: Copy + Hash;
    /// What that part can be.
    type Value: Copy + Hash;

    /// The changes so far.
    fn journal(&self) -> &Journal<Self::Key, Self::Value>;

    /// The record of its changes, to add to.
    fn journal_mut(&mut self) -> &mut Journal<Self::Key, Self::Value>;

    /// Sets a part without recording it, and returns what it was.
    fn swap(&mut self, key: Self::Key, value: Self::Value) -> Self::Value;

    /// Sets a part, and records that.
    fn change(&mut self, key: Self::Key, new: Self::Value) {
        let old = self.swap(key, new);
        let journal = self.journal_mut();
        let digest = journal.digest() ^ stable_hash((key, old)) ^ stable_hash((key, new));
        let fresh = journal.entries.len() as u32 + 1;
        let head = if digest == 0 { 0 } else { *journal.by_digest.entry(digest).or_insert(fresh) };
        if head == fresh {
            journal.entries.push(Entry { key, old, new, before: journal.head, digest });
        }
        journal.head = head;
    }

    /// Undoes and redoes changes until the resource is as it was at a [`Journal::bookmark`].
    fn turn_to(&mut self, bookmark: u32) {
        // An entry always comes after the one that it follows, so the later of the two is never their common past.
        let (mut here, mut there) = (self.journal().head, bookmark);
        let mut redo = Vec::new();
        while here != there {
            let entry = self.journal().entries[here.max(there) as usize - 1];
            if here > there {
                self.swap(entry.key, entry.old);
                here = entry.before;
            } else {
                redo.push(entry);
                there = entry.before;
            }
        }
        for entry in redo.into_iter().rev() {
            self.swap(entry.key, entry.new);
        }
        self.journal_mut().head = bookmark;
    }
}

/// Every change made during an attempt. It is a tree: going back and playing on starts a new branch.
#[derive(Debug)]
pub struct Journal<K, V> {
    entries: Vec<Entry<K, V>>,
    /// A state that comes about again gets its old bookmark, so going over the same ground takes no more memory.
    by_digest: HashMap<u64, u32, NoOpHash>,
    /// The latest change in force, counted from 1; 0 is the untouched resource.
    head: u32,
}

#[derive(Debug, Clone, Copy)]
struct Entry<K, V> {
    key: K,
    old: V,
    new: V,
    before: u32,
    /// The journal's, once this change is made.
    digest: u64,
}

impl<K, V> Default for Journal<K, V> {
    fn default() -> Self {
        Self { entries: Vec::new(), by_digest: default(), head: 0 }
    }
}

impl<K: Copy + Hash, V: Copy + Hash> Journal<K, V> {
    /// Names the present state.
    pub const fn bookmark(&self) -> u32 {
        self.head
    }

    /// The memory that it takes, in bytes.
    pub fn size(&self) -> usize {
        self.entries.capacity() * size_of::<Entry<K, V>>() + self.by_digest.capacity() * 2 * size_of::<u64>()
    }

    /// A hash of how the resource differs from its start, whatever the order of the changes.
    pub fn digest(&self) -> u64 {
        self.head.checked_sub(1).map_or(0, |index| self.entries[index as usize].digest)
    }
}
