//! A cost is the one number that a search minimises. Many runs of guesses lead to the same set of
//! secrets, so a search keeps a memory of what it knows of each set's cost.

use std::sync::{Mutex, MutexGuard, PoisonError};

use foldhash::HashMap;

use super::table::Fingerprint;

/// The guesses made, summed over the secrets, plus [`LOSS`] for each secret that is not found
/// within the tries. So the lowest cost has the best chance of winning, and then the fewest guesses.
pub type Cost = u32;

/// This is more than all the guesses of any plan, so a cost below it is that of a sure win.
pub const LOSS: Cost = 1 << 18;

/// The loss of this many secrets still fits in a [`Cost`].
pub const MOST_SECRETS: usize = 10_000;

/// The least that some secrets can cost, if no guess leaves more than `branches` parts.
///
/// The first guess finds one secret at most, the second finds one in each part, and so on.
pub fn floor(secrets: usize, tries: usize, branches: usize) -> Cost {
    let mut left = secrets;
    let mut found_by_this_guess = 1;
    let mut guesses = 0;
    for _ in 0..tries {
        if left == 0 {
            break;
        }
        guesses += left;
        left = left.saturating_sub(found_by_this_guess);
        found_by_this_guess *= branches;
    }
    guesses as Cost + left as Cost * LOSS
}

/// The cost of a guess that leaves each of its `parts` one more try. `wins` is 1 if the guess is
/// one of the secrets, and it is then a part by itself.
pub fn with_two_tries(secrets: usize, parts: usize, wins: usize) -> Cost {
    (2 * secrets - wins) as Cost + (secrets - parts) as Cost * LOSS
}

/// The share of `cost` that falls to `part` secrets out of `all`, rounded up.
pub fn share(cost: Cost, part: usize, all: usize) -> Cost {
    (u64::from(cost) * part as u64).div_ceil(all as u64) as Cost
}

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
