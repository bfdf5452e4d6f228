//! A set of names, numbered in the order in which they came.

use std::cell::OnceCell;
use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

/// The names share one string: a file of the largest size can hold eight million.
#[derive(Default)]
pub struct Names {
    joined: String,
    ends: Vec<u32>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// Made when a name is first missed, so a clean file never pays for it.
    caseless: OnceCell<Box<Caseless>>,
}

struct Caseless {
    folded: Names,
    /// `None` where several names fold to the same.
    owners: Vec<Option<u32>>,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, number: usize) -> &str {
        &self.joined[extent(&self.ends, number)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// Gives the name's number, and whether it is new.
    pub fn insert(&mut self, name: &str) -> (usize, bool) {
        if let Some(number) = self.find(name) {
            return (number, false);
        }
        let number = self.len();
        self.joined.push_str(name);
        self.ends.push(self.joined.len() as u32);
        self.numbers
            .insert_unique(self.hasher.hash_one(name), number as u32, |&known| {
                self.hasher
                    .hash_one(&self.joined[extent(&self.ends, known as usize)])
            });
        self.caseless.take();
        (number, true)
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let hash = self.hasher.hash_one(name);
        let found = self.numbers.find(hash, |&known| {
            self.joined.as_bytes()[extent(&self.ends, known as usize)] == *name.as_bytes()
        });
        found.map(|&number| number as usize)
    }

    /// The one name that differs from this in letter case at most.
    pub fn find_in_any_case(&self, name: &str) -> Option<usize> {
        let Caseless { folded, owners } = &**self.caseless.get_or_init(|| {
            let (mut folded, mut owners) = (Names::default(), Vec::new());
            for (number, name) in (0..).zip(self.iter()) {
                match folded.insert(&name.to_uppercase()) {
                    (_, true) => owners.push(Some(number)),
                    (shared, false) => owners[shared] = None,
                }
            }
            Box::new(Caseless { folded, owners })
        });
        owners[folded.find(&name.to_uppercase())?].map(|number| number as usize)
    }
}

fn extent(ends: &[u32], number: usize) -> Range<usize> {
    let start = number.checked_sub(1).map_or(0, |previous| ends[previous]);
    start as usize..ends[number] as usize
}
