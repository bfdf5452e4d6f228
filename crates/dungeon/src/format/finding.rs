//! What the parser can find wrong with a file.

use super::Span;
use crate::findings::{Code, Coded, Severity};
use crate::level::{Direction, RoomId};

/// The specification's limit, and so the buffer of other programs that read this format.
pub const LONGEST_PORTABLE_LINE: usize = 8192;

#[derive(Debug)]
pub struct Problem {
    pub at: Span,
    pub kind: ProblemKind,
}

#[derive(Debug)]
pub enum ProblemKind {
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
    Missing(Part),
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
        from: RoomId,
        direction: Direction,
    },
    LongLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NameKind {
    Room,
    Key,
}

#[derive(Clone, Copy, Debug)]
pub enum Part {
    Room,
    Direction,
    Destination,
    /// Two parts, of which the second is no keyword.
    OneOfThree,
    Key,
    Text,
}

impl Coded for Problem {
    fn code(&self) -> Code {
        use ProblemKind::*;
        match self.kind {
            Empty | NoRoomList => Code::error("no-room-list"),
            Title => Code::error("title-above-room-list"),
            SplitRoomList => Code::error("split-room-list"),
            CommaInRoomList => Code::error("comma-in-room-list"),
            ControlCharacter(_) => Code::error("control-character"),
            Arrow => Code::error("arrow"),
            NoSeparator | NoSeparatorAfter(_) | Missing(_) => Code::error("missing-part"),
            Surplus | NotALock | CommaInKey => Code::error("surplus-part"),
            UnknownDirection { .. } | Swapped => Code::error("unknown-direction"),
            SpaceInName(_) => Code::error("space-in-name"),
            Undeclared {
                kind: NameKind::Room,
                ..
            } => Code::error("undeclared-room"),
            Undeclared {
                kind: NameKind::Key,
                ..
            } => Code::error("missing-key"),
            TooManyKeys => Code::error("too-many-keys"),
            DuplicateRoom => Code::warning("duplicate-room"),
            OtherCase { .. } => Code::warning("name-case"),
            Overridden { .. } => Code::warning("overridden-path"),
            LongLine => Code {
                severity: Severity::Note,
                name: "long-line",
            },
        }
    }
}
