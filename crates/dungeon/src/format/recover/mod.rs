//! Reports what is wrong with a line and lets the reading go on, so that one run finds every
//! mistake and each cause is one error. A reader who follows a correct line can skip all of this.

mod one_line;
mod whole_file;

use super::ParseFindingKind as Mistake;
use super::draft::Draft;
use super::parts::Parts;
use super::room_list::{self, RoomList};
use super::source::{Piece, is_control};
use super::statements::Statement;
use super::{LONGEST_PORTABLE_LINE, ParseFinding, Source, Span};
use one_line::Context;

pub(super) struct Recovery<'a> {
    source: &'a Source,
    /// A plain file need not be searched line by line for control characters.
    source_is_plain: bool,
    list: Option<&'a RoomList<'a>>,
    /// If the last statement had a text, this is the part of its line before the words.
    text_above: Option<Span>,
    /// An error may account for the line after its own, which then gets no error.
    explained_up_to: usize,
    has_judged_whole_file: bool,
}

impl<'a> Recovery<'a> {
    pub fn new(source: &'a Source, list: Option<&'a RoomList<'a>>) -> Self {
        Self {
            source,
            source_is_plain: source.is_plain(),
            list,
            text_above: None,
            explained_up_to: 0,
            has_judged_whole_file: false,
        }
    }

    /// Gives false for a line with a control character, which is not worth reading further.
    pub fn check_characters(&self, line: Piece<'a>, draft: &mut Draft<'a>) -> bool {
        if line.text.len() > LONGEST_PORTABLE_LINE
            && let Some((place, character)) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            let first_lost = line.slice(place..place + character.len_utf8());
            draft.report(Mistake::LongLine.at(first_lost));
        }
        if self.source_is_plain {
            return true;
        }
        let mut characters = line.text.char_indices();
        let Some((place, control)) = characters.find(|&(_, found)| is_control(found)) else {
            return true;
        };
        let at = line.slice(place..place + control.len_utf8());
        draft.report(Mistake::ControlCharacter(control).at(at));
        excuse_keys_of(line.without_comment(), draft);
        false
    }

    /// A statement can be read even if it has an arrow in place of a `>`, but that is an error.
    pub fn check_statement(
        &mut self,
        parts: &Parts<'a>,
        statement: &Statement<'a>,
        draft: &mut Draft<'a>,
    ) {
        let misused = parts.double_arrow.filter(|_| !statement.goes_both_ways);
        // An arrow among the words of a text is only text.
        if let Some(arrow) = misused.or(parts.arrow)
            && statement
                .words
                .is_none_or(|words| arrow.start < words.start)
        {
            draft.report(Mistake::Arrow.at(arrow));
        }
        self.text_above = statement.words.map(|words| Span {
            start: parts.line.start,
            end: words.start,
        });
    }

    #[cold]
    pub fn explain_broken_line(&mut self, parts: &Parts<'a>, draft: &mut Draft<'a>) {
        let line = parts.line;
        excuse_keys_of(line, draft);
        if line.start < self.explained_up_to {
            return;
        }
        if let Some(next) = self.source.real_line_after(line)
            && one_line::are_halves(line, next)
        {
            draft.report(Mistake::BrokenInTwo.at(line.end()));
            self.explained_up_to = next.span().end;
            return;
        }
        let is_room = |name: &str| draft.is_room(name);
        if self.list.is_none() && parts.count == 1 && room_list::is_list_of(line, is_room) {
            draft.report(Mistake::ListBelowPaths.at(line));
            return;
        }
        let context = Context {
            text_above: self.text_above,
            is_room: &is_room,
        };
        let finding = one_line::explain(parts, &context);
        if let Some(arrow) = parts.arrow.filter(|arrow| arrow.start <= finding.at.start) {
            draft.report(Mistake::Arrow.at(arrow));
        }
        if self.list.is_some() {
            for name in one_line::rooms_meant(parts, &finding.kind) {
                draft.room(name);
            }
        }
        draft.report(finding);
    }

    /// At the first error, this asks whether the file as a whole is something other than it seemed.
    pub fn cause_of_every_error(&mut self, draft: &Draft<'a>) -> Option<ParseFinding> {
        if self.has_judged_whole_file || !draft.has_errors() {
            return None;
        }
        self.has_judged_whole_file = true;
        whole_file::single_cause(self.source, self.list)
    }
}

/// A broken line may have been meant to place a key, whose name is its third part or last word.
fn excuse_keys_of(line: Piece<'_>, draft: &mut Draft<'_>) {
    let third_part = line.split(b'>').nth(2).map(Piece::trim);
    let last_word = line.split(b'>').flat_map(Piece::words).last();
    for name in third_part.into_iter().chain(last_word) {
        draft.keys.excuse(&name.text.replace(is_control, ""));
    }
}
