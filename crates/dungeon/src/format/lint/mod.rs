//! All that can be wrong with a file, each mistake with its code and its words. One run finds every
//! mistake, and each cause is one error. A reader who follows a correct file can skip this folder.

mod advice;
mod broken_lines;
mod characters;
pub(super) mod conflicts;
mod names;
mod room_list;
mod slips;
mod suggest;
mod terms;
#[cfg(test)]
mod tests;
mod texts;
mod whole_file;

pub use characters::NOT_UTF8;
pub(super) use room_list::choose_room_list;
pub use suggest::nearest;

use super::Diagnostic;
use super::names::Declared;
use super::room_list::RoomList;
use super::source::{Piece, Source};
use super::statement::Line;
use crate::findings::Findings;

/// A file, as far as it could be read.
#[derive(Clone, Copy)]
pub(super) struct File<'a, 'b> {
    pub source: &'a Source,
    pub list: Option<&'b RoomList<'a>>,
    pub lines: &'b [Line<'a>],
}

impl<'a, 'b> File<'a, 'b> {
    /// The statement that holds `piece`, or else the last one before it.
    fn line_up_to(self, piece: Piece<'_>) -> Option<&'b Line<'a>> {
        let after = self
            .lines
            .partition_point(|line| line.whole.start <= piece.start);
        self.lines[..after].last()
    }
}

/// Adds the file's mistakes to `findings`. If one cause explains them all, it is given instead.
pub(super) fn check<'a>(
    file: File<'a, '_>,
    declared: &mut Declared<'a>,
    findings: &mut Findings<Diagnostic>,
) -> Option<Diagnostic> {
    if let Some(list) = file.list {
        room_list::check(list, findings);
    }
    names::check_key_lines(file, declared, findings);
    characters::check(file.source, findings);
    for line in file.lines {
        if let Some(arrow) = line.stray_arrow {
            findings.push(characters::stray_arrow(arrow));
        }
        texts::check(file.source, line.statement, findings);
    }

    let mut broken = broken_lines::of(file).peekable();
    let mut misspelt_rooms = declared.rooms.misspellings.values();
    let has_unknown_room = misspelt_rooms.any(|name| name.taken_for.is_none());
    if (findings.has_errors() || has_unknown_room || broken.peek().is_some())
        && let Some(cause) = whole_file::single_cause(file.source, file.list)
    {
        return Some(cause);
    }

    let keys_meant = broken_lines::explain(file, broken, declared, findings);
    names::check_rooms(file, declared, findings);
    names::check_keys(file, declared, keys_meant, findings);
    if declared.rooms.spans.is_empty() && !findings.has_errors() {
        findings.push(whole_file::no_rooms());
    }
    if !declared.has_list {
        slips::check(file.source, declared, findings);
    }
    None
}
