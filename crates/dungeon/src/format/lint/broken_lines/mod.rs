//! Says what is wrong with each line that is no statement.

mod guess;
mod mistake;

use std::collections::HashSet;

use mistake::Mistake;
pub(super) use mistake::SURPLUS_PART;

use super::{characters, room_list};
use crate::findings::Findings;
use crate::format::diagnostic::Diagnostic;
use crate::format::names::Declared;
use crate::format::source::{Piece, is_control};
use crate::format::statement::Parts;

/// Reads the file again. Gives the keys that its broken lines may have been meant to place, in
/// capitals.
pub(super) fn explain(
    declared: &mut Declared<'_>,
    findings: &mut Findings<Diagnostic>,
) -> HashSet<String> {
    let mut keys_meant = HashSet::new();
    let mut fifth_directions = Vec::new();
    // An error may account for the line after its own, which then gets no error.
    let mut explained_up_to = 0;
    let mut statement_above = None;
    for line in declared.lines_beside_list() {
        if let Some(statement) = declared.read(line) {
            statement_above = Some(statement);
            continue;
        }
        let parts = Parts::of(line, |name| declared.is_listed(name));
        for part in &parts.pieces[..parts.count] {
            declared.rooms.count_use(part.text);
        }
        keys_meant.extend(possible_keys(line));
        // A control character has an error of its own.
        if line.text.contains(is_control) || line.start < explained_up_to {
            continue;
        }
        if let Some(next) = declared.source.real_line_after(line)
            && guess::are_halves(line, next)
        {
            findings.push(Mistake::BrokenInTwo.at(line.end()));
            explained_up_to = next.span().end;
            continue;
        }
        if declared.list.is_none()
            && let Some(finding) = room_list::list_below_paths(line, &declared.rooms)
        {
            findings.push(finding);
            continue;
        }
        let (mistake, at) = guess::mistake_in(&parts, statement_above.as_ref(), declared);
        if let Some(arrow) = parts.arrow.filter(|arrow| arrow.start <= at.start) {
            findings.push(characters::stray_arrow(arrow));
        }
        if declared.list.is_some() {
            for name in guess::rooms_meant(&parts, &mistake) {
                declared.look_up_room(name);
            }
        }
        match mistake {
            Mistake::FifthDirection { .. } => fifth_directions.push(at),
            _ => findings.push(mistake.at(at)),
        }
    }
    if let Some((&first, others)) = fifth_directions.split_first() {
        let numbers = others
            .iter()
            .map(|word| declared.source.line_number(word.start));
        let other_lines = numbers.collect();
        findings.push(Mistake::FifthDirection { other_lines }.at(first));
    }
    keys_meant
}

/// If a line was meant to place a key, the name is its third part or its last word.
fn possible_keys(line: Piece<'_>) -> impl Iterator<Item = String> {
    let third_part = line.split('>').nth(2).map(Piece::trim);
    let last_word = line.split('>').flat_map(Piece::words).last();
    let names = third_part.into_iter().chain(last_word);
    names.map(|name| name.text.replace(is_control, "").to_uppercase())
}
