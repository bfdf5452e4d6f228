//! Works out what a line that is no statement was meant to be.

use crate::format::finding::{Mistake, ParseFinding};
use crate::format::names::{Declared, NameTable};
use crate::format::source::{Piece, Span, is_space};
use crate::format::statement::{self, FORMS, Form, Kind, Parts, Slot, Statement};
use crate::format::{lint::suggest, room_list};

/// Other games have these directions.
#[rustfmt::skip]
const FIFTH_DIRECTIONS: &[&str] = &[
    "UP", "U", "UPSTAIRS", "DOWN", "D", "DOWNSTAIRS", "IN", "OUT", "LEFT", "RIGHT",
    "NORTHEAST", "NE", "NORTHWEST", "NW", "SOUTHEAST", "SE", "SOUTHWEST", "SW",
];

/// These are the words that authors try for each keyword.
const SYNONYMS: &[(&str, &[&str])] = &[
    ("NEEDS", &["LOCK", "LOCKED", "REQUIRES"]),
    ("SECRET", &["HIDDEN", "HIDE", "INVISIBLE"]),
    ("UNLESS", &["BAR", "BARRED", "NOT", "WITHOUT"]),
    ("TEXT", &["DESC", "DESCRIPTION"]),
    ("WITH", &["IF", "HAS"]),
    ("WITHOUT", &["UNLESS"]),
    ("KEY", &["ITEM"]),
    ("DROP", &["LOSES", "LOST", "REMOVE", "TAKE", "TAKES"]),
    ("GOAL", &["WIN", "END", "EXIT", "FINISH", "VICTORY"]),
    ("LOSE", &["DEATH", "DEAD", "DEADLY", "DIE", "FAIL", "TRAP"]),
];

/// `above` is the last statement before the line.
pub fn explain(
    parts: &Parts<'_>,
    above: Option<&Statement<'_>>,
    declared: &Declared,
) -> ParseFinding {
    if parts.count == 1 {
        return line_without_separator(parts.line, above).at(parts.line);
    }
    // The line is judged by the forms that it follows furthest.
    let filled = |form: &Form| form.slots_filled_by(parts);
    let place = FORMS.iter().map(filled).max().unwrap_or_default();
    let forms: Vec<&'static Form> = FORMS.iter().filter(|form| filled(form) == place).collect();
    let part = parts.pieces[place];
    let rest = parts.line.onward_from(part);
    match (forms[0].slots.get(place), forms[0].kind) {
        _ if place == 1 => wrong_beginning(parts, &declared.rooms),
        (Some(&slot), _) if part.text.is_empty() => Mistake::Missing(slot, forms[0]).at(part),
        _ if rest.text.is_empty() => Mistake::Surplus.at(part),
        (_, Kind::Lose) if declared.keys.contains(part.text) => Mistake::UnknownKeyword {
            likely_forms: vec![Form::with_keyword("DROP")],
        }
        .at(parts.pieces[1]),
        (_, Kind::Secret) if part.text.eq_ignore_ascii_case("TEXT") => {
            Mistake::WordsAfterSecret.at(rest)
        }
        (_, Kind::Goal | Kind::Lose) => Mistake::WordsAfterEnding {
            room: parts.pieces[0].span(),
        }
        .at(rest),
        (_, Kind::Lock | Kind::Secret | Kind::Bar) if is_second_guard(part.text) => {
            Mistake::SeveralKeys.at(rest)
        }
        _ => wrong_keyword(part, place, &forms).unwrap_or(Mistake::Surplus.at(rest)),
    }
}

/// Tells whether two lines, of which the first is no statement, are the halves of one.
pub fn are_halves(first: Piece<'_>, second: Piece<'_>) -> bool {
    let is_statement = |line| Statement::read(line, |_| false).is_some();
    let breaks_at_separator = first.text.ends_with('>') || second.text.starts_with('>');
    if !breaks_at_separator || is_statement(second) || room_list::lacks_separators(second) {
        return false;
    }
    let text = &format!("{} {}", first.text, second.text);
    is_statement(Piece { text, start: 0 })
}

/// The parts of a broken line that were clearly meant for rooms are still worth looking up.
pub fn rooms_meant<'a>(parts: &Parts<'a>, mistake: &Mistake) -> Vec<Piece<'a>> {
    let is_one_word = |part: Piece<'_>| !part.text.is_empty() && !part.text.contains(is_space);
    let [room, direction, destination, ..] = parts.pieces;
    let room_is_clear = match mistake {
        Mistake::MisplacedKeyword(_) => false,
        Mistake::Missing(..) | Mistake::TwoParts => {
            is_one_word(room) && statement::keyword(room.text).is_none()
        }
        _ => parts.count > 1 && !room.text.is_empty(),
    };
    let mut rooms = Vec::from_iter(room_is_clear.then_some(room));
    if is_wrong_direction(direction.text) && is_one_word(destination) {
        rooms.push(destination);
    }
    rooms
}

/// The direction or keyword that `word` was meant to be, as the second part of a line.
pub fn keyword_meant_by(word: &str) -> Option<&'static str> {
    let direction = statement::direction(word).map(|direction| direction.name());
    direction.or_else(|| meant_among(word, &statement::keywords_after_room()))
}

fn line_without_separator(line: Piece<'_>, above: Option<&Statement<'_>>) -> Mistake {
    if line.text.eq_ignore_ascii_case("PUZZLE") {
        return Mistake::MisplacedKeyword(Form::with_keyword("PUZZLE"));
    }
    if room_list::lacks_separators(line) {
        let keyword = line
            .words()
            .nth(1)
            .and_then(|word| statement::keyword(word.text));
        return Mistake::NoSeparator(keyword.map(Form::with_keyword));
    }
    match above.and_then(|above| Some((above.line.start, above.words?.start))) {
        Some((start, end)) => Mistake::TextRunsOn {
            beginning: Span { start, end },
        },
        None => Mistake::NoSeparator(None),
    }
}

/// The first two parts of the line fit no form.
fn wrong_beginning(parts: &Parts<'_>, rooms: &NameTable) -> ParseFinding {
    let [room, word, third, ..] = parts.pieces;
    let level_forms: Vec<&'static Form> = FORMS
        .iter()
        .filter(|form| form.slots[0] == Slot::NoRoom)
        .collect();
    let nearest = keyword_meant_by(word.text);
    if room.text.is_empty() {
        return match statement::keyword(word.text).or(nearest.filter(|_| word.text.len() == 1)) {
            Some(keyword) => Mistake::Missing(Slot::Room, Form::with_keyword(keyword)).at(room),
            None => wrong_keyword(word, 1, &level_forms).unwrap_or(Mistake::TwoParts.at(word)),
        };
    }
    for part in [room, word]
        .into_iter()
        .filter(|part| !rooms.contains(part.text))
    {
        let spells = |form: &&&Form| {
            keyword_at(form, 1).is_some_and(|keyword| part.text.eq_ignore_ascii_case(keyword))
        };
        if let Some(form) = level_forms.iter().find(spells) {
            return Mistake::MisplacedKeyword(form).at(part);
        }
    }
    let is_room = rooms.contains(word.text);
    let means_ending = matches!(nearest, Some("GOAL" | "LOSE"));
    let mistake = if word.text.is_empty() {
        Mistake::Missing(Slot::Way, &FORMS[0])
    } else if is_room && statement::direction(third.text).is_some() {
        Mistake::Swapped
    } else if is_fifth_direction(word.text) && !(is_room && parts.count == 2) {
        Mistake::FifthDirection {
            other_lines: Vec::new(),
        }
    } else if let Some(keyword) = first_of_several_words(word).and_then(statement::keyword)
        && !matches!(keyword, "GOAL" | "LOSE")
    {
        Mistake::NoSeparatorAfter(keyword, Form::with_keyword(keyword))
    } else if parts.count == 2 && (is_room || !means_ending) {
        Mistake::TwoParts
    } else {
        Mistake::UnknownDirection { nearest }
    };
    mistake.at(word)
}

/// Gives `None` if none of the forms has a keyword at this place.
fn wrong_keyword(part: Piece<'_>, place: usize, forms: &[&'static Form]) -> Option<ParseFinding> {
    let mut likely_forms = forms.to_vec();
    likely_forms.retain(|form| keyword_at(form, place).is_some());
    likely_forms.dedup_by_key(|form| keyword_at(form, place));
    let keywords: Vec<&str> = likely_forms
        .iter()
        .filter_map(|form| keyword_at(form, place))
        .collect();
    for (&keyword, &form) in keywords.iter().zip(&likely_forms) {
        if first_of_several_words(part).is_some_and(|word| word.eq_ignore_ascii_case(keyword)) {
            return Some(Mistake::NoSeparatorAfter(keyword, form).at(part));
        }
    }
    if let Some(meant) = meant_among(part.text, &keywords) {
        likely_forms.retain(|form| keyword_at(form, place) == Some(meant));
    }
    (!likely_forms.is_empty()).then(|| Mistake::UnknownKeyword { likely_forms }.at(part))
}

fn keyword_at(form: &Form, place: usize) -> Option<&'static str> {
    match form.slots.get(place) {
        Some(Slot::Keyword(keyword)) => Some(keyword),
        _ => None,
    }
}

fn meant_among(word: &str, keywords: &[&'static str]) -> Option<&'static str> {
    for (keyword, synonyms) in SYNONYMS {
        if keywords.contains(keyword) && synonyms.iter().any(|it| word.eq_ignore_ascii_case(it)) {
            return Some(keyword);
        }
    }
    suggest::nearest(word, keywords.iter().copied())
}

fn first_of_several_words(part: Piece<'_>) -> Option<&str> {
    let (first, _) = part.text.split_once(is_space)?;
    Some(first.trim_end_matches(':'))
}

fn is_second_guard(word: &str) -> bool {
    meant_among(word, &["NEEDS", "SECRET", "UNLESS"]).is_some()
}

/// After any other unknown word, such as ITEM, the third part was not meant for a room.
fn is_wrong_direction(word: &str) -> bool {
    let is_misspelt = statement::direction(word).is_none()
        && keyword_meant_by(word)
            .and_then(statement::direction)
            .is_some();
    is_misspelt || is_fifth_direction(word)
}

fn is_fifth_direction(word: &str) -> bool {
    let joined = word.replace([' ', '-', '_'], "").to_ascii_uppercase();
    FIFTH_DIRECTIONS.contains(&joined.as_str())
}
