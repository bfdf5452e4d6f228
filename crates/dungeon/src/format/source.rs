//! A level's text, and places in it.

use std::cell::OnceCell;
use std::{iter, mem};

use memchr::memchr_iter;

pub struct Source {
    text: String,
    /// Made when first asked for: only reports need line numbers.
    line_starts: OnceCell<Vec<u32>>,
}

/// A range of bytes within one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl Source {
    pub(super) fn new(text: String) -> Self {
        Self {
            text,
            line_starts: OnceCell::new(),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        let ends = memchr_iter(b'\n', self.text.as_bytes()).chain([self.text.len()]);
        ends.scan(0, |start, end| {
            Some(&self.text[mem::replace(start, end + 1)..end])
        })
    }

    pub fn slice(&self, span: Span) -> &str {
        &self.text[span.start..span.end]
    }

    /// Where `part` stands. It must have been cut from this text.
    pub(super) fn span_of(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        Span {
            start,
            end: start + part.len(),
        }
    }

    /// The number, counted from 1, and the extent of the line that holds `offset`.
    pub fn line_at(&self, offset: usize) -> (usize, Span) {
        let starts = self.line_starts.get_or_init(|| {
            let after_newlines = memchr_iter(b'\n', self.text.as_bytes()).map(|at| at as u32 + 1);
            iter::once(0).chain(after_newlines).collect()
        });
        let number = starts.partition_point(|&start| start as usize <= offset);
        let end = starts
            .get(number)
            .map_or(self.text.len(), |&next| next as usize - 1);
        (
            number,
            Span {
                start: starts[number - 1] as usize,
                end,
            },
        )
    }
}
