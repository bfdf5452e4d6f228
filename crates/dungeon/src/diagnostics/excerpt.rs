//! The part of a line that is shown under a diagnostic.

use std::ops::Range;

use term_util::{Glyphs, printable, width};

use crate::format::{Source, Span};

/// Of a line that is too wide, up to this many columns are kept on each side of the marked place.
const CONTEXT: usize = 16;
/// No more than this many characters of each part are measured, since a line may be megabytes long.
const MOST_CHARACTERS: usize = 200;

pub(super) struct Excerpt {
    pub text: String,
    /// This counts bytes of `text`.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// The text fits `columns`, and the marked part ends early enough for a label to follow it.
    pub fn of(source: &Source, span: Span, columns: usize, label: &str) -> Self {
        let line = source.line_around(span.start);
        let before = last_characters(source.slice(Span {
            end: span.start,
            ..line
        }));
        let marked = first_characters(source.slice(span));
        let after = first_characters(source.slice(Span {
            start: span.end,
            ..line
        }));

        let room = columns - width(label) - 1;
        let least_before = width(&before).min(CONTEXT);
        let least_after = width(&after).min(CONTEXT);
        let marked = Glyphs::Ascii.shorten(&marked, room - least_before - least_after);
        let before = shorten_start(&before, room - width(&marked) - least_after);
        let after = Glyphs::Ascii.shorten(&after, columns - width(&before) - width(&marked));
        Self {
            text: format!("{before}{marked}{after}"),
            marked: before.len()..before.len() + marked.len(),
        }
    }
}

fn first_characters(text: &str) -> String {
    let end = text.char_indices().nth(MOST_CHARACTERS);
    printable(end.map_or(text, |(end, _)| &text[..end])).into_owned()
}

fn last_characters(text: &str) -> String {
    let start = text.char_indices().nth_back(MOST_CHARACTERS);
    printable(start.map_or(text, |(start, _)| &text[start..])).into_owned()
}

fn shorten_start(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut endings = text
        .char_indices()
        .map(|(start, _)| format!("...{}", &text[start..]));
    endings
        .find(|ending| width(ending) <= columns)
        .unwrap_or_default()
}
