//! What is amiss in a file although its lines can be read: characters that do not belong, texts
//! that say more or less than was meant, and rooms that a slip has made.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use super::suggest::Speller;
use crate::findings::Findings;
use crate::format::finding::{LONGEST_PORTABLE_LINE, Mistake, ParseFinding};
use crate::format::names::{Declared, NameTable};
use crate::format::source::{Piece, Source, is_control};
use crate::format::statement::{self, Form, Kind, Statement};

/// These are the keywords that make a path or a text depend on a key.
const CONDITIONS: [&str; 5] = ["NEEDS", "UNLESS", "SECRET", "WITH", "WITHOUT"];

/// Each search for a misspelling reads every name, so this bounds the time of a very large level.
const MOST_BYTES_READ: usize = 20_000_000;

pub fn check_characters(source: &Source, findings: &mut Findings<ParseFinding>) {
    for line in source.lines() {
        let piece = |place: usize, character: char| line.slice(place..place + character.len_utf8());
        if line.text.len() > LONGEST_PORTABLE_LINE
            && let Some((place, first_lost)) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            findings.push(Mistake::LongLine.at(piece(place, first_lost)));
        }
        if let Some((place, control)) = line.text.char_indices().find(|it| is_control(it.1)) {
            findings.push(Mistake::ControlCharacter(control).at(piece(place, control)));
        }
    }
}

pub fn check_text(
    source: &Source,
    statement: &Statement<'_>,
    findings: &mut Findings<ParseFinding>,
) {
    let Some(words) = statement.words.filter(|words| !words.text.is_empty()) else {
        return;
    };
    if let Some(finding) = condition_among(words) {
        findings.push(finding);
    }
    let comment = source.line_at(words.start).onward_from(words.end()).trim();
    // A title is no sentence, so nothing shows whether it is complete.
    if statement.kind != Kind::Title && goes_on_in(words.text, comment.text) {
        findings.push(Mistake::CommentInText.at(comment));
    }
}

/// All that follows TEXT is words, even `WITH > LAMP >`.
fn condition_among(words: Piece<'_>) -> Option<ParseFinding> {
    let (up_to_last_part, _) = words.text.rsplit_once('>')?;
    let parts = words.slice(0..up_to_last_part.len()).split('>');
    parts.map(Piece::trim).find_map(|part| {
        let first_word = part.words().next()?;
        let is_written = |it: &&str| part.text.eq_ignore_ascii_case(it) || first_word.text == *it;
        let keyword = CONDITIONS.into_iter().find(is_written)?;
        Some(Mistake::KeywordInText(Form::with_keyword(keyword)).at(first_word))
    })
}

/// Tells whether a comment reads as the rest of the sentence before it.
fn goes_on_in(words: &str, comment: &str) -> bool {
    let ends_sentence = |text: &str| {
        let text = text.trim_end_matches(['"', '\'', '”', '’', '»', ')']);
        text.ends_with(['.', '!', '?', '…', '。', '！', '？'])
    };
    let comment = comment.trim_start_matches('/').trim_start();
    !ends_sentence(words) && (ends_sentence(comment) || comment.starts_with(char::is_lowercase))
}

/// Without a room list, any slip in a name makes a new room. Each such room gets one warning.
pub fn check_rooms(declared: &Declared, findings: &mut Findings<ParseFinding>) {
    let rooms = &declared.rooms;
    let mut twins = twins(rooms);
    let mut misspelt = misspelt(rooms);
    for (room, name) in rooms.names.iter().enumerate() {
        let slip = condition_in(name, declared)
            .or_else(|| has_comment(name, rooms).then_some(Mistake::CommentInName))
            .or_else(|| twins.remove(&room))
            .or_else(|| misspelt.remove(&room));
        if let Some(mistake) = slip {
            let at = rooms.spans[room];
            findings.push(ParseFinding { at, mistake });
        }
    }
}

/// Finds the keyword in a name such as `Den needs Lamp`.
fn condition_in(name: &str, declared: &Declared) -> Option<Mistake> {
    let capitals = name.to_ascii_uppercase();
    let keyword = CONDITIONS.into_iter().find(|&keyword| {
        let Some(place) = capitals.find(&format!(" {keyword} ")) else {
            return false;
        };
        let (before, rest) = (&name[..place], &name[place + 1..]);
        let (written, after) = (&rest[..keyword.len()], &rest[keyword.len() + 1..]);
        let follows_room = declared.rooms.contains(before);
        let precedes_key = declared.keys.contains(after);
        let stands_out =
            written.starts_with(char::is_lowercase) && after.starts_with(char::is_uppercase);
        match keyword {
            "NEEDS" | "UNLESS" => follows_room || precedes_key || stands_out,
            // Real names have the others in them, as `Room with a View` does.
            _ => follows_room && (precedes_key || written == keyword),
        }
    })?;
    Some(Mistake::KeywordInName(keyword))
}

/// `Shed # for later`, `Shed #later`, `#Shed` and `Shed// later` have one. `Room #5` has not.
fn has_comment(name: &str, rooms: &NameTable) -> bool {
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
fn twins(rooms: &NameTable) -> HashMap<usize, Mistake> {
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
            let other = rooms.spans[sound];
            twins.insert(slip, Mistake::TwinName { other });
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
fn misspelt(rooms: &NameTable) -> HashMap<usize, Mistake> {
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
        if let Some(other) = speller.nearest(name, others).map(str::to_owned) {
            misspelt.insert(room, Mistake::SimilarName { other });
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
        .filter(|word| word.len() > 1 && statement::direction(word).is_none())
}

fn letters_and_digits(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|character| character.is_alphanumeric())
}
