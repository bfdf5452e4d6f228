//! What one line says, before its names are looked up.

use super::{Direction, Part, ProblemKind, suggest};

const OTHER_KEYWORDS: [&str; 3] = ["TEXT", "KEY", "GOAL"];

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
    pub kind: ProblemKind,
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
        None => Err(malformed(content, ProblemKind::NoSeparator)),
        Some(_) if room.is_empty() => Err(malformed(room, ProblemKind::Missing(Part::Room))),
        Some(keyword) => parts.fact(keyword),
    };
    let room_is_clear = match &fact {
        Err(Malformed {
            kind: ProblemKind::NoSeparator | ProblemKind::Missing(_),
            ..
        }) => !room.is_empty() && !room.contains(is_space) && room.len() < content.len(),
        _ => true,
    };
    Statement {
        room: room_is_clear.then_some(room),
        fact,
        arrow: parts.arrow,
    }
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
        let fact = if let Some(direction) = Direction::ALL
            .into_iter()
            .find(|way| is(way.name()) || is(way.letter()))
        {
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
            Some(surplus) => Err(malformed(trim(surplus), ProblemKind::Surplus)),
            None => Ok(fact),
        }
    }

    fn lock(&mut self) -> Result<Option<&'a str>, Malformed<'a>> {
        match self.next() {
            None => Ok(None),
            Some(word) if word.eq_ignore_ascii_case("NEEDS") => self.required(Part::Key).map(Some),
            Some(other) => Err(malformed(other, ProblemKind::Surplus)),
        }
    }

    fn unknown(&mut self, keyword: &'a str) -> Malformed<'a> {
        let keywords = Direction::ALL
            .map(Direction::name)
            .into_iter()
            .chain(OTHER_KEYWORDS);
        let nearest = suggest::nearest(keyword, keywords);
        let third = self.next();
        let kind = match third {
            _ if keyword.is_empty() => ProblemKind::Missing(Part::Direction),
            None if nearest != Some("GOAL") => ProblemKind::Missing(Part::OneOfThree),
            _ => ProblemKind::UnknownDirection { nearest },
        };
        let meant_a_path =
            !keyword.is_empty() && nearest.is_none_or(|word| !OTHER_KEYWORDS.contains(&word));
        let to = third.filter(|to| meant_a_path && !to.is_empty() && !to.contains(is_space));
        Malformed {
            at: keyword,
            kind,
            to,
        }
    }

    fn required(&mut self, part: Part) -> Result<&'a str, Malformed<'a>> {
        let found = self.next();
        self.present(found, part)
    }

    fn present(&self, found: Option<&'a str>, part: Part) -> Result<&'a str, Malformed<'a>> {
        match found.unwrap_or(self.end) {
            gap if gap.is_empty() => Err(malformed(gap, ProblemKind::Missing(part))),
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
        if !matches!(rest.as_bytes()[..separator], [.., b'-' | b'=']) || (self.is_room)(part) {
            return Some(part);
        }
        let without_shaft = rest[..separator].trim_end_matches(['-', '=']);
        self.arrow
            .get_or_insert(&rest[without_shaft.len()..=separator]);
        Some(trim(without_shaft))
    }
}

fn malformed(at: &str, kind: ProblemKind) -> Malformed<'_> {
    Malformed { at, kind, to: None }
}
