//! Characters that do not belong in a level, or in their place.

use super::advice::code_of;
use crate::findings::{Category, Findings};
use crate::format::diagnostic::Diagnostic;
use crate::format::source::{Piece, Source, Span, is_control};
use crate::wording::{grouped, quoted};

/// This is the specification's limit, and so the buffer of other programs that read this format.
const LONGEST_PORTABLE_LINE: usize = 8192;

pub const NOT_UTF8: Category = Category::note("not-utf8");

pub(super) fn check(source: &Source, findings: &mut Findings<Diagnostic>) {
    if let Some(start) = source.first_not_utf8 {
        let length = source.text()[start..]
            .chars()
            .next()
            .map_or(0, char::len_utf8);
        findings.push(Diagnostic::new(
            NOT_UTF8,
            Span {
                start,
                end: start + length,
            },
            format!(
                "line {} is not UTF-8, so the file was read as Windows-1252",
                source.line_number(start)
            ),
            "save it as UTF-8; if the rest of it already is, retype this character",
        ));
    }
    for line in source.lines() {
        let span =
            |place: usize, character: char| line.slice(place..place + character.len_utf8()).span();
        if line.text.len() > LONGEST_PORTABLE_LINE
            && let Some((place, first_lost)) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            findings.push(Diagnostic::new(
                Category::note("long-line"),
                span(place, first_lost),
                format!(
                    "this line is longer than {} characters",
                    grouped(LONGEST_PORTABLE_LINE)
                ),
                "it works here, but other programs for this format read no further",
            ));
        }
        if let Some((place, control)) = line.text.char_indices().find(|it| is_control(it.1)) {
            findings.push(Diagnostic::new(
                Category::error("control-character"),
                span(place, control),
                format!("control character {}", code_of(control)),
                "delete it; a level is plain text",
            ));
        }
    }
}

pub(super) fn stray_arrow(arrow: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("arrow"),
        arrow.span(),
        format!("{} stands where `>` should", quoted(arrow.text)),
        "write `>` alone; a path that goes both ways is written\n`ROOM <> DIRECTION <> ROOM`",
    )
}
