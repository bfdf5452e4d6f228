//! Says what is wrong with a line that is no statement, so that one run finds every mistake and
//! each cause is one error. A reader who follows a correct line can skip all of this.

mod guess;

use std::collections::HashSet;

use crate::findings::Findings;
use crate::format::finding::{Mistake, ParseFinding};
use crate::format::names::Declared;
use crate::format::room_list::{self, LINES_EXAMINED, RoomList};
use crate::format::source::{Piece, Source, is_control};
use crate::format::statement::{Parts, Statement};

/// A file is taken for a level if one line in so many looks like a statement.
const LINES_TO_A_STATEMENT: usize = 5;

pub struct Recovery<'a> {
    source: &'a Source,
    /// If the file has any errors, this one replaces them all.
    pub single_cause: Option<ParseFinding>,
    /// An error may account for the line after its own, which then gets no error.
    explained_up_to: usize,
}

impl<'a> Recovery<'a> {
    pub fn new(source: &'a Source, list: Option<&RoomList<'_>>) -> Self {
        Self {
            source,
            single_cause: single_cause(source, list),
            explained_up_to: 0,
        }
    }

    /// `above` is the last statement before the line.
    pub fn explain(
        &mut self,
        line: Piece<'_>,
        above: Option<&Statement<'_>>,
        declared: &mut Declared,
        findings: &mut Findings<ParseFinding>,
    ) {
        if self.single_cause.is_some() && findings.has_errors() {
            return;
        }
        let parts = Parts::of(line, |name| declared.is_listed(name));
        for part in &parts.pieces[..parts.count] {
            declared.rooms.count_use(part.text);
        }
        excuse_keys_of(line, declared);
        // A control character has an error of its own.
        if line.text.contains(is_control) || line.start < self.explained_up_to {
            return;
        }
        if let Some(next) = self.source.real_line_after(line)
            && guess::are_halves(line, next)
        {
            findings.push(Mistake::BrokenInTwo.at(line.end()));
            self.explained_up_to = next.span().end;
            return;
        }
        let is_room = |name: &str| declared.rooms.contains(name);
        if !declared.has_list && parts.count == 1 && room_list::is_list_of(line, is_room) {
            findings.push(Mistake::ListBelowPaths.at(line));
            return;
        }
        let finding = guess::explain(&parts, above, declared);
        if let Some(arrow) = parts.arrow.filter(|arrow| arrow.start <= finding.at.start) {
            findings.push(Mistake::Arrow.at(arrow));
        }
        if declared.has_list {
            for name in guess::rooms_meant(&parts, &finding.mistake) {
                declared.room(name, findings);
            }
        }
        self.report(finding, findings);
    }

    fn report(&self, finding: ParseFinding, findings: &mut Findings<ParseFinding>) {
        if let Mistake::FifthDirection { .. } = finding.mistake {
            for earlier in &mut findings.kept {
                if let Mistake::FifthDirection { other_lines } = &mut earlier.mistake {
                    return other_lines.push(self.source.line_number(finding.at.start));
                }
            }
        }
        findings.push(finding);
    }
}

/// A broken line may have been meant to place a key, whose name is its third part or last word.
fn excuse_keys_of(line: Piece<'_>, declared: &mut Declared) {
    let third_part = line.split('>').nth(2).map(Piece::trim);
    let last_word = line.split('>').flat_map(Piece::words).last();
    for name in third_part.into_iter().chain(last_word) {
        declared.keys.excuse(&name.text.replace(is_control, ""));
    }
}

/// Guesses at a cause that would make most of the lines wrong. It never turns a sound level away.
fn single_cause(source: &Source, list: Option<&RoomList<'_>>) -> Option<ParseFinding> {
    let first = source.real_lines().next()?;
    if !resembles_level(source, list) {
        return Some(Mistake::NotALevel.at(first));
    }
    let list = list.filter(|list| !list.is_garbled())?;
    let used = room_list::rooms_used(source);
    let names_a_room = list
        .names()
        .any(|name| used.contains(&name.text.to_uppercase()));
    (used.len() > 1 && !names_a_room).then(|| Mistake::TitleInsteadOfList.at(list.line))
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
    let names_keyword = guess::keyword_meant_by(parts.pieces[1].text).is_some();
    names_keyword
        || (line.text.contains(" > ") && !line.text.contains("</"))
        || line.text.ends_with(" >")
}
