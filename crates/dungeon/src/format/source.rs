//! A level's text, and places in it.

use std::cell::OnceCell;
use std::iter;
use std::ops::Range;

use memchr::{memchr_iter, memchr2};

pub struct Source {
    text: String,
    /// This is made when it is first asked for, since only reports need line numbers.
    line_starts: OnceCell<Vec<u32>>,
}

/// A range of bytes within one line of a [`Source`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

/// Some text from a [`Source`], which remembers where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    pub start: usize,
}

impl Source {
    pub(super) fn new(text: String) -> Self {
        Self {
            text,
            line_starts: OnceCell::new(),
        }
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        let starts = self
            .line_starts
            .get_or_init(|| self.lines().map(|line| line.start as u32).collect());
        starts.partition_point(|&start| start as usize <= offset)
    }

    /// The whole of the line that holds `offset`.
    pub fn line_around(&self, offset: usize) -> Span {
        self.line_at(offset).span()
    }

    pub(super) fn line_at(&self, offset: usize) -> Piece<'_> {
        let start = self.text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let text = self.text[start..].lines().next().unwrap_or_default();
        Piece { text, start }
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        let ends = memchr_iter(b'\n', self.text.as_bytes()).chain([self.text.len()]);
        let mut next_start = 0;
        ends.map(move |end| {
            let start = next_start;
            next_start = end + 1;
            let text = &self.text[start..end];
            Piece { text, start }
        })
    }

    /// The lines that have this ASCII letter in them, in either case.
    pub(super) fn lines_with(&self, letter: u8) -> impl Iterator<Item = Piece<'_>> {
        let mut searched = 0;
        iter::from_fn(move || {
            let rest = &self.text.as_bytes()[searched..];
            let found = memchr2(
                letter.to_ascii_uppercase(),
                letter.to_ascii_lowercase(),
                rest,
            )?;
            let line = self.line_at(searched + found);
            searched = line.span().end;
            Some(line)
        })
    }

    /// Tells whether the text is all ASCII, with no control character but the line end.
    pub(super) fn is_plain(&self) -> bool {
        let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\n');
        self.text
            .bytes()
            .fold(true, |all, byte| all & is_plain(byte))
    }

    /// The next line that says something, without its comment.
    pub(super) fn real_line_after(&self, line: Piece<'_>) -> Option<Piece<'_>> {
        let start = line.span().end;
        let rest = Piece {
            text: &self.text[start..],
            start,
        };
        let mut later_lines = rest.split(b'\n').skip(1).map(Piece::without_comment);
        later_lines.find(|line| !line.text.is_empty())
    }

    /// The lines that say something, each without its comment.
    pub(super) fn real_lines(&self) -> impl Iterator<Item = Piece<'_>> + Clone {
        self.lines()
            .map(Piece::without_comment)
            .filter(|line| !line.text.is_empty())
    }
}

impl<'a> Piece<'a> {
    pub fn span(self) -> Span {
        Span {
            start: self.start,
            end: self.start + self.text.len(),
        }
    }

    /// The range counts bytes from the start of this piece.
    pub fn slice(self, range: Range<usize>) -> Self {
        Self {
            start: self.start + range.start,
            text: &self.text[range],
        }
    }

    /// What is left of this piece from the start of `part`, which lies inside it.
    pub fn onward_from(self, part: Self) -> Self {
        self.slice(part.start - self.start..self.text.len())
    }

    /// The empty piece just after this one.
    pub fn end(self) -> Self {
        self.slice(self.text.len()..self.text.len())
    }

    #[inline]
    pub fn trim(self) -> Self {
        let rest = self.text.trim_ascii_start();
        let piece = Self {
            text: rest.trim_ascii_end(),
            start: self.start + self.text.len() - rest.len(),
        };
        // Nearly every piece is done by now, without a character having been decoded.
        let bytes = piece.text.as_bytes();
        let is_visible = |end: Option<&u8>| end.is_none_or(u8::is_ascii_graphic);
        if is_visible(bytes.first()) && is_visible(bytes.last()) {
            piece
        } else {
            piece.trim_any_space()
        }
    }

    #[cold]
    fn trim_any_space(self) -> Self {
        let rest = self.text.trim_start_matches(is_space);
        Self {
            text: rest.trim_end_matches(is_space),
            start: self.start + self.text.len() - rest.len(),
        }
    }

    /// A comment starts with `//`, at the start of a line or after a space.
    pub fn without_comment(self) -> Self {
        let starts_comment = |&place: &usize| {
            let (before, rest) = self.text.split_at(place);
            rest.starts_with("//") && (before.is_empty() || before.ends_with(is_space))
        };
        let mut slashes = memchr_iter(b'/', self.text.as_bytes());
        let end = slashes.find(starts_comment).unwrap_or(self.text.len());
        self.slice(0..end).trim()
    }

    /// The separator must be an ASCII character.
    pub fn split(self, separator: u8) -> impl Iterator<Item = Self> + Clone {
        let pieces = self.text.as_bytes().split(move |&byte| byte == separator);
        let mut start = 0;
        pieces.map(move |bytes| {
            let piece = self.slice(start..start + bytes.len());
            start += bytes.len() + 1;
            piece
        })
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        self.runs_between(is_space)
    }

    /// The pieces that are left when every separator is taken out. None of them is empty.
    pub fn runs_between(
        self,
        is_separator: impl Fn(char) -> bool + Copy,
    ) -> impl Iterator<Item = Self> {
        let mut next_start = self.start;
        self.text
            .split_inclusive(is_separator)
            .filter_map(move |run| {
                let start = next_start;
                next_start += run.len();
                let text = run.strip_suffix(is_separator).unwrap_or(run);
                (!text.is_empty()).then_some(Self { text, start })
            })
    }
}

/// Gives the words of `text` with one plain space between each and the next.
pub(super) fn evenly_spaced(text: &str) -> String {
    let mut spaced = String::new();
    for word in text.split(is_space).filter(|word| !word.is_empty()) {
        if !spaced.is_empty() {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
}

/// This includes the invisible spaces that copying from the web, or joining two files, leaves.
pub(super) fn is_space(character: char) -> bool {
    !character.is_ascii_graphic()
        && (character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}'))
}

/// This includes the marks that reorder text on a screen, and the two characters that SVG forbids.
pub(super) fn is_control(character: char) -> bool {
    let misleads = matches!(
        character,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
    );
    (character.is_control() && character != '\t') || misleads
}
