//! Causes that make most of a file's lines wrong. One error that names the cause replaces the rest.
//!
//! Only a file that has errors is examined, so no guess here can turn a level away.

use hashbrown::HashSet;

use super::one_line;
use crate::format::parts::Parts;
use crate::format::room_list::{self, LINES_EXAMINED, RoomList};
use crate::format::source::{Piece, Source};
use crate::format::{ParseFinding, ParseFindingKind};

/// A file is taken for a level if one line in so many looks like a statement.
const LINES_TO_A_STATEMENT: usize = 5;

pub(super) fn single_cause(source: &Source, list: Option<&RoomList<'_>>) -> Option<ParseFinding> {
    let first = source.real_lines().next()?;
    if !resembles_level(source, list) {
        return Some(ParseFindingKind::NotALevel.at(first));
    }
    let list = list.filter(|list| !list.is_garbled())?;
    let used = room_list::rooms_used(source);
    let names_a_room = list
        .names()
        .any(|name| used.contains(&name.text.to_uppercase()));
    (used.len() > 1 && !names_a_room).then(|| ParseFindingKind::TitleInsteadOfList.at(list.line))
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
        return begins_with_room && room_list::lacks_separators(line);
    }
    let names_keyword = one_line::keyword_meant_by(parts.pieces[1].text).is_some();
    names_keyword
        || (line.text.contains(" > ") && !line.text.contains("</"))
        || line.text.ends_with(" >")
}
