//! Works out what a line that is no statement was meant to be.

use super::mistake::Mistake;
use crate::format::forms::{self, FORMS, Form, Keyword, PLAIN_PATH, Slot};
use crate::format::lint::room_list::lacks_separators;
use crate::format::lint::terms::{GUARDS, Term};
use crate::format::names::{Declared, NameTable};
use crate::format::source::{Piece, is_space};
use crate::format::statement::{Line, Parts};

/// Other games have these directions.
#[rustfmt::skip]
const FIFTH_DIRECTIONS: &[&str] = &[
    "UP", "U", "UPSTAIRS", "DOWN", "D", "DOWNSTAIRS", "IN", "OUT", "LEFT", "RIGHT",
    "NORTHEAST", "NE", "NORTHWEST", "NW", "SOUTHEAST", "SE", "SOUTHWEST", "SW",
];

/// Gives the mistake and where it stands. `above` is the last statement before the line.
pub(super) fn mistake_in<'a>(
    parts: &Parts<'a>,
    above: Option<&Line<'a>>,
    declared: &Declared<'_>,
) -> (Mistake<'a>, Piece<'a>) {
    use Keyword::{Drop, Goal, Lose, Secret, Text};
    if parts.count == 1 {
        let first_word = parts.line.words().next().unwrap_or(parts.line);
        if first_word.text.starts_with('#') && !declared.rooms.contains(first_word.text) {
            return (Mistake::HashComment, first_word.slice(0..1));
        }
        return (line_without_separator(parts.line, above), parts.line);
    }
    // The line is judged by the forms that it follows furthest.
    let filled = |form: &Form| parts.slots_filled_in(form);
    let place = FORMS.iter().map(filled).max().unwrap_or_default();
    let forms: Vec<&'static Form> = FORMS.iter().filter(|form| filled(form) == place).collect();
    let [room, second, ..] = parts.pieces;
    let part = parts.pieces[place];
    let rest = parts.line.onward_from(part);
    match (forms[0].slots.get(place), forms[0].keyword()) {
        _ if place == 1 => wrong_beginning(parts, &declared.rooms),
        (Some(&slot), _) if part.text.is_empty() => (Mistake::Missing(slot, forms[0]), part),
        _ if rest.text.is_empty() => (Mistake::Surplus, part),
        (_, Some(Lose)) if declared.keys.contains(part.text) => {
            (Mistake::UnknownKeyword(vec![Drop.shortest_form()]), second)
        }
        (_, Some(Secret)) if Text.is_spelt(part.text) => (Mistake::WordsAfterSecret, rest),
        (_, Some(Goal | Lose)) => (Mistake::WordsAfterEnding { room }, rest),
        (_, Some(keyword))
            if forms[0].slots[place - 1] == Slot::KeyName
                && (declared.keys.contains(part.text) || is_another(keyword, part.text)) =>
        {
            (Mistake::SeveralKeys(keyword), rest)
        }
        _ => match wrong_keyword(part, place, &forms) {
            Some(mistake) => (mistake, part),
            None => (Mistake::Surplus, rest),
        },
    }
}

/// Tells whether two lines, of which the first is no statement, are the halves of one.
pub(super) fn are_halves(first: Piece<'_>, second: Piece<'_>) -> bool {
    let is_statement = |line| Line::read(line, |_| false).is_some();
    let breaks_at_separator = first.text.ends_with('>') || second.text.starts_with('>');
    if !breaks_at_separator || is_statement(second) || lacks_separators(second) {
        return false;
    }
    let text = &format!("{} {}", first.text, second.text);
    is_statement(Piece { text, start: 0 })
}

/// The parts of a broken line that were clearly meant for rooms are still worth looking up.
pub(super) fn rooms_meant<'a>(parts: &Parts<'a>, mistake: &Mistake<'_>) -> Vec<Piece<'a>> {
    let is_one_word = |part: Piece<'_>| !part.text.is_empty() && !part.text.contains(is_space);
    let [room, direction, destination, ..] = parts.pieces;
    let room_is_clear = match mistake {
        Mistake::MisplacedKeyword(_) => false,
        Mistake::Missing(..) | Mistake::TwoParts => {
            is_one_word(room) && Term::spelt(room.text).is_none()
        }
        _ => parts.count > 1 && !room.text.is_empty(),
    };
    let mut rooms = Vec::from_iter(room_is_clear.then_some(room));
    if is_wrong_direction(direction.text) && is_one_word(destination) {
        rooms.push(destination);
    }
    rooms
}

fn line_without_separator<'a>(line: Piece<'_>, above: Option<&Line<'a>>) -> Mistake<'a> {
    if Keyword::Puzzle.is_spelt(line.text) {
        return Mistake::MisplacedKeyword(Keyword::Puzzle);
    }
    if lacks_separators(line) {
        let term = line.words().nth(1).and_then(|word| Term::spelt(word.text));
        return Mistake::NoSeparator(term.map(Term::shortest_form));
    }
    match above.and_then(|above| Some((above.whole, above.words?))) {
        Some((whole, words)) => Mistake::TextRunsOn {
            beginning: &whole.text[..words.start - whole.start],
        },
        None => Mistake::NoSeparator(None),
    }
}

/// The first two parts of the line fit no form.
fn wrong_beginning<'a>(parts: &Parts<'a>, rooms: &NameTable<'_>) -> (Mistake<'a>, Piece<'a>) {
    let [room, word, third, ..] = parts.pieces;
    let level_forms: Vec<&'static Form> =
        FORMS.iter().filter(|form| form.is_about_level()).collect();
    let nearest = Term::meant_by(word.text);
    if room.text.is_empty() {
        return match Term::spelt(word.text).or(nearest.filter(|_| word.text.len() == 1)) {
            Some(term) => (Mistake::Missing(Slot::Room, term.shortest_form()), room),
            None => (
                wrong_keyword(word, 1, &level_forms).unwrap_or(Mistake::TwoParts),
                word,
            ),
        };
    }
    for part in [room, word] {
        let mut keywords = level_forms.iter().filter_map(|form| form.keyword());
        if let Some(keyword) = keywords.find(|keyword| keyword.is_spelt(part.text))
            && !rooms.contains(part.text)
        {
            return (Mistake::MisplacedKeyword(keyword), part);
        }
    }
    let is_room = rooms.contains(word.text);
    let mistake = if word.text.is_empty() {
        Mistake::Missing(Slot::Way, PLAIN_PATH)
    } else if is_room && forms::direction(third.text).is_some() {
        Mistake::Swapped
    } else if is_fifth_direction(word.text) && !(is_room && parts.count == 2) {
        Mistake::FifthDirection {
            other_lines: Vec::new(),
        }
    } else if let Some(term) = first_of_several_words(word).and_then(Term::spelt)
        && !term.is_ending()
    {
        Mistake::NoSeparatorAfter(term, term.shortest_form())
    } else if parts.count == 2 && (is_room || !nearest.is_some_and(Term::is_ending)) {
        Mistake::TwoParts
    } else {
        Mistake::UnknownTerm { nearest }
    };
    (mistake, word)
}

/// Gives `None` if none of the forms has a keyword at this place.
fn wrong_keyword(
    part: Piece<'_>,
    place: usize,
    forms: &[&'static Form],
) -> Option<Mistake<'static>> {
    let term_of = |form: &Form| form.keyword_at(place).map(Term::Keyword);
    let mut likely_forms = forms.to_vec();
    likely_forms.retain(|form| term_of(form).is_some());
    likely_forms.dedup_by_key(|form| term_of(form));
    let terms: Vec<Term> = likely_forms
        .iter()
        .filter_map(|form| term_of(form))
        .collect();
    for (&term, &form) in terms.iter().zip(&likely_forms) {
        if first_of_several_words(part).is_some_and(|word| word.eq_ignore_ascii_case(term.name())) {
            return Some(Mistake::NoSeparatorAfter(term, form));
        }
    }
    if let Some(meant) = Term::meant_among(part.text, &terms) {
        likely_forms.retain(|form| term_of(form) == Some(meant));
    }
    (!likely_forms.is_empty()).then_some(Mistake::UnknownKeyword(likely_forms))
}

fn first_of_several_words(part: Piece<'_>) -> Option<&str> {
    let (first, _) = part.text.split_once(is_space)?;
    Some(first.trim_end_matches(':'))
}

/// Tells whether `word` was meant for a second keyword of the same sort.
fn is_another(keyword: Keyword, word: &str) -> bool {
    let sort: &[Keyword] = match keyword {
        Keyword::Needs | Keyword::Secret | Keyword::Unless => &GUARDS,
        Keyword::With | Keyword::Without => &[Keyword::With, Keyword::Without],
        _ => &[keyword],
    };
    let terms: Vec<Term> = sort.iter().copied().map(Term::Keyword).collect();
    Term::meant_among(word, &terms).is_some()
}

/// After any other unknown word, such as ITEM, the third part was not meant for a room.
fn is_wrong_direction(word: &str) -> bool {
    let is_misspelt = forms::direction(word).is_none()
        && matches!(Term::meant_by(word), Some(Term::Direction(_)));
    is_misspelt || is_fifth_direction(word)
}

fn is_fifth_direction(word: &str) -> bool {
    let joined = word.replace([' ', '-', '_'], "").to_ascii_uppercase();
    FIFTH_DIRECTIONS.contains(&joined.as_str())
}
