//! What the parser can find wrong with a file.

use super::source::Piece;
use super::{Slot, Span};
use crate::findings::{Category, Finding, Severity};
use crate::level::Direction;

/// The specification's limit, and so the buffer of other programs that read this format.
pub const LONGEST_PORTABLE_LINE: usize = 8192;

pub(super) const OVERRIDDEN_PATH: Category = Category::warning("overridden-path");

#[derive(Debug)]
pub struct ParseFinding {
    pub at: Span,
    pub kind: ParseFindingKind,
}

#[derive(Debug)]
pub enum ParseFindingKind {
    Empty,
    NoRoomList,
    Title,
    SplitRoomList,
    CommaInRoomList,
    ControlCharacter(char),
    Arrow,
    /// A line with no `>` at all.
    NoSeparator,
    NoSeparatorAfter(&'static str),
    Missing(Slot),
    /// The line has two parts, and the second is no keyword.
    TwoParts,
    /// `ROOM > ROOM > DIRECTION`.
    Swapped,
    /// What follows a path is not one lock.
    NotALock,
    CommaInKey,
    Surplus,
    UnknownDirection {
        nearest: Option<&'static str>,
    },
    SpaceInName(NameKind),
    /// Reported at the name's first use only.
    Undeclared {
        kind: NameKind,
        uses: usize,
        nearest: Option<String>,
    },
    TooManyKeys,
    DuplicateRoom,
    /// Reported at the spelling's first use only.
    OtherCase {
        kind: NameKind,
        declared: String,
    },
    Overridden {
        by: Span,
        from: String,
        direction: Direction,
    },
    LongLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Room,
    Key,
}

impl ParseFindingKind {
    pub(super) fn at(self, piece: Piece<'_>) -> ParseFinding {
        ParseFinding {
            at: piece.span(),
            kind: self,
        }
    }
}

impl Finding for ParseFinding {
    fn category(&self) -> Category {
        use ParseFindingKind::*;
        match self.kind {
            Empty | NoRoomList => Category::error("no-room-list"),
            Title => Category::error("title-above-room-list"),
            SplitRoomList => Category::error("split-room-list"),
            CommaInRoomList => Category::error("comma-in-room-list"),
            ControlCharacter(_) => Category::error("control-character"),
            Arrow => Category::error("arrow"),
            NoSeparator | NoSeparatorAfter(_) | Missing(_) | TwoParts => {
                Category::error("missing-part")
            }
            Surplus | NotALock | CommaInKey => Category::error("surplus-part"),
            UnknownDirection { .. } | Swapped => Category::error("unknown-direction"),
            SpaceInName(_) => Category::error("space-in-name"),
            Undeclared {
                kind: NameKind::Room,
                ..
            } => Category::error("undeclared-room"),
            Undeclared {
                kind: NameKind::Key,
                ..
            } => Category::error("missing-key"),
            TooManyKeys => Category::error("too-many-keys"),
            DuplicateRoom => Category::warning("duplicate-room"),
            OtherCase { .. } => Category::warning("name-case"),
            Overridden { .. } => OVERRIDDEN_PATH,
            LongLine => Category {
                severity: Severity::Note,
                code: "long-line",
            },
        }
    }
}
