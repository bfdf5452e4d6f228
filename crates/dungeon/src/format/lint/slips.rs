//! Without a room list, any slip in a name makes a new room. Each such room gets one warning.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::advice::{HOW_TO_COMMENT, code_of, pattern, suggesting};
use super::suggest::Speller;
use super::terms::CONDITIONS;
use crate::findings::{Category, Findings};
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::{self, Keyword};
use crate::format::names::{Declared, NameTable};
use crate::format::source::Piece;
use crate::wording::quoted;

const SIMILAR_NAME: Category = Category::warning("similar-name");

/// Each search for a misspelling reads every name, so this bounds the time of a very large level.
const MOST_BYTES_READ: usize = 20_000_000;

pub(super) fn check(declared: &Declared<'_>, findings: &mut Findings<Diagnostic>) {
    let rooms = &declared.rooms;
    let as_written = |room: usize| declared.source.piece(rooms.spans[room]);
    let twins = twins(rooms);
    let misspelt = misspelt(rooms);
    for (room, name) in rooms.names.iter().enumerate() {
        let written = as_written(room);
        let finding = if let Some(keyword) = condition_in(name, declared) {
            let form = pattern(keyword.shortest_form());
            too_much_in_name(
                written,
                &format!("put a `>` on each side of {};\n{form}", keyword.name()),
            )
        } else if has_comment(name, rooms) {
            too_much_in_name(written, HOW_TO_COMMENT)
        } else if let Some(&twin) = twins.get(&room) {
            twin_name(written, as_written(twin))
        } else if let Some(&meant) = misspelt.get(&room) {
            misspelt_name(written, meant)
        } else {
            continue;
        };
        findings.push(finding.about([written.text]));
    }
}

fn too_much_in_name(name: Piece<'_>, help: &str) -> Diagnostic {
    let message = format!(
        "all of {} is read as a name, and makes a new room",
        quoted(name.text)
    );
    Diagnostic::new(SIMILAR_NAME, name.span(), message, help)
}

fn twin_name(name: Piece<'_>, twin: Piece<'_>) -> Diagnostic {
    let message = format!(
        "{} and {} look alike, but are two rooms",
        quoted(name.text),
        quoted(twin.text)
    );
    let mut help = "replace one spelling with the other everywhere".to_owned();
    let mut pairs = name.text.chars().zip(twin.text.chars());
    if let Some((one, other)) = pairs.find(|(one, other)| !one.eq_ignore_ascii_case(other)) {
        help += &format!(
            ";\nthis has {} where that has {}",
            code_of(one),
            code_of(other)
        );
    }
    Diagnostic::new(SIMILAR_NAME, name.span(), message, help).also(twin.span(), "this is the other")
}

fn misspelt_name(name: Piece<'_>, meant: &str) -> Diagnostic {
    Diagnostic::new(
        SIMILAR_NAME,
        name.span(),
        format!(
            "{} is named only here, and makes a new room",
            quoted(name.text)
        ),
        suggesting(Some(meant), "give the room another line, such as its TEXT"),
    )
}

/// Finds the keyword in a name such as `Den needs Lamp`.
fn condition_in(name: &str, declared: &Declared<'_>) -> Option<Keyword> {
    let capitals = name.to_ascii_uppercase();
    CONDITIONS.into_iter().find(|keyword| {
        let spelling = keyword.name();
        let Some(place) = capitals.find(&format!(" {spelling} ")) else {
            return false;
        };
        let (before, rest) = (&name[..place], &name[place + 1..]);
        let (written, after) = (&rest[..spelling.len()], &rest[spelling.len() + 1..]);
        let follows_room = declared.rooms.contains(before);
        let precedes_key = declared.keys.contains(after);
        let stands_out =
            written.starts_with(char::is_lowercase) && after.starts_with(char::is_uppercase);
        match keyword {
            Keyword::Needs | Keyword::Unless => follows_room || precedes_key || stands_out,
            // Real names have the others in them, as `Room with a View` does.
            _ => follows_room && (precedes_key || written == spelling),
        }
    })
}

/// `Shed # for later`, `Shed #later`, `#Shed` and `Shed// later` have one. `Room #5` has not.
fn has_comment(name: &str, rooms: &NameTable<'_>) -> bool {
    let padded = format!(" {name}");
    let around = |mark| padded.split_once(mark);
    let is_spaced_hash = |(before, after): (&str, &str)| {
        rooms.contains(before) || !after.starts_with(char::is_numeric)
    };
    let is_joined_hash = |(before, after): (&str, &str)| match before {
        "" => rooms.contains(after),
        _ => after.starts_with(char::is_lowercase) && after.chars().count() > 2,
    };
    let is_slashes =
        |(before, after): (&str, &str)| rooms.contains(before) || after.starts_with(' ');
    around(" # ").is_some_and(is_spaced_hash)
        || around(" #").is_some_and(is_joined_hash)
        || around("//").is_some_and(is_slashes)
}

/// Finds the rooms whose names the eye cannot tell from another's, however often each is used.
fn twins(rooms: &NameTable<'_>) -> HashMap<usize, usize> {
    let mut first_by_looks = HashMap::new();
    let mut twins = HashMap::new();
    for (room, name) in rooms.names.iter().enumerate() {
        let plain = plainly_typed(name);
        if plain == name {
            continue;
        }
        let also_not_plain = || *first_by_looks.entry(plain.to_uppercase()).or_insert(room);
        let twin = rooms.find(&plain).unwrap_or_else(also_not_plain);
        if twin != room {
            let (earlier, later) = (twin.min(room), twin.max(room));
            let (slip, sound) = match rooms.uses[earlier] == 1 && rooms.uses[later] > 1 {
                true => (earlier, later),
                false => (later, earlier),
            };
            twins.insert(slip, sound);
        }
    }
    twins
}

/// Takes back what editors do to typing: curled quotes, longer dashes and invisible marks.
fn plainly_typed(name: &str) -> String {
    let plain = name.chars().filter_map(|character| match character {
        '‘' | '’' | 'ʼ' | '′' | '´' | '`' => Some('\''),
        '“' | '”' | '„' => Some('"'),
        '‐'..='―' | '−' => Some('-'),
        '\u{ad}' | '\u{200c}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}' => None,
        _ => Some(character),
    });
    plain.nfkc().collect()
}

/// Finds the rooms that are named once, and whose names are nearly another's.
fn misspelt<'a>(rooms: &'a NameTable<'_>) -> HashMap<usize, &'a str> {
    let NameTable { names, uses, .. } = rooms;
    let bytes: usize = names.iter().map(str::len).sum();
    let suspects = (0..names.len()).filter(|&room| uses[room] == 1);
    let mut speller = Speller::new();
    let mut misspelt = HashMap::new();
    for room in suspects.take(MOST_BYTES_READ / bytes.max(1)) {
        let name = names.get(room);
        // Of two names that are each used once, the later is taken for the slip.
        let others = (0..names.len())
            .filter(|&other| other < room || uses[other] > 1)
            .map(|other| names.get(other))
            .filter(|other| !are_a_series(name, other));
        if let Some(other) = speller.nearest(name, others) {
            misspelt.insert(room, other);
        }
    }
    misspelt
}

/// `Cell 1` and `Cell 2`, `Wing A` and `Wing B`, and `East Tower` and `West Tower` differ on purpose.
fn are_a_series(one: &str, other: &str) -> bool {
    stem(one).eq(stem(other)) && !letters_and_digits(one).eq(letters_and_digits(other))
}

fn stem(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphabetic())
        .filter(|word| word.len() > 1 && forms::direction(word).is_none())
}

fn letters_and_digits(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric())
}
