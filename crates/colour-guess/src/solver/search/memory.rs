//! Remembers what is known of each set of secrets, since many runs of guesses lead to the same set.

use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use crate::solver::kernel::Fingerprint;
use crate::solver::kernel::cost::Cost;

/// Threads seldom wait for each other, because each shard has its own lock.
const SHARDS: usize = 256;
/// When every shard is this full, the memory takes 285 MB.
const MOST_IN_A_SHARD: usize = 56_000;

/// A set of secrets costs at least this much. Of two bounds, the greater says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bound {
    pub cost: Cost,
    pub basis: Basis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// The secrets have only been counted.
    Size,
    /// They have been looked at, but may still cost more.
    Search,
    Exact,
}

impl Bound {
    pub fn by_size(cost: Cost) -> Self {
        let basis = Basis::Size;
        Self { cost, basis }
    }

    pub fn at_least(cost: Cost) -> Self {
        let basis = Basis::Search;
        Self { cost, basis }
    }

    pub fn exact(cost: Cost) -> Self {
        let basis = Basis::Exact;
        Self { cost, basis }
    }

    /// Takes on a bound that says more, and gives the cost that this adds.
    pub fn raise_to(&mut self, higher: Self) -> Cost {
        let added = higher.cost - self.cost;
        *self = higher;
        added
    }
}

/// Names a set of secrets together with the tries that are left to find them.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub fn new(set: Fingerprint, size: usize, tries: usize) -> Self {
        // A try for each secret is always enough, so more make no difference.
        Self(set.wrapping_add(tries.min(size) as u64))
    }
}

pub struct Memory(Vec<Mutex<HashMap<Key, Bound>>>);

impl Memory {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    pub fn recall(&self, key: Key) -> Option<Bound> {
        self.shard(key).get(&key).copied()
    }

    /// Keeps `bound`, unless another thread has found out more in the meantime.
    pub fn note(&self, key: Key, bound: Bound) {
        let mut shard = self.shard(key);
        if shard.len() >= MOST_IN_A_SHARD {
            forget_the_cheaper_half(&mut shard);
        }
        let known = shard.entry(key).or_insert(bound);
        *known = bound.max(*known);
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, HashMap<Key, Bound>> {
        let shard = &self.0[key.0 as usize % SHARDS];
        shard.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Cheap sets are small, and so the quickest to work out again.
fn forget_the_cheaper_half(shard: &mut HashMap<Key, Bound>) {
    let mut entries: Vec<(Key, Bound)> = shard.drain().collect();
    let half = entries.len() / 2;
    entries.select_nth_unstable_by_key(half, |&(_, bound)| bound);
    shard.extend(entries.drain(half..));
}

#[test]
fn a_full_shard_keeps_its_costliest_sets() {
    let memory = Memory::new();
    let key = |number: usize| Key((number * SHARDS) as u64);
    let bound = |number: usize| Bound::exact(number as Cost);
    for number in 0..=MOST_IN_A_SHARD {
        memory.note(key(number), bound(number));
    }
    let half = MOST_IN_A_SHARD / 2;
    assert_eq!(memory.recall(key(half - 1)), None);
    assert_eq!(memory.recall(key(half)), Some(bound(half)));
}
