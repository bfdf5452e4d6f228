//! What was found in a level, in words: as text in the manner of rustc, or as JSON.

mod check_wording;
mod file_wording;
pub mod json;
mod report;
pub mod snippets;

pub use check_wording::{find_room, why_no_solution, why_no_way};
pub use report::{Counts, Report};

use crate::findings::Category;
use crate::format::Span;
use crate::level::Direction;

/// A finding that has been put into words.
struct Diagnostic<'a> {
    category: Category,
    message: String,
    help: String,
    /// This is `None` if the file could not be read as text.
    at: Option<Span>,
    /// A second place, with its label.
    also: Option<(Span, &'static str)>,
    rooms: Vec<&'a str>,
    moves: Option<&'a [Direction]>,
}

/// What is wrong, and what would mend it.
struct Wording {
    cause: String,
    fix: String,
}

impl Diagnostic<'_> {
    fn new(category: Category, at: Option<Span>, wording: Wording) -> Self {
        Self {
            category,
            message: wording.cause,
            help: wording.fix,
            at,
            also: None,
            rooms: Vec::new(),
            moves: None,
        }
    }
}

impl Wording {
    fn new(cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self {
            cause: cause.into(),
            fix: fix.into(),
        }
    }
}
