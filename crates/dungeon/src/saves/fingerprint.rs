//! A number that changes when a level's rules do, but not with its prose or the order of its lines.
//!
//! Saved games hold it, so a level must get the same number in every release. A new kind of rule
//! may add a new kind of fact, since no older level has it.

use crate::level::{Ending, Level};

pub fn of_level(level: &Level) -> u64 {
    let mut sum = hash(&["start", level.name(level.start())]);
    let mut add = |fact: &[&str]| sum = sum.wrapping_add(hash(fact));
    for room in level.rooms() {
        let name = level.name(room);
        for path in level.paths_from(room) {
            let direction = path.direction.name();
            add(&["path", name, direction, level.name(path.to)]);
            if let Some(key) = path.lock {
                add(&["lock", name, direction, level.key_name(key)]);
            }
            if let Some(key) = path.secret {
                add(&["secret", name, direction, level.key_name(key)]);
            }
        }
        for key in level.key_names(level.keys_in(room)) {
            add(&["key", name, key]);
        }
        match level.ending(room) {
            Some(Ending::Win) => add(&["goal", name]),
            Some(Ending::Lose) => add(&["lose", name]),
            None => {}
        }
    }
    sum
}

/// This is 64-bit FNV-1a, over the words with a line feed after each. The standard library's
/// hashers will not do, because they may differ between releases of Rust.
pub fn hash(words: &[&str]) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for word in words {
        for byte in word.bytes().chain([b'\n']) {
            hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
    hash
}
