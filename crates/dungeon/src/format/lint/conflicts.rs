//! Lines that contradict an earlier line. The parser meets these as it builds the level.

use crate::findings::Category;
use crate::format::diagnostic::Diagnostic;
use crate::format::source::{Piece, Source};
use crate::level::Direction;
use crate::wording::quoted;

pub(super) const OVERRIDDEN_PATH: Category = Category::warning("overridden-path");

pub(super) fn overridden_path(
    source: &Source,
    from: &str,
    direction: Direction,
    replaced_at: usize,
    by: Piece<'_>,
) -> Diagnostic {
    let replaced = source.line_at(replaced_at).without_comment();
    let message = format!(
        "the path {direction} from {} is replaced on line {}",
        quoted(from),
        source.line_number(by.start)
    );
    let help = if replaced.text.contains("<>") || by.text.contains("<>") {
        "`<>` makes a path each way; remove one of the two lines,\nor write `>` in place of `<>`"
    } else {
        "remove one of the two lines, or change its direction"
    };
    Diagnostic::new(OVERRIDDEN_PATH, replaced.span(), message, help)
        .also(by.span(), "this line replaces it")
        .about([from])
}

pub(super) fn goal_and_lose(line: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("goal-and-lose"),
        line.span(),
        "a room cannot be both GOAL and LOSE",
        "remove one of its two lines",
    )
}

pub(super) fn key_and_drop(line: Piece<'_>) -> Diagnostic {
    Diagnostic::new(
        Category::error("key-and-drop"),
        line.span(),
        "a room cannot both hold and drop the same key",
        "move its KEY line or its DROP line to another room",
    )
}
