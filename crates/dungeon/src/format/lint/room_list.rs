//! A room list that is not one plain line at the top.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::advice::misplaced_keyword;
use super::terms::Term;
use crate::findings::{Category, Findings};
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::Keyword;
use crate::format::names::NameTable;
use crate::format::room_list::{LINES_EXAMINED, RoomList, could_be_list, is_about_level, names};
use crate::format::source::{Piece, Source};
use crate::format::statement::{Line, Parts};
use crate::wording::quoted;

pub(super) const NO_ROOM_LIST: Category = Category::error("no-room-list");
const TITLE_ABOVE_LIST: Category = Category::error("title-above-room-list");
const HOW_TO_TITLE: &str = "start it with `> TITLE >` for a title, or with `//` for a comment";

/// Where several lines could be the list, it is the one with most of the names in use.
pub fn choose_room_list<'a>(source: &Source, heading: &[Piece<'a>]) -> Option<RoomList<'a>> {
    let used = LazyCell::new(|| rooms_used(source));
    let used_in = |line: Piece<'_>| -> HashSet<String> {
        names(line)
            .map(|name| name.text.to_uppercase())
            .filter(|name| used.contains(name))
            .collect()
    };
    let lines = heading.iter().copied();
    // The lines are reversed because `max_by_key` takes the last of equals.
    let candidates = lines.clone().filter(|&line| could_be_list(line)).rev();
    let line = candidates.max_by_key(|&line| used_in(line).len())?;
    let listed = used_in(line);
    let is_fragment = |other: &Piece<'_>| {
        could_be_list(*other) && !lacks_separators(*other) && !used_in(*other).is_subset(&listed)
    };
    Some(RoomList {
        title: lines
            .clone()
            .find(|other| other.start < line.start && !is_fragment(other)),
        fragments: lines.filter(is_fragment).collect(),
        ..RoomList::on(line)
    })
}

pub(super) fn check(list: &RoomList<'_>, findings: &mut Findings<Diagnostic>) {
    if let Some(title) = list.title {
        findings.push(stray_title(
            title,
            "this looks like a title, but the room list must come first",
            HOW_TO_TITLE,
        ));
    }
    if let Some(fragment) = list.fragments.first() {
        findings.push(Diagnostic::new(
            Category::error("split-room-list"),
            fragment.span(),
            "the room list is spread over several lines",
            "join them into one line",
        ));
    }
    if let Some(comma) = list.line.text.find(',').filter(|_| !list.is_garbled) {
        findings.push(Diagnostic::new(
            Category::error("comma-in-room-list"),
            list.line.slice(comma..comma + 1).span(),
            "the room list has commas in it",
            "separate the rooms with spaces only",
        ));
    }
}

pub(super) fn check_duplicates(
    list: &RoomList<'_>,
    rooms: &NameTable<'_>,
    findings: &mut Findings<Diagnostic>,
) {
    // The rooms were declared in the order of the list, so a name that is not the next is a repeat.
    let mut declarations = rooms.spans.iter().peekable();
    let mut reported = HashSet::new();
    for name in list.names() {
        if declarations.next_if_eq(&&name.span()).is_none() && reported.insert(name.text) {
            let finding = Diagnostic::new(
                Category::warning("duplicate-room"),
                name.span(),
                format!("room {} is listed twice", quoted(name.text)),
                "remove one; both mean the same room",
            );
            findings.push(finding.about([name.text]));
        }
    }
}

pub(super) fn title_instead_of_list(source: &Source, list: &RoomList<'_>) -> Option<Diagnostic> {
    let used = rooms_used(source);
    let is_used = |name: Piece<'_>| used.contains(&name.text.to_uppercase());
    if list.is_garbled || used.len() <= 1 || list.names().any(is_used) {
        return None;
    }
    Some(stray_title(
        list.line,
        "this line is read as the room list, but names none of the rooms",
        &format!("{HOW_TO_TITLE};\nif it is the list, name every room in it"),
    ))
}

fn stray_title(line: Piece<'_>, message: &str, help: &str) -> Diagnostic {
    if line.text == Keyword::Puzzle.name() {
        return misplaced_keyword(TITLE_ABOVE_LIST, line, Keyword::Puzzle);
    }
    Diagnostic::new(TITLE_ABOVE_LIST, line.span(), message, help)
}

/// Takes a line for a list if it is two or more names, all of which are rooms.
pub(super) fn list_below_paths(line: Piece<'_>, rooms: &NameTable<'_>) -> Option<Diagnostic> {
    let is_list = could_be_list(line)
        && names(line).nth(1).is_some()
        && names(line).all(|name| rooms.contains(name.text));
    is_list.then(|| {
        Diagnostic::new(
            NO_ROOM_LIST,
            line.span(),
            "the room list must come before the paths",
            "move this line to the top, or remove it",
        )
    })
}

/// The rooms that the first lines of the file speak of, in capitals.
fn rooms_used(source: &Source) -> HashSet<String> {
    let mut used = HashSet::new();
    for line in source.real_lines().take(LINES_EXAMINED) {
        let [from, _, to, ..] = Parts::of(line, |_| false).pieces;
        let room = (!could_be_list(line) && !is_about_level(line)).then_some(from);
        let is_path = Line::read(line, |_| false).is_some_and(|line| line.form.is_path());
        let names = room.into_iter().chain(is_path.then_some(to));
        used.extend(names.map(|name| name.text.to_uppercase()));
    }
    used
}

/// Tells whether the line reads like `HALL NORTH DEN`.
pub(super) fn lacks_separators(line: Piece<'_>) -> bool {
    let second = line.words().nth(1);
    // In a sentence, such as `the north door is shut`, the second word may be a keyword by chance.
    let is_keyword = |word: &str| {
        Term::spelt(word).is_some_and(|term| word == term.name() || line.words().nth(3).is_none())
    };
    second.is_some_and(|word| is_keyword(word.text))
}
