//! A set of names, numbered in the order in which they came.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

/// The names share one string, because a file of the largest size can hold seven million.
#[derive(Default)]
pub struct Names {
    joined: String,
    /// Where each name ends in `joined`.
    ends: Vec<u32>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Names {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, number: usize) -> &str {
        &self.joined[place_of(&self.ends, number)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|number| self.get(number))
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        let hash = self.hasher.hash_one(name);
        // Comparing bytes spares the check that a slice of text starts and ends with a character.
        let joined = self.joined.as_bytes();
        let is_same =
            |&number: &u32| joined[place_of(&self.ends, number as usize)] == *name.as_bytes();
        self.numbers
            .find(hash, is_same)
            .map(|&found| found as usize)
    }

    /// Adds the name unless it is already there, and tells whether it was new.
    pub fn insert(&mut self, name: &str) -> bool {
        if self.find(name).is_some() {
            return false;
        }
        let number = self.len() as u32;
        self.joined.push_str(name);
        self.ends.push(self.joined.len() as u32);
        let hash_of = |&number: &u32| {
            let name = &self.joined[place_of(&self.ends, number as usize)];
            self.hasher.hash_one(name)
        };
        self.numbers
            .insert_unique(hash_of(&number), number, hash_of);
        true
    }
}

fn place_of(ends: &[u32], number: usize) -> Range<usize> {
    let start = number.checked_sub(1).map_or(0, |previous| ends[previous]);
    start as usize..ends[number] as usize
}
