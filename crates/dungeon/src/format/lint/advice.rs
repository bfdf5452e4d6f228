//! The words that several mistakes have in common.

use crate::findings::Category;
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::{Form, Keyword};
use crate::format::source::Piece;
use crate::wording::quoted;

pub(super) const HOW_TO_COMMENT: &str = "a comment starts with a space and `//`";

/// Says how a form is written. A long pattern gets a line of its own, so that it is not broken.
pub(super) fn pattern(form: &Form) -> String {
    let pattern = form.to_string();
    let gap = if form.meaning.len() + pattern.len() > 50 {
        '\n'
    } else {
        ' '
    };
    format!("{} is written{gap}`{pattern}`", form.meaning)
}

pub(super) fn suggesting(nearest: Option<&str>, otherwise: &str) -> String {
    match nearest {
        Some(name) => format!("did you mean {}?\nif not, {otherwise}", quoted(name)),
        None => otherwise.to_owned(),
    }
}

pub(super) fn code_of(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

/// TITLE, INTRO or PUZZLE stands in the wrong part of its line.
pub(super) fn misplaced_keyword(
    category: Category,
    word: Piece<'_>,
    keyword: Keyword,
) -> Diagnostic {
    Diagnostic::new(
        category,
        word.span(),
        format!(
            "{} belongs after a `>` that starts the line",
            quoted(word.text)
        ),
        pattern(keyword.shortest_form()),
    )
}
