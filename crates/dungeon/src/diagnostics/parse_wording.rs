//! The cause and the fix of each thing that can be wrong with a file.

use super::report::Diagnostic;
use crate::findings::{Category, Finding};
use crate::format::{
    DecodeError, LONGEST_PORTABLE_LINE, NameKind, ParseFinding, ParseFindingKind, Slot, Source,
};
use crate::level::MOST_KEYS;
use crate::load::LoadError;
use crate::phrases::{counted, grouped, quoted};

const LIST_FIRST: &str = "begin with a line of all the rooms, such as `START FOYER`";
const PATH_SHAPE: &str = "a path is written `ROOM > DIRECTION > ROOM`";

const ANY_SHAPE: &str = "\
below the room list, a line is a `//` comment or one of
`ROOM > DIRECTION > ROOM`, `ROOM > KEY > NAME`,
`ROOM > TEXT > WORDS` and `ROOM > GOAL`";

pub(super) fn unloadable(error: &LoadError) -> Diagnostic<'static> {
    let (category, help) = match error {
        LoadError::NotFound => (
            "unreadable-file",
            "check the name; `dungeon --levels` lists the built-in levels",
        ),
        LoadError::Folder => ("unreadable-file", "name a level file inside it"),
        LoadError::Unreadable(_) => ("unreadable-file", "check its name and its permissions"),
        LoadError::TooLarge => (
            "file-too-large",
            "check that this is the level, or make it smaller",
        ),
        LoadError::NotText(DecodeError::Binary) => ("not-text", "save the level as plain text"),
        LoadError::NotText(_) => ("not-text", "save the level again, as UTF-8"),
    };
    Diagnostic::new(
        Category::error(category),
        None,
        error.to_string(),
        help.to_owned(),
    )
}

pub(super) fn word<'a>(finding: &'a ParseFinding, source: &'a Source) -> Diagnostic<'a> {
    let text = source.slice(finding.at);
    let (message, help) = cause_and_fix(&finding.kind, text, source);
    let mut diagnostic = Diagnostic::new(finding.category(), Some(finding.at), message, help);
    match finding.kind {
        ParseFindingKind::Overridden { by, ref from, .. } => {
            diagnostic.also = Some((by, "this line replaces it"));
            diagnostic.rooms.push(from);
        }
        ParseFindingKind::DuplicateRoom
        | ParseFindingKind::SpaceInName(NameKind::Room)
        | ParseFindingKind::Undeclared {
            kind: NameKind::Room,
            ..
        }
        | ParseFindingKind::OtherCase {
            kind: NameKind::Room,
            ..
        } => diagnostic.rooms.push(text),
        _ => {}
    }
    diagnostic
}

fn cause_and_fix(kind: &ParseFindingKind, text: &str, source: &Source) -> (String, String) {
    let name = quoted(text);
    let (cause, fix): (&str, &str) = match kind {
        ParseFindingKind::Empty => ("the level is empty: it has no room list", LIST_FIRST),
        ParseFindingKind::NoRoomList => ("there is no room list above the paths", LIST_FIRST),
        ParseFindingKind::Title => (
            "this looks like a title, but the room list must come first",
            "make it a comment by starting it with `//`, or remove it",
        ),
        ParseFindingKind::SplitRoomList => (
            "the room list is spread over several lines",
            "join them into one line",
        ),
        ParseFindingKind::CommaInRoomList => (
            "the room list has commas in it",
            "separate the rooms with spaces only",
        ),
        ParseFindingKind::ControlCharacter(control) => (
            &format!("control character U+{:04X}", u32::from(*control)),
            "delete it; a level is plain text",
        ),
        ParseFindingKind::Arrow => (
            &format!("{name} stands where `>` should"),
            "write `>` alone; a way back takes a line of its own",
        ),
        ParseFindingKind::NoSeparator => {
            ("this line is missing the `>` between its parts", ANY_SHAPE)
        }
        ParseFindingKind::NoSeparatorAfter(keyword) => {
            (&format!("a `>` is missing after {keyword}"), ANY_SHAPE)
        }
        ParseFindingKind::Missing(part) => missing(*part),
        ParseFindingKind::TwoParts => ("a part is missing from this line", ANY_SHAPE),
        ParseFindingKind::Swapped => ("the direction belongs in the middle", PATH_SHAPE),
        ParseFindingKind::NotALock => (
            "only one lock may follow a path",
            "a lock is written `> NEEDS > KEY`",
        ),
        ParseFindingKind::CommaInKey => (
            "a key's name has a comma in it",
            "give each key a line of its own",
        ),
        ParseFindingKind::Surplus => (
            "this line has a part too many",
            "remove the last `>` and what follows",
        ),
        ParseFindingKind::UnknownDirection { nearest } => (
            &format!("unknown direction {name}"),
            &suggesting(
                *nearest,
                "use NORTH, SOUTH, EAST or WEST (or TEXT, KEY or GOAL)",
            ),
        ),
        ParseFindingKind::SpaceInName(kind) => return space_in_name(*kind, text),
        ParseFindingKind::Undeclared {
            kind,
            uses,
            nearest,
        } => return undeclared(*kind, &name, *uses, nearest.as_deref()),
        ParseFindingKind::TooManyKeys => (
            &format!("{name} is one key too many: the limit is {MOST_KEYS} different keys"),
            "let one key open several locks",
        ),
        ParseFindingKind::DuplicateRoom => (
            &format!("room {name} is listed twice"),
            "remove one; both mean the same room",
        ),
        ParseFindingKind::OtherCase { kind, declared } => (
            &format!(
                "{name} is taken for the {} {}",
                noun(*kind),
                quoted(declared)
            ),
            "write it in the same letter case everywhere",
        ),
        ParseFindingKind::Overridden {
            by,
            from,
            direction,
        } => (
            &format!(
                "the path {direction} from {} is replaced on line {}",
                quoted(from),
                source.line_number(by.start)
            ),
            "remove one of the two lines, or change its direction",
        ),
        ParseFindingKind::LongLine => (
            &format!(
                "this line is longer than {} characters",
                grouped(LONGEST_PORTABLE_LINE)
            ),
            "it works here, but other programs for this format read no further",
        ),
    };
    (cause.to_owned(), fix.to_owned())
}

fn undeclared(kind: NameKind, name: &str, uses: usize, nearest: Option<&str>) -> (String, String) {
    let (mut cause, fix) = match kind {
        NameKind::Room => (format!("undeclared room {name}"), "add it to the room list"),
        NameKind::Key => (
            format!("the key {name} lies in no room"),
            "place it with `ROOM > KEY > NAME`",
        ),
    };
    if uses > 1 {
        cause += &format!(", used {}", counted(uses, "time"));
    }
    (cause, suggesting(nearest, fix))
}

fn space_in_name(kind: NameKind, name: &str) -> (String, String) {
    let fix = if name.contains('#') || name.contains("//") {
        "a comment starts with a space and `//`".to_owned()
    } else {
        let words: Vec<&str> = name.trim_matches('"').split_whitespace().take(60).collect();
        format!(
            "a name is one word: write {} everywhere",
            quoted(&words.join("_"))
        )
    };
    (
        format!("the {} name {} has a space in it", noun(kind), quoted(name)),
        fix,
    )
}

fn missing(part: Slot) -> (&'static str, &'static str) {
    match part {
        Slot::Room => ("the room is missing before the first `>`", PATH_SHAPE),
        Slot::Direction => ("the direction is missing", PATH_SHAPE),
        Slot::Destination => ("the room that this path leads to is missing", PATH_SHAPE),
        Slot::Keyword(_) => ("a part is missing from this line", ANY_SHAPE),
        Slot::Key => (
            "the key's name is missing",
            "add it: `> KEY > BRASS`, or `> NEEDS > BRASS`",
        ),
        Slot::Words => (
            "the text is missing",
            "add it after `TEXT >`, or remove the line",
        ),
    }
}

fn suggesting(nearest: Option<&str>, otherwise: &str) -> String {
    match nearest {
        Some(name) => format!("did you mean {}?\nif not, {otherwise}", quoted(name)),
        None => otherwise.to_owned(),
    }
}

fn noun(kind: NameKind) -> &'static str {
    match kind {
        NameKind::Room => "room",
        NameKind::Key => "key",
    }
}
