//! A level's text, and places in it.

use std::ops::Range;

#[derive(Default)]
pub struct Source {
    text: String,
    line_starts: Vec<usize>,
    /// The offset of the character that made the file be read as Windows-1252.
    pub(super) first_not_utf8: Option<usize>,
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
        let mut line_starts = vec![0];
        line_starts.extend(text.match_indices('\n').map(|(end, _)| end + 1));
        Self {
            text,
            line_starts,
            first_not_utf8: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn is_rich_text(&self) -> bool {
        self.text.starts_with(r"{\rtf")
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    pub(super) fn piece(&self, span: Span) -> Piece<'_> {
        Piece {
            text: self.slice(span),
            start: span.start,
        }
    }

    /// The number of the line that holds `offset`, counted from 1.
    pub fn line_number(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The whole of the line that holds `offset`.
    pub fn line_around(&self, offset: usize) -> Span {
        self.line_at(offset).span()
    }

    pub(super) fn line_at(&self, offset: usize) -> Piece<'_> {
        self.line(self.line_number(offset) - 1)
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = Piece<'_>> {
        (0..self.line_starts.len()).map(|index| self.line(index))
    }

    /// The lines that say something, each without its comment.
    pub(super) fn real_lines(&self) -> impl Iterator<Item = Piece<'_>> {
        self.real_lines_from(0)
    }

    pub(super) fn real_line_after(&self, line: Piece<'_>) -> Option<Piece<'_>> {
        self.real_lines_from(self.line_number(line.start)).next()
    }

    fn real_lines_from(&self, first: usize) -> impl Iterator<Item = Piece<'_>> {
        (first..self.line_starts.len())
            .map(|index| self.line(index).without_comment())
            .filter(|line| !line.text.is_empty())
    }

    fn line(&self, index: usize) -> Piece<'_> {
        let start = self.line_starts[index];
        let next_start = self.line_starts.get(index + 1);
        let end = next_start.map_or(self.text.len(), |next_start| next_start - 1);
        let text = &self.text[start..end];
        Piece { text, start }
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
        self.part(&self.text[range])
    }

    /// What is left of this piece from the start of `part`, which lies inside it.
    pub fn onward_from(self, part: Self) -> Self {
        self.slice(part.start - self.start..self.text.len())
    }

    /// The empty piece just after this one.
    pub fn end(self) -> Self {
        self.slice(self.text.len()..self.text.len())
    }

    pub fn trim(self) -> Self {
        let rest = self.text.trim_start_matches(is_space);
        self.part(rest.trim_end_matches(is_space))
    }

    /// A comment starts with `//`, at the start of a line or after a space.
    pub fn without_comment(self) -> Self {
        let starts_comment = |&place: &usize| {
            let (before, rest) = self.text.split_at(place);
            rest.starts_with("//") && (before.is_empty() || before.ends_with(is_space))
        };
        let mut slashes = self.text.match_indices('/').map(|(place, _)| place);
        let end = slashes.find(starts_comment).unwrap_or(self.text.len());
        self.slice(0..end).trim()
    }

    pub fn split(self, separator: char) -> impl Iterator<Item = Self> {
        self.text
            .split([separator])
            .map(move |text| self.part(text))
    }

    pub fn words(self) -> impl Iterator<Item = Self> {
        let runs = self.text.split(is_space);
        runs.filter(|run| !run.is_empty())
            .map(move |word| self.part(word))
    }

    /// `text` must be a slice of this piece's text.
    fn part(self, text: &'a str) -> Self {
        let offset = text.as_ptr().addr() - self.text.as_ptr().addr();
        Self {
            text,
            start: self.start + offset,
        }
    }
}

/// Gives the words of `text` with one plain space between each and the next.
pub(super) fn evenly_spaced(text: &str) -> String {
    let words: Vec<&str> = text.split(is_space).filter(|it| !it.is_empty()).collect();
    words.join(" ")
}

/// This includes the invisible spaces that copying from the web, or joining two files, leaves.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}')
}

/// This includes the marks that reorder text on a screen, and the two characters that SVG forbids.
pub(super) fn is_control(character: char) -> bool {
    let misleads = matches!(
        character,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}'
    );
    (character.is_control() && character != '\t') || misleads
}
