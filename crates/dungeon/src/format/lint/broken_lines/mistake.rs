//! The ways in which a line can be malformed, each with its code and its words.

use crate::findings::Category;
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::{Form, Keyword, PLAIN_PATH, Slot};
use crate::format::lint::advice::{misplaced_keyword, pattern, suggesting};
use crate::format::lint::names::several_keys;
use crate::format::lint::terms::Term;
use crate::format::source::Piece;
use crate::wording::{listed, quoted};

const MISSING_PART: Category = Category::error("missing-part");
pub const SURPLUS_PART: Category = Category::error("surplus-part");
const UNKNOWN_DIRECTION: Category = Category::error("unknown-direction");

const MOST_LINES_NAMED: usize = 5;

pub(super) enum Mistake<'a> {
    /// The line has no `>` at all. It may show which form was meant.
    NoSeparator(Option<&'static Form>),
    NoSeparatorAfter(Term, &'static Form),
    Missing(Slot, &'static Form),
    /// The line has two parts, and the second is no keyword.
    TwoParts,
    /// The line and the next would be a statement if they were joined.
    BrokenInTwo,
    /// The line has no `>`, and follows a text whose line has this beginning.
    TextRunsOn {
        beginning: &'a str,
    },
    HashComment,
    /// The line reads `ROOM > ROOM > DIRECTION`.
    Swapped,
    /// The part after the room is unknown.
    UnknownTerm {
        nearest: Option<Term>,
    },
    /// A path goes up, down or aslant. The first such line answers for the others.
    FifthDirection {
        other_lines: Vec<usize>,
    },
    MisplacedKeyword(Keyword),
    /// A later part is none of the keywords that these forms have there.
    UnknownKeyword(Vec<&'static Form>),
    WordsAfterEnding {
        room: Piece<'a>,
    },
    WordsAfterSecret,
    /// A second key, or a second keyword that takes one, follows the key of this keyword.
    SeveralKeys(Keyword),
    Surplus,
}

impl Mistake<'_> {
    pub fn at(self, part: Piece<'_>) -> Diagnostic {
        let name = quoted(part.text);
        let error =
            |code, message: &str, help: &str| Diagnostic::new(code, part.span(), message, help);
        match self {
            Self::NoSeparator(form) => error(
                MISSING_PART,
                "this line is missing the `>` between its parts",
                &form.map_or_else(any_form, pattern),
            ),
            Self::NoSeparatorAfter(term, form) => error(
                MISSING_PART,
                &format!("a `>` is missing after {}", term.name()),
                &pattern(form),
            ),
            Self::Missing(slot, form) => error(MISSING_PART, &missing(slot), &pattern(form)),
            Self::TwoParts => error(
                MISSING_PART,
                "a part is missing from this line",
                &any_form(),
            ),
            Self::BrokenInTwo => error(
                MISSING_PART,
                "this line breaks off, and goes on in the next",
                "join the two into one line",
            ),
            Self::TextRunsOn { beginning } => error(
                MISSING_PART,
                "this line seems to go on with the text above it",
                &format!("start it with {} too", quoted(beginning.trim_end())),
            ),
            Self::HashComment => error(
                MISSING_PART,
                "`#` does not start a comment",
                "write `//` in its place",
            ),
            Self::Swapped => error(
                UNKNOWN_DIRECTION,
                "the direction belongs in the middle",
                &pattern(PLAIN_PATH),
            ),
            Self::UnknownTerm {
                nearest: Some(term @ Term::Keyword(_)),
            } => error(
                UNKNOWN_DIRECTION,
                &format!("unknown keyword {name}"),
                &format!(
                    "did you mean `{}`?\n{}",
                    term.name(),
                    pattern(term.shortest_form())
                ),
            ),
            Self::UnknownTerm { nearest } => error(
                UNKNOWN_DIRECTION,
                &format!("unknown direction {name}"),
                &suggesting(nearest.map(Term::name), &what_follows_a_room()),
            ),
            Self::FifthDirection { other_lines } => error(
                UNKNOWN_DIRECTION,
                &format!(
                    "there are only four directions, and {name} is not one{}",
                    see_also(&other_lines)
                ),
                "use NORTH, SOUTH, EAST or WEST, and let a text tell of stairs:\n`HALL > NORTH > ATTIC > TEXT > You climb the stairs.`",
            ),
            Self::MisplacedKeyword(keyword) => misplaced_keyword(UNKNOWN_DIRECTION, part, keyword),
            Self::UnknownKeyword(forms) => error(
                SURPLUS_PART,
                &format!("{name} is not a keyword that can stand here"),
                &Vec::from_iter(forms.into_iter().map(pattern)).join("\n"),
            ),
            Self::WordsAfterEnding { room } => error(
                SURPLUS_PART,
                "nothing can follow GOAL or LOSE on its line",
                &format!(
                    "end this line at its keyword, and give the words a line of their own:\n{}",
                    quoted(&line_of_text(room.text, part.text))
                ),
            ),
            Self::WordsAfterSecret => error(
                SURPLUS_PART,
                "a hidden path stops nobody, so its line takes no text",
                "words for walking it need a line of their own:\n`ROOM > DIRECTION > ROOM > TEXT > WORDS`",
            ),
            Self::SeveralKeys(keyword) => several_keys(part, Some(keyword)),
            Self::Surplus => error(
                SURPLUS_PART,
                "this line has a part too many",
                "remove it, with the `>` before it",
            ),
        }
    }
}

fn any_form() -> String {
    format!(
        "{}, and a comment\nstarts with `//`; {}",
        pattern(PLAIN_PATH),
        what_follows_a_room()
    )
}

fn what_follows_a_room() -> String {
    let terms: Vec<&str> = Term::after_room().into_iter().map(Term::name).collect();
    format!("after a room comes one of\n{}", terms.join(", "))
}

fn missing(slot: Slot) -> String {
    let part = match slot {
        Slot::Room | Slot::NoRoom => "the room before the first `>`",
        Slot::Way => "the direction",
        Slot::Destination => "the room that this path leads to",
        Slot::KeyName => "the key's name",
        Slot::Words => "the text",
        Slot::Is(keyword) => keyword.name(),
    };
    format!("{part} is missing")
}

fn see_also(lines: &[usize]) -> String {
    match lines {
        [] => String::new(),
        [line] => format!("; see also line {line}"),
        _ => format!(
            "; see also lines {}",
            listed(lines.iter(), MOST_LINES_NAMED)
        ),
    }
}

fn line_of_text(room: &str, words: &str) -> String {
    let words = match words.split_once('>') {
        Some((keyword, rest)) if Keyword::Text.is_spelt(keyword.trim()) => rest.trim(),
        _ => words,
    };
    format!("{room} > TEXT > {words}")
}
