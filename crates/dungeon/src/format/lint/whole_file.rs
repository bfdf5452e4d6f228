//! What is wrong with a file as a whole.

use std::collections::HashSet;

use super::room_list::{NO_ROOM_LIST, lacks_separators, title_instead_of_list};
use super::terms::Term;
use crate::findings::Category;
use crate::format::diagnostic::Diagnostic;
use crate::format::room_list::{LINES_EXAMINED, RoomList};
use crate::format::source::{Piece, Source, Span};
use crate::format::statement::Parts;

/// A file is taken for a level if one line in so many looks like a statement.
const LINES_TO_A_STATEMENT: usize = 5;

pub(super) fn no_rooms() -> Diagnostic {
    Diagnostic::new(
        NO_ROOM_LIST,
        Span { start: 0, end: 0 },
        "the level is empty: it has no rooms",
        "begin with a line of all the rooms, such as `START FOYER`,\nor with a path, such as `START > NORTH > FOYER`",
    )
}

/// Guesses at a cause that would make most of the lines wrong. Ask it only of a file with errors.
pub(super) fn single_cause(source: &Source, list: Option<&RoomList<'_>>) -> Option<Diagnostic> {
    let first = source.real_lines().next()?;
    let (message, help) = if source.is_rich_text() {
        (
            "this file is rich text (RTF), not a level",
            "save it as plain text; in TextEdit, choose Format > Make Plain Text",
        )
    } else if resembles_level(source, list) {
        return title_instead_of_list(source, list?);
    } else {
        (
            "this file is not a level",
            "a level is plain text, in lines such as `HALL > NORTH > DEN`;\n`dungeon --generate 5` prints an example",
        )
    };
    Some(Diagnostic::new(
        Category::error("not-a-level"),
        first.span(),
        message,
        help,
    ))
}

fn resembles_level(source: &Source, list: Option<&RoomList<'_>>) -> bool {
    let lines: Vec<Piece<'_>> = source.real_lines().take(LINES_EXAMINED).collect();
    let listed: HashSet<&str> = list
        .into_iter()
        .flat_map(RoomList::names)
        .take(LINES_EXAMINED)
        .map(|name| name.text)
        .collect();
    let statements = lines
        .iter()
        .filter(|&&line| resembles_statement(line, &listed))
        .count();
    match lines[..] {
        // This may be a room list alone, or a whole document on one line.
        [line] if statements == 0 => !line.text.contains(['{', '<', '"', '.']),
        _ => statements * LINES_TO_A_STATEMENT >= lines.len(),
    }
}

fn resembles_statement(line: Piece<'_>, listed: &HashSet<&str>) -> bool {
    let parts = Parts::of(line, |_| false);
    if parts.count == 1 {
        let begins_with_room = line
            .words()
            .next()
            .is_some_and(|word| listed.contains(word.text));
        return begins_with_room && lacks_separators(line);
    }
    let names_keyword = Term::meant_by(parts.pieces[1].text).is_some();
    names_keyword
        || (line.text.contains(" > ") && !line.text.contains("</"))
        || line.text.ends_with(" >")
}
