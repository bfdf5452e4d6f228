//! A finding in words, at its place in a file.

use super::source::Span;
use crate::findings::{Category, Finding};
use crate::level::Direction;

pub struct Diagnostic {
    pub category: Category,
    /// This is `None` if the file could not be read as text.
    pub at: Option<Span>,
    pub message: String,
    pub help: String,
    /// A second place, with its label.
    pub also: Option<(Span, &'static str)>,
    /// The rooms that it is about, for scripts.
    pub rooms: Vec<String>,
    /// A walk that shows what it says.
    pub moves: Option<Vec<Direction>>,
}

impl Diagnostic {
    pub fn new(
        category: Category,
        at: impl Into<Option<Span>>,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Self {
        Self {
            category,
            at: at.into(),
            message: message.into(),
            help: help.into(),
            also: None,
            rooms: Vec::new(),
            moves: None,
        }
    }

    pub fn about<'a>(mut self, rooms: impl IntoIterator<Item = &'a str>) -> Self {
        self.rooms.extend(rooms.into_iter().map(str::to_owned));
        self
    }

    pub fn also(mut self, at: Span, label: &'static str) -> Self {
        self.also = Some((at, label));
        self
    }
}

impl Finding for Diagnostic {
    fn category(&self) -> Category {
        self.category
    }

    fn comes_before(&self, other: &Self) -> bool {
        self.at < other.at
    }
}
