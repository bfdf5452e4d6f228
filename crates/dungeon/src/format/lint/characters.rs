//! Characters that do not belong in a level, or in their place.

use unicode_normalization::UnicodeNormalization;

use super::advice::code_of;
use crate::findings::{Category, Findings};
use crate::format::diagnostic::Diagnostic;
use crate::format::source::{Piece, Source, Span, is_control};
use crate::format::statement::Line;
use crate::wording::{grouped, quoted};

/// This is the specification's limit, and so the buffer of other programs that read this format.
const LONGEST_PORTABLE_LINE: usize = 8192;

pub const NOT_UTF8: Category = Category::note("not-utf8");
/// It is a warning in a file that loads all the same, and an error in any other.
pub const FULL_WIDTH_SIGN: &str = "full-width-sign";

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

/// A name or a text may hold a `＞`, so it is a mistake only in a line that `>` would change.
pub(super) fn find_full_width_sign(source: &Source) -> Option<Piece<'_>> {
    let meaning = |text: &str| {
        Some(
            Line::read(Piece { text, start: 0 }, |_| false)?
                .form
                .meaning,
        )
    };
    let is_misread = |line: &Piece<'_>| match (
        meaning(line.text),
        meaning(&line.text.nfkc().collect::<String>()),
    ) {
        (as_it_is, Some(meant)) => as_it_is != Some(meant),
        (as_it_is, None) => as_it_is.is_none() && line.words().any(|word| word.text == "＞"),
    };
    if !source.text().contains('＞') {
        return None;
    }
    let mut lines = source.real_lines().filter(|line| line.text.contains('＞'));
    let line = lines.find(is_misread)?;
    let place = line.text.find('＞')?;
    Some(line.slice(place..place + '＞'.len_utf8()))
}

pub(super) fn full_width_sign(sign: Piece<'_>, is_error: bool) -> Diagnostic {
    let category = if is_error {
        Category::error
    } else {
        Category::warning
    };
    Diagnostic::new(
        category(FULL_WIDTH_SIGN),
        sign.span(),
        "the full-width sign `＞` stands where `>` should",
        "write the plain `>` between the parts of every line",
    )
}

pub(super) fn stray_arrow(arrow: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("arrow"),
        arrow.span(),
        format!("{} stands where `>` should", quoted(arrow.text)),
        "write `>` alone; a path that goes both ways is written\n`ROOM <> DIRECTION <> ROOM`",
    )
}
