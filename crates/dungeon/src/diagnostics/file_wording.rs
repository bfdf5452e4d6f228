//! The cause and the fix of each thing that can be wrong with a file.

use std::path::Path;

use super::{Diagnostic, Wording};
use crate::built_in;
use crate::findings::{Category, Finding};
use crate::format::{
    self, FORMS, Form, LONGEST_PORTABLE_LINE, Mistake, NameKind, ParseFinding, Slot, Source, Span,
    keywords_after_room,
};
use crate::level::MOST_KEYS;
use crate::load::LoadError;
use crate::wording::{counted, grouped, listed, quoted};

const MOST_LINES_NAMED: usize = 5;
const HOW_TO_COMMENT: &str = "a comment starts with a space and `//`";

pub(super) fn unloadable(file: &Path, error: &LoadError) -> Diagnostic<'static> {
    let code = match error {
        LoadError::NotFound | LoadError::Folder | LoadError::Unreadable(_) => "unreadable-file",
        LoadError::TooLarge => "file-too-large",
        LoadError::NotText(_) => "not-text",
    };
    let fix = match error {
        LoadError::NotFound => match nearest_built_in(file) {
            Some(name) => &format!("did you mean the built-in level `{name}`?"),
            None => "check the name; `dungeon --levels` lists the built-in levels",
        },
        LoadError::Folder => "name a level file inside it",
        LoadError::Unreadable(_) => "check its name and its permissions",
        LoadError::TooLarge => "check that this is the level, or make it smaller",
        LoadError::NotText(_) => "save the level as plain text, in UTF-8",
    };
    Diagnostic::new(
        Category::error(code),
        None,
        Wording::new(error.to_string(), fix),
    )
}

/// The endings are left out of the comparison, since every level has the same one.
fn nearest_built_in(file: &Path) -> Option<&'static str> {
    let names = built_in::catalogue()
        .into_iter()
        .map(|(name, _)| name.trim_end_matches(".dg"));
    format::nearest(file.file_stem()?.to_str()?, names)
}

pub(super) fn word<'a>(finding: &'a ParseFinding, source: &'a Source) -> Diagnostic<'a> {
    let text = source.slice(finding.at);
    let wording = cause_and_fix(&finding.mistake, text, source);
    let mut diagnostic = Diagnostic::new(finding.category(), Some(finding.at), wording);
    match &finding.mistake {
        Mistake::Overridden { by, from, .. } => {
            diagnostic.also = Some((*by, "this line replaces it"));
            diagnostic.rooms.push(from);
        }
        Mistake::TwinName { other } => {
            diagnostic.also = Some((*other, "this is the other"));
            diagnostic.rooms.push(text);
        }
        Mistake::DuplicateRoom
        | Mistake::KeywordInName(_)
        | Mistake::CommentInName
        | Mistake::SimilarName { .. }
        | Mistake::SpaceInName(NameKind::Room)
        | Mistake::Undeclared {
            kind: NameKind::Room,
            ..
        }
        | Mistake::OtherCase {
            kind: NameKind::Room,
            ..
        } => diagnostic.rooms.push(text),
        _ => {}
    }
    diagnostic
}

/// `text` is what the finding points at.
#[expect(
    clippy::too_many_lines,
    reason = "it is one table, with a row for each finding"
)]
fn cause_and_fix(mistake: &Mistake, text: &str, source: &Source) -> Wording {
    let name = quoted(text);
    match mistake {
        Mistake::NotALevel => Wording::new(
            "this file is not a level",
            "a level is plain text, in lines such as `HALL > NORTH > DEN`;\n`dungeon --generate 5` prints an example",
        ),
        Mistake::NoRooms => Wording::new(
            "the level is empty: it has no rooms",
            "begin with a line of all the rooms, such as `START FOYER`,\nor with a path, such as `START > NORTH > FOYER`",
        ),
        Mistake::ListBelowPaths => Wording::new(
            "the room list must come before the paths",
            "move this line to the top, or remove it",
        ),
        Mistake::TitleAboveList | Mistake::TitleInsteadOfList if text == "PUZZLE" => Wording::new(
            "`PUZZLE` belongs after a `>` that starts the line",
            pattern(Form::with_keyword("PUZZLE")),
        ),
        Mistake::TitleAboveList => Wording::new(
            "this looks like a title, but the room list must come first",
            "start it with `> TITLE >` for a title, or with `//` for a comment",
        ),
        Mistake::TitleInsteadOfList => Wording::new(
            "this line is read as the room list, but names none of the rooms",
            "start it with `> TITLE >` for a title, or with `//` for a comment;\nif it is the list, name every room in it",
        ),
        Mistake::SplitRoomList => Wording::new(
            "the room list is spread over several lines",
            "join them into one line",
        ),
        Mistake::CommaInRoomList => Wording::new(
            "the room list has commas in it",
            "separate the rooms with spaces only",
        ),
        Mistake::ControlCharacter(control) => Wording::new(
            format!("control character {}", code_of(*control)),
            "delete it; a level is plain text",
        ),
        Mistake::Arrow => Wording::new(
            format!("{name} stands where `>` should"),
            "write `>` alone; a path that goes both ways is written\n`ROOM <> DIRECTION <> ROOM`",
        ),
        Mistake::NoSeparator(form) => Wording::new(
            "this line is missing the `>` between its parts",
            form.map_or_else(any_form, pattern),
        ),
        Mistake::NoSeparatorAfter(keyword, form) => {
            Wording::new(format!("a `>` is missing after {keyword}"), pattern(form))
        }
        Mistake::Missing(slot, form) => Wording::new(missing(*slot), pattern(form)),
        Mistake::TwoParts => Wording::new("a part is missing from this line", any_form()),
        Mistake::BrokenInTwo => Wording::new(
            "this line breaks off, and goes on in the next",
            "join the two into one line",
        ),
        Mistake::TextRunsOn { beginning } => Wording::new(
            "this line seems to go on with the text above it",
            format!(
                "start it with {} too",
                quoted(source.slice(*beginning).trim_end())
            ),
        ),
        Mistake::Swapped => Wording::new("the direction belongs in the middle", pattern(&FORMS[0])),
        Mistake::UnknownDirection { nearest } => unknown_direction(&name, *nearest),
        Mistake::FifthDirection { other_lines } => fifth_direction(&name, other_lines),
        Mistake::UnknownKeyword { likely_forms } => {
            let patterns: Vec<String> = likely_forms.iter().copied().map(pattern).collect();
            Wording::new(
                format!("{name} is not a keyword that can stand here"),
                patterns.join("\n"),
            )
        }
        Mistake::MisplacedKeyword(form) => Wording::new(
            format!("{name} belongs after a `>` that starts the line"),
            pattern(form),
        ),
        Mistake::WordsAfterEnding { room } => words_after_ending(*room, text, source),
        Mistake::WordsAfterSecret => Wording::new(
            "a hidden path stops nobody, so its line takes no text",
            "words for walking it need a line of their own:\n`ROOM > DIRECTION > ROOM > TEXT > WORDS`",
        ),
        Mistake::Surplus => Wording::new(
            "this line has a part too many",
            "remove it, with the `>` before it",
        ),
        Mistake::CommaInKey => Wording::new(
            "a key's name has a comma in it",
            "give each key a line of its own",
        ),
        Mistake::SeveralKeys => Wording::new(
            "a line can ask for only one key",
            "keep one of the keys; to ask for two, put a room between two\npaths that each need one",
        ),
        Mistake::SpaceInName(kind) => space_in_name(*kind, text),
        Mistake::Undeclared {
            kind,
            uses,
            nearest,
        } => undeclared(*kind, &name, *uses, nearest.as_deref()),
        Mistake::TooManyKeys => Wording::new(
            format!("{name} is one key too many: the limit is {MOST_KEYS} different keys"),
            "let one key open several locks",
        ),
        Mistake::GoalAndLose => Wording::new(
            "a room cannot be both GOAL and LOSE",
            "remove one of its two lines",
        ),
        Mistake::KeyAndDrop => Wording::new(
            "a room cannot both hold and drop the same key",
            "move its KEY line or its DROP line to another room",
        ),
        Mistake::DuplicateRoom => Wording::new(
            format!("room {name} is listed twice"),
            "remove one; both mean the same room",
        ),
        Mistake::OtherCase { kind, declared } => Wording::new(
            format!(
                "{name} is taken for the {} {}",
                noun(*kind),
                quoted(declared)
            ),
            "write it in the same letter case everywhere",
        ),
        Mistake::SimilarName { other } => Wording::new(
            format!("{name} is named only here, and makes a new room"),
            suggesting(Some(other), "give the room another line, such as its TEXT"),
        ),
        Mistake::TwinName { other } => twin_name(text, source.slice(*other)),
        Mistake::KeywordInName(keyword) => Wording::new(
            format!("all of {name} is read as a name, and makes a new room"),
            format!(
                "put a `>` on each side of {keyword};\n{}",
                pattern(Form::with_keyword(keyword))
            ),
        ),
        Mistake::CommentInName => Wording::new(
            format!("all of {name} is read as a name, and makes a new room"),
            HOW_TO_COMMENT,
        ),
        Mistake::KeywordInText(form) => Wording::new(
            format!("{name} is part of this text, and the player will read it"),
            format!("all that follows TEXT is words;\n{}", pattern(form)),
        ),
        Mistake::CommentInText => Wording::new(
            "`//` starts a comment, so the player will not read the rest of this sentence",
            "to keep it, write one `/`, or no space before the `//`;\nif it is a comment, give it a line of its own",
        ),
        Mistake::Overridden {
            by,
            from,
            direction,
        } => Wording::new(
            format!(
                "the path {direction} from {} is replaced on line {}",
                quoted(from),
                source.line_number(by.start)
            ),
            if text.contains("<>") || source.slice(*by).contains("<>") {
                "`<>` makes a path each way; remove one of the two lines,\nor write `>` in place of `<>`"
            } else {
                "remove one of the two lines, or change its direction"
            },
        ),
        Mistake::LongLine => Wording::new(
            format!(
                "this line is longer than {} characters",
                grouped(LONGEST_PORTABLE_LINE)
            ),
            "it works here, but other programs for this format read no further",
        ),
    }
}

/// Says how a form is written. A long pattern gets a line of its own, so that it is not broken.
fn pattern(form: &Form) -> String {
    let pattern = form.to_string();
    let gap = if form.meaning.len() + pattern.len() > 50 {
        '\n'
    } else {
        ' '
    };
    format!("{} is written{gap}`{pattern}`", form.meaning)
}

fn any_form() -> String {
    format!(
        "{}, and a comment\nstarts with `//`; {}",
        pattern(&FORMS[0]),
        what_follows_a_room()
    )
}

fn what_follows_a_room() -> String {
    format!(
        "after a room comes one of\n{}",
        keywords_after_room().join(", ")
    )
}

fn missing(slot: Slot) -> String {
    let part = match slot {
        Slot::Room | Slot::NoRoom => "the room before the first `>`",
        Slot::Way => "the direction",
        Slot::Destination => "the room that this path leads to",
        Slot::Key => "the key's name",
        Slot::Words => "the text",
        Slot::Keyword(keyword) => keyword,
    };
    format!("{part} is missing")
}

fn unknown_direction(name: &str, nearest: Option<&'static str>) -> Wording {
    let form = nearest
        .map(Form::with_keyword)
        .filter(|form| !form.is_path());
    match (nearest, form) {
        (Some(keyword), Some(form)) => Wording::new(
            format!("unknown keyword {name}"),
            format!("did you mean `{keyword}`?\n{}", pattern(form)),
        ),
        _ => Wording::new(
            format!("unknown direction {name}"),
            suggesting(nearest, &what_follows_a_room()),
        ),
    }
}

fn fifth_direction(name: &str, other_lines: &[usize]) -> Wording {
    let mut cause = format!("there are only four directions, and {name} is not one");
    let numbers = listed(other_lines.iter(), MOST_LINES_NAMED);
    match other_lines.len() {
        0 => {}
        1 => cause += &format!("; see also line {numbers}"),
        _ => cause += &format!("; see also lines {numbers}"),
    }
    Wording::new(
        cause,
        "use NORTH, SOUTH, EAST or WEST, and let a text tell of stairs:\n`HALL > NORTH > ATTIC > TEXT > You climb the stairs.`",
    )
}

fn twin_name(name: &str, other: &str) -> Wording {
    let mut pairs = name.chars().zip(other.chars());
    let mut fix = "replace one spelling with the other everywhere".to_owned();
    if let Some((one, other)) = pairs.find(|(one, other)| !one.eq_ignore_ascii_case(other)) {
        fix += &format!(
            ";\nthis has {} where that has {}",
            code_of(one),
            code_of(other)
        );
    }
    Wording::new(
        format!(
            "{} and {} look alike, but are two rooms",
            quoted(name),
            quoted(other)
        ),
        fix,
    )
}

fn code_of(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn words_after_ending(room: Span, words: &str, source: &Source) -> Wording {
    let words = match words.split_once('>') {
        Some((keyword, rest)) if keyword.trim().eq_ignore_ascii_case("TEXT") => rest.trim(),
        _ => words,
    };
    let line = format!("{} > TEXT > {words}", source.slice(room));
    Wording::new(
        "nothing can follow GOAL or LOSE on its line",
        format!(
            "end this line at its keyword, and give the words a line of their own:\n{}",
            quoted(&line)
        ),
    )
}

fn undeclared(kind: NameKind, name: &str, uses: usize, nearest: Option<&str>) -> Wording {
    let mut cause = match kind {
        NameKind::Room => format!("undeclared room {name}"),
        NameKind::Key => format!("the key {name} lies in no room"),
    };
    if uses > 1 {
        cause += &format!(", used {}", counted(uses, "time"));
    }
    let fix = match kind {
        NameKind::Room => "add it to the room list".to_owned(),
        NameKind::Key => format!("place it with `{}`", Form::with_keyword("KEY")),
    };
    Wording::new(cause, suggesting(nearest, &fix))
}

fn space_in_name(kind: NameKind, name: &str) -> Wording {
    let words: Vec<&str> = name.trim_matches('"').split_whitespace().take(60).collect();
    let fix = match words[..] {
        _ if name.contains('#') || name.contains("//") => HOW_TO_COMMENT.to_owned(),
        [_, "NEEDS", _] => pattern(Form::with_keyword("NEEDS")),
        [_, "UNLESS", _] => pattern(Form::with_keyword("UNLESS")),
        [_, "SECRET", _] => pattern(Form::with_keyword("SECRET")),
        _ => format!(
            "a name is one word: write {} everywhere",
            quoted(&words.join("_"))
        ),
    };
    Wording::new(
        format!("the {} name {} has a space in it", noun(kind), quoted(name)),
        fix,
    )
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
