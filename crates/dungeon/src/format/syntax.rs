//! What one line says, before its names are looked up.

use super::{ParseFindingKind, Part, suggest};
use crate::level::Direction;

const FOREIGN_DIRECTIONS: [&str; 8] = [
    "UP",
    "DOWN",
    "LEFT",
    "RIGHT",
    "NORTHEAST",
    "NORTHWEST",
    "SOUTHEAST",
    "SOUTHWEST",
];

/// `ROOM > ...`. Every string in it is a slice of the line.
pub(super) struct Statement<'a> {
    /// `None` if the line is too broken to tell.
    pub room: Option<&'a str>,
    pub fact: Result<Fact<'a>, Malformed<'a>>,
    /// The first `->` that was taken for a `>`.
    pub arrow: Option<&'a str>,
}

pub(super) enum Fact<'a> {
    Path {
        direction: Direction,
        to: &'a str,
        needs: Option<&'a str>,
    },
    Text(&'a str),
    Key(&'a str),
    Goal,
}

pub(super) struct Malformed<'a> {
    pub at: &'a str,
    pub kind: ParseFindingKind,
    /// A destination that is still worth looking up.
    pub to: Option<&'a str>,
}

/// `content` comes from [`content`]. A room's name may end in `-`, so `is_room` settles `->`.
pub(super) fn read<'a>(content: &'a str, is_room: impl Fn(&str) -> bool) -> Statement<'a> {
    let mut parts = Parts {
        rest: Some(content),
        end: &content[content.len()..],
        arrow: None,
        is_room,
    };
    let room = parts.next().unwrap_or(content);
    let fact = match parts.next() {
        None => Err(malformed(content, ParseFindingKind::NoSeparator)),
        Some(_) if room.is_empty() => Err(malformed(room, ParseFindingKind::Missing(Part::Room))),
        Some(second) => parts.fact(second),
    };
    let room_is_clear = match &fact {
        Err(Malformed {
            kind: ParseFindingKind::NoSeparator | ParseFindingKind::Missing(_),
            ..
        }) => {
            !room.is_empty()
                && !room.contains(is_space)
                && room.len() < content.len()
                && keyword(room).is_none()
        }
        _ => true,
    };
    Statement {
        room: room_is_clear.then_some(room),
        fact,
        arrow: parts.arrow,
    }
}

fn keywords() -> impl Iterator<Item = &'static str> {
    Direction::ALL
        .map(Direction::name)
        .into_iter()
        .chain(["TEXT", "KEY", "GOAL"])
}

/// The keyword that `word` spells in full, in any case.
pub(super) fn keyword(word: &str) -> Option<&'static str> {
    keywords().find(|keyword| word.eq_ignore_ascii_case(keyword))
}

fn direction(word: &str) -> Option<Direction> {
    let is = |spelling: &str| word.eq_ignore_ascii_case(spelling);
    Direction::ALL
        .into_iter()
        .find(|direction| is(direction.name()) || is(direction.letter()))
}

/// The line without its comment and the spaces around it.
pub(super) fn content(line: &str) -> &str {
    let starts_comment = |&at: &usize| {
        line[at..].starts_with("//") && line[..at].chars().next_back().is_none_or(is_space)
    };
    let comment = memchr::memchr_iter(b'/', line.as_bytes()).find(starts_comment);
    trim(&line[..comment.unwrap_or(line.len())])
}

/// Decodes characters only where a part does not begin and end in plain ASCII.
#[inline(always)]
fn trim(text: &str) -> &str {
    let trimmed = text.trim_ascii();
    match trimmed.as_bytes() {
        [b'!'..=b'~', .., b'!'..=b'~'] => trimmed,
        _ => trimmed.trim_matches(is_space),
    }
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_space).filter(|word| !word.is_empty())
}

/// With the invisible ones that copying from the web, or joining two files, leaves behind.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// Also the marks that reorder text on a screen, and the two characters that SVG forbids.
pub(super) fn is_control(character: char) -> bool {
    let misleads = matches!(
        character,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
    );
    (character.is_control() && character != '\t') || misleads
}

/// The parts of a line, split at `>`.
struct Parts<'a, F> {
    rest: Option<&'a str>,
    end: &'a str,
    arrow: Option<&'a str>,
    is_room: F,
}

impl<'a, F: Fn(&str) -> bool> Parts<'a, F> {
    fn fact(&mut self, keyword: &'a str) -> Result<Fact<'a>, Malformed<'a>> {
        let is = |expected: &str| keyword.eq_ignore_ascii_case(expected);
        let fact = if let Some(direction) = direction(keyword) {
            Fact::Path {
                direction,
                to: self.required(Part::Destination)?,
                needs: self.lock()?,
            }
        } else if is("TEXT") {
            let text = self.rest.take().map(trim);
            Fact::Text(self.present(text, Part::Text)?)
        } else if is("KEY") {
            Fact::Key(self.required(Part::Key)?)
        } else if is("GOAL") {
            Fact::Goal
        } else {
            return Err(self.unknown(keyword));
        };
        match self.rest {
            Some(surplus) => Err(malformed(trim(surplus), ParseFindingKind::Surplus)),
            None => Ok(fact),
        }
    }

    fn lock(&mut self) -> Result<Option<&'a str>, Malformed<'a>> {
        let Some(word) = self.next() else {
            return Ok(None);
        };
        if !word.eq_ignore_ascii_case("NEEDS") {
            return Err(malformed(word, ParseFindingKind::NotALock));
        }
        let key = self.required(Part::Key)?;
        match self.rest {
            Some(surplus) => Err(malformed(trim(surplus), ParseFindingKind::NotALock)),
            None => Ok(Some(key)),
        }
    }

    fn unknown(&mut self, word: &'a str) -> Malformed<'a> {
        let nearest = suggest::nearest(word, keywords());
        let first_word = words(word).next().unwrap_or(word).trim_end_matches(':');
        let third = self.next();
        let kind = match (third, keyword(first_word)) {
            _ if word.is_empty() => ParseFindingKind::Missing(Part::Direction),
            (_, Some(keyword)) if word.contains(is_space) && keyword != "GOAL" => {
                ParseFindingKind::NoSeparatorAfter(keyword)
            }
            (None, _) if nearest != Some("GOAL") => ParseFindingKind::Missing(Part::OneOfThree),
            (Some(third), _) if direction(third).is_some() && (self.is_room)(word) => {
                ParseFindingKind::Swapped
            }
            _ => ParseFindingKind::UnknownDirection { nearest },
        };
        // After any other word, such as ITEM, the third part was not meant for a room.
        let meant_a_path = nearest.is_some_and(|keyword| direction(keyword).is_some())
            || FOREIGN_DIRECTIONS
                .iter()
                .any(|foreign| word.eq_ignore_ascii_case(foreign));
        let to = third.filter(|to| meant_a_path && !to.is_empty() && !to.contains(is_space));
        Malformed { at: word, kind, to }
    }

    fn required(&mut self, part: Part) -> Result<&'a str, Malformed<'a>> {
        let found = self.next();
        self.present(found, part)
    }

    fn present(&self, found: Option<&'a str>, part: Part) -> Result<&'a str, Malformed<'a>> {
        match found.unwrap_or(self.end) {
            gap if gap.is_empty() => Err(malformed(gap, ParseFindingKind::Missing(part))),
            text => Ok(text),
        }
    }

    fn next(&mut self) -> Option<&'a str> {
        let rest = self.rest.take()?;
        let Some(separator) = rest.bytes().position(|byte| byte == b'>') else {
            return Some(trim(rest));
        };
        self.rest = Some(&rest[separator + 1..]);
        let part = trim(&rest[..separator]);
        if !matches!(rest.as_bytes()[..separator], [.., b'-' | b'=' | b'<']) || (self.is_room)(part)
        {
            return Some(part);
        }
        let without_shaft = rest[..separator].trim_end_matches(['-', '=', '<']);
        self.arrow
            .get_or_insert(&rest[without_shaft.len()..=separator]);
        Some(trim(without_shaft))
    }
}

fn malformed(at: &str, kind: ParseFindingKind) -> Malformed<'_> {
    Malformed { at, kind, to: None }
}
