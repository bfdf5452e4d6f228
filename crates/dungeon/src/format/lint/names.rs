//! Names that are unknown, malformed or in another letter case. A spelling is reported once, at its
//! first use.

use std::collections::HashSet;

use super::advice::{HOW_TO_COMMENT, pattern, suggesting};
use super::broken_lines::SURPLUS_PART;
use super::terms::GUARDS;
use super::{room_list, suggest};
use crate::findings::{Category, Findings, MOST_KEPT};
use crate::format::diagnostic::Diagnostic;
use crate::format::forms::Keyword;
use crate::format::names::{Declared, Misspelling, NameTable};
use crate::format::room_list::names;
use crate::format::source::{Piece, is_space};
use crate::level::{MOST_KEYS, Names};
use crate::wording::{counted, quoted};

/// Checks the names that KEY lines declare.
pub(super) fn check_key_lines(declared: &Declared<'_>, findings: &mut Findings<Diagnostic>) {
    for (number, &span) in declared.keys.spans.iter().enumerate() {
        let name = declared.source.piece(span);
        if name.text.contains(',') {
            findings.push(Diagnostic::new(
                SURPLUS_PART,
                span,
                "a key's name has a comma in it",
                "give each key a line of its own",
            ));
        } else if has_forbidden_space(declared, name) {
            findings.push(space_in_name("key", name));
        }
        if number == MOST_KEYS {
            findings.push(Diagnostic::new(
                Category::error("too-many-keys"),
                span,
                format!(
                    "{} is one key too many: the limit is {MOST_KEYS} different keys",
                    quoted(name.text)
                ),
                "let one key open several locks",
            ));
        }
    }
}

pub(super) fn check_rooms(declared: &Declared<'_>, findings: &mut Findings<Diagnostic>) {
    let rooms = &declared.rooms;
    let mut suggestions = Suggestions::among(rooms);
    let mut any_has_space = false;
    for misspelling in in_file_order(rooms) {
        let name = misspelling.first_use;
        let finding = if let Some(number) = misspelling.taken_for {
            other_case("room", name, rooms.names.get(number))
        } else if has_forbidden_space(declared, name) {
            any_has_space = true;
            space_in_name("room", name)
        } else {
            Diagnostic::new(
                Category::error("undeclared-room"),
                name.span(),
                format!(
                    "undeclared room {}{}",
                    quoted(name.text),
                    how_often(misspelling)
                ),
                suggesting(suggestions.nearest(name), "add it to the room list"),
            )
        };
        findings.push(finding.about([name.text]));
    }
    // GREAT HALL and GREAT TOWER list GREAT twice, but that is not what is wrong with them.
    if let Some(list) = declared.list.filter(|_| !any_has_space) {
        room_list::check_duplicates(list, rooms, findings);
    }
}

/// `meant` holds, in capitals, the keys that faulty lines may have been meant to place.
pub(super) fn check_keys(
    declared: &Declared<'_>,
    mut meant: HashSet<String>,
    findings: &mut Findings<Diagnostic>,
) {
    let keys = &declared.keys;
    // `KEY > GOLD, SILVER` is one error, and does not also make GOLD and SILVER missing.
    let written = keys.spans.iter().map(|&span| declared.source.piece(span));
    let in_lists = written
        .filter(|name| name.text.contains(','))
        .flat_map(names);
    meant.extend(in_lists.map(|name| name.text.to_uppercase()));

    let mut suggestions = Suggestions::among(keys);
    for misspelling in in_file_order(keys) {
        let name = misspelling.first_use;
        findings.push(if let Some(number) = misspelling.taken_for {
            other_case("key", name, keys.names.get(number))
        } else if meant.contains(&name.text.to_uppercase()) {
            continue;
        } else if lists_several(name) {
            let line = declared.read(declared.source.line_at(name.start).without_comment());
            several_keys(name, line.and_then(|line| line.form.keyword()))
        } else if has_forbidden_space(declared, name) {
            space_in_name("key", name)
        } else {
            let help = format!("place it with `{}`", Keyword::Key.shortest_form());
            Diagnostic::new(
                Category::error("missing-key"),
                name.span(),
                format!(
                    "the key {} lies in no room{}",
                    quoted(name.text),
                    how_often(misspelling)
                ),
                suggesting(suggestions.nearest(name), &help),
            )
        });
    }
}

/// `keyword` says what the line does with its key.
pub(super) fn several_keys(keys: Piece<'_>, keyword: Option<Keyword>) -> Diagnostic {
    let is_choice = keys
        .words()
        .any(|word| word.text.eq_ignore_ascii_case("or"));
    let (message, help) = match keyword {
        Some(Keyword::Key | Keyword::Drop) => (
            "a line can place or drop only one key",
            "give each key a line of its own",
        ),
        Some(Keyword::With | Keyword::Without) => (
            "a text can depend on only one key",
            "keep one of the keys, or give each a text of its own",
        ),
        Some(Keyword::Needs | Keyword::Secret) if is_choice => (
            "a path can ask for only one key",
            "keep one of the keys; to let either do, give each a path of its own",
        ),
        _ => (
            "a path can ask for only one key",
            "keep one of the keys; to ask for two, put a room between two\npaths that each ask for one",
        ),
    };
    Diagnostic::new(SURPLUS_PART, keys.span(), message, help)
}

fn other_case(noun: &str, name: Piece<'_>, declared: &str) -> Diagnostic {
    Diagnostic::new(
        Category::warning("name-case"),
        name.span(),
        format!(
            "{} is taken for the {noun} {}",
            quoted(name.text),
            quoted(declared)
        ),
        "write it in the same letter case everywhere",
    )
}

fn space_in_name(noun: &str, name: Piece<'_>) -> Diagnostic {
    let words: Vec<&str> = name
        .text
        .trim_matches('"')
        .split_whitespace()
        .take(60)
        .collect();
    let mut guards = GUARDS.into_iter();
    let guard = guards.find(|guard| words.len() == 3 && words[1] == guard.name());
    let help = match guard {
        _ if name.text.contains('#') || name.text.contains("//") => HOW_TO_COMMENT.to_owned(),
        Some(guard) => pattern(guard.shortest_form()),
        None => format!(
            "a name is one word: write {} everywhere",
            quoted(&words.join("_"))
        ),
    };
    let message = format!("the {noun} name {} has a space in it", quoted(name.text));
    Diagnostic::new(Category::error("space-in-name"), name.span(), message, help)
}

/// A room list forbids spaces, unless it is garbled and may not have been meant for a list at all.
fn has_forbidden_space(declared: &Declared<'_>, name: Piece<'_>) -> bool {
    name.text.contains(is_space) && declared.list.is_some_and(|list| !list.is_garbled)
}

fn lists_several(name: Piece<'_>) -> bool {
    let joins =
        |word: Piece<'_>| ["AND", "OR", "&", "+"].contains(&word.text.to_uppercase().as_str());
    name.text.contains(',') || name.words().skip(1).any(joins)
}

fn how_often(misspelling: &Misspelling<'_>) -> String {
    match misspelling.uses {
        1 => String::new(),
        uses => format!(", used {}", counted(uses, "time")),
    }
}

fn in_file_order<'a, 'b>(table: &'b NameTable<'a>) -> Vec<&'b Misspelling<'a>> {
    let mut misspellings: Vec<_> = table.misspellings.values().collect();
    misspellings.sort_by_key(|misspelling| misspelling.first_use.start);
    misspellings
}

/// A suggestion reads every name, so there are only as many as errors that can be shown.
struct Suggestions<'a> {
    names: &'a Names,
    left: usize,
}

impl<'a> Suggestions<'a> {
    fn among(table: &'a NameTable<'_>) -> Self {
        Self {
            names: &table.names,
            left: MOST_KEPT,
        }
    }

    fn nearest(&mut self, name: Piece<'_>) -> Option<&'a str> {
        self.left = self.left.checked_sub(1)?;
        suggest::nearest(name.text, self.names.iter())
    }
}
