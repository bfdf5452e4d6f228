//! What is amiss in a file although its lines can be read: characters that do not belong, and
//! rooms that a slip has made.

use super::finding::{LONGEST_PORTABLE_LINE, Mistake, ParseFinding};
use super::names::{Declared, NameTable};
use super::source::{Source, is_control};
use super::statement;
use super::suggest::Speller;
use crate::findings::Findings;

/// Each search for a misspelling reads every name, so this bounds the time of a very large level.
const MOST_BYTES_READ: usize = 20_000_000;

pub(super) fn check_characters(source: &Source, findings: &mut Findings<ParseFinding>) {
    for line in source.lines() {
        let piece = |place: usize, character: char| line.slice(place..place + character.len_utf8());
        if let Some((place, first_lost)) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE) {
            findings.push(Mistake::LongLine.at(piece(place, first_lost)));
        }
        if let Some((place, control)) = line.text.char_indices().find(|it| is_control(it.1)) {
            findings.push(Mistake::ControlCharacter(control).at(piece(place, control)));
        }
    }
}

/// Without a room list, a misspelt name makes a new room. This finds the rooms that look like that.
pub(super) fn check_rooms(declared: &Declared, findings: &mut Findings<ParseFinding>) {
    let NameTable {
        names, uses, spans, ..
    } = &declared.rooms;
    let bytes: usize = names.iter().map(str::len).sum();
    let suspects = (0..names.len()).filter(|&room| uses[room] == 1);
    let mut speller = Speller::new();
    for room in suspects.take(MOST_BYTES_READ / bytes.max(1)) {
        let name = names.get(room);
        // Of two names that are each used once, the later is taken for the slip.
        let others = (0..names.len())
            .filter(|&other| other < room || uses[other] > 1)
            .map(|other| names.get(other))
            .filter(|other| !are_a_series(name, other));
        let meant = room_at_start_of(name, &declared.rooms);
        if let Some(other) = meant.or_else(|| speller.nearest(name, others)) {
            findings.push(ParseFinding {
                at: spans[room],
                mistake: Mistake::SimilarName {
                    other: other.to_owned(),
                },
            });
        }
    }
}

/// A lock that lacks its `>`, or a comment written with `#`, becomes part of a room's name.
fn room_at_start_of<'a>(name: &str, rooms: &'a NameTable) -> Option<&'a str> {
    let marks = [" NEEDS ", " SECRET ", " # ", "//"];
    let (start, _) = marks.iter().find_map(|mark| name.split_once(mark))?;
    rooms.names.find(start).map(|room| rooms.names.get(room))
}

/// `Cell 1` and `Cell 2`, `Wing A` and `Wing B`, and `East Tower` and `West Tower` differ on purpose.
fn are_a_series(one: &str, other: &str) -> bool {
    stem(one).eq(stem(other)) && !letters_and_digits(one).eq(letters_and_digits(other))
}

fn stem(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphabetic())
        .filter(|word| word.len() > 1 && statement::direction(word).is_none())
}

fn letters_and_digits(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric())
}
