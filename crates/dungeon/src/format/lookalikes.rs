//! Without a room list, a misspelt name makes a new room. This finds the rooms that look like that.

use super::statements;
use super::suggest::Speller;
use crate::level::Names;

/// Each search reads every name, so this bounds the time that a very large level takes.
const MOST_BYTES_READ: usize = 20_000_000;

/// Gives the number of each room that is named once and is nearly another, with the other's name.
pub(super) fn find<'a>(rooms: &'a Names, uses: &[u32]) -> Vec<(usize, &'a str)> {
    let bytes: usize = rooms.iter().map(str::len).sum();
    let suspects = (0..rooms.len()).filter(|&room| uses[room] == 1);
    let mut speller = Speller::new();
    let mut found = Vec::new();
    for room in suspects.take(MOST_BYTES_READ / bytes.max(1)) {
        let name = rooms.get(room);
        // Of two names that are each used once, the later is taken for the slip.
        let others = (0..rooms.len())
            .filter(|&other| other < room || uses[other] > 1)
            .map(|other| rooms.get(other))
            .filter(|other| !are_a_series(name, other));
        let meant = room_at_start_of(name, rooms).or_else(|| speller.nearest(name, others));
        found.extend(meant.map(|other| (room, other)));
    }
    found
}

/// A lock that lacks its `>`, or a comment written with `#`, becomes part of a room's name.
fn room_at_start_of<'a>(name: &str, rooms: &'a Names) -> Option<&'a str> {
    let marks = [" NEEDS ", " SECRET ", " # ", "//"];
    let (start, _) = marks.iter().find_map(|mark| name.split_once(mark))?;
    rooms.find(start).map(|room| rooms.get(room))
}

/// `Cell 1` and `Cell 2`, `Wing A` and `Wing B`, and `East Tower` and `West Tower` differ on purpose.
fn are_a_series(one: &str, other: &str) -> bool {
    stem(one).eq(stem(other)) && !letters_and_digits(one).eq(letters_and_digits(other))
}

fn stem(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphabetic())
        .filter(|word| word.len() > 1 && statements::direction(word).is_none())
}

fn letters_and_digits(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric())
}
