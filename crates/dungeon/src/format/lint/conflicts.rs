//! Lines that contradict an earlier line. The parser meets these as it builds the level.

use crate::findings::Category;
use crate::format::Diagnostic;
use crate::format::source::{Piece, Source, Span};
use crate::level::Direction;
use crate::wording::quoted;

pub(in crate::format) const OVERRIDDEN_PATH: Category = Category::warning("overridden-path");

pub(in crate::format) fn overridden_path(
    source: &Source,
    from: &str,
    direction: Direction,
    replaced: Span,
    by: Piece<'_>,
) -> Diagnostic {
    let message = format!(
        "the path {direction} from {} is replaced on line {}",
        quoted(from),
        source.line_number(by.start)
    );
    let help = if source.slice(replaced).contains("<>") || by.text.contains("<>") {
        "`<>` makes a path each way; remove one of the two lines,\nor write `>` in place of `<>`"
    } else {
        "remove one of the two lines, or change its direction"
    };
    Diagnostic::new(OVERRIDDEN_PATH, replaced, message, help)
        .also(by.span(), "this line replaces it")
        .about([from])
}

pub(in crate::format) fn goal_and_lose(line: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("goal-and-lose"),
        line.span(),
        "a room cannot be both GOAL and LOSE",
        "remove one of its two lines",
    )
}

pub(in crate::format) fn key_and_drop(line: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("key-and-drop"),
        line.span(),
        "a room cannot both hold and drop the same key",
        "move its KEY line or its DROP line to another room",
    )
}
