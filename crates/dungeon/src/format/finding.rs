//! What the parser can find wrong with a file.

use super::source::{Piece, Span};
use super::statement::{Form, Slot};
use crate::findings::{Category, Finding};
use crate::level::Direction;

/// This is the specification's limit, and so the buffer of other programs that read this format.
pub const LONGEST_PORTABLE_LINE: usize = 8192;

pub(super) const OVERRIDDEN_PATH: Category = Category::warning("overridden-path");

#[derive(Debug)]
pub struct ParseFinding {
    pub at: Span,
    pub mistake: Mistake,
}

#[derive(Debug)]
pub enum Mistake {
    NotALevel,
    NoRooms,
    ListBelowPaths,
    TitleAboveList,
    /// The first line was taken for a room list, but it names none of the rooms.
    TitleInsteadOfList,
    SplitRoomList,
    CommaInRoomList,
    ControlCharacter(char),
    Arrow,
    /// The line has no `>` at all. It may show which form was meant.
    NoSeparator(Option<&'static Form>),
    NoSeparatorAfter(&'static str, &'static Form),
    Missing(Slot, &'static Form),
    /// The line has two parts, and the second is no keyword.
    TwoParts,
    /// The line and the next would be a statement if they were joined.
    BrokenInTwo,
    /// The line has no `>`, and follows a text whose line begins with `beginning`.
    TextRunsOn {
        beginning: Span,
    },
    /// The line reads `ROOM > ROOM > DIRECTION`.
    Swapped,
    /// The part after the room is unknown.
    UnknownDirection {
        nearest: Option<&'static str>,
    },
    /// A path goes up, down or aslant. The first such line answers for the others.
    FifthDirection {
        other_lines: Vec<usize>,
    },
    /// A later part is none of the keywords that could stand there.
    UnknownKeyword {
        likely_forms: Vec<&'static Form>,
    },
    /// TITLE, INTRO or PUZZLE stands in the wrong part of the line.
    MisplacedKeyword(&'static Form),
    /// Words follow the GOAL or LOSE of this room.
    WordsAfterEnding {
        room: Span,
    },
    WordsAfterSecret,
    Surplus,
    CommaInKey,
    SeveralKeys,
    SpaceInName(NameKind),
    /// This is reported at the name's first use only.
    Undeclared {
        kind: NameKind,
        uses: usize,
        nearest: Option<String>,
    },
    TooManyKeys,
    GoalAndLose,
    KeyAndDrop,
    DuplicateRoom,
    /// This is reported at the spelling's first use only.
    OtherCase {
        kind: NameKind,
        declared: String,
    },
    /// In a file without a list, a room is named once and its name is nearly this other one.
    SimilarName {
        other: String,
    },
    /// In a file without a list, a room's name looks the same as the one at `other`.
    TwinName {
        other: Span,
    },
    /// In a file without a list, a name such as `Den needs Lamp` has made a room.
    KeywordInName(&'static str),
    CommentInName,
    /// A keyword of this form stands among the words of a text.
    KeywordInText(&'static Form),
    CommentInText,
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

impl Mistake {
    pub(super) fn at(self, piece: Piece<'_>) -> ParseFinding {
        ParseFinding {
            at: piece.span(),
            mistake: self,
        }
    }
}

impl Finding for ParseFinding {
    fn category(&self) -> Category {
        use Mistake::*;
        match self.mistake {
            NotALevel => Category::error("not-a-level"),
            NoRooms | ListBelowPaths => Category::error("no-room-list"),
            TitleAboveList | TitleInsteadOfList => Category::error("title-above-room-list"),
            SplitRoomList => Category::error("split-room-list"),
            CommaInRoomList => Category::error("comma-in-room-list"),
            ControlCharacter(_) => Category::error("control-character"),
            Arrow => Category::error("arrow"),
            NoSeparator(_)
            | NoSeparatorAfter(..)
            | Missing(..)
            | TwoParts
            | BrokenInTwo
            | TextRunsOn { .. } => Category::error("missing-part"),
            Surplus
            | UnknownKeyword { .. }
            | WordsAfterEnding { .. }
            | WordsAfterSecret
            | CommaInKey
            | SeveralKeys => Category::error("surplus-part"),
            UnknownDirection { .. } | FifthDirection { .. } | Swapped | MisplacedKeyword(_) => {
                Category::error("unknown-direction")
            }
            SpaceInName(_) => Category::error("space-in-name"),
            Undeclared { kind, .. } => match kind {
                NameKind::Room => Category::error("undeclared-room"),
                NameKind::Key => Category::error("missing-key"),
            },
            TooManyKeys => Category::error("too-many-keys"),
            GoalAndLose => Category::error("goal-and-lose"),
            KeyAndDrop => Category::error("key-and-drop"),
            DuplicateRoom => Category::warning("duplicate-room"),
            OtherCase { .. } => Category::warning("name-case"),
            SimilarName { .. } | TwinName { .. } | KeywordInName(_) | CommentInName => {
                Category::warning("similar-name")
            }
            KeywordInText(_) => Category::note("keyword-in-text"),
            CommentInText => Category::note("comment-in-text"),
            Overridden { .. } => OVERRIDDEN_PATH,
            LongLine => Category::note("long-line"),
        }
    }
}
