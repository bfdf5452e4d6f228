//! Makes a level from its text, and finds every mistake in the text on the way.
//!
//! The names of the rooms and keys are learnt first. Then each line is split into its parts, read
//! as a statement, and added to a draft of the level. A line that is no statement is explained.

use super::ParseFindingKind as Mistake;
use super::draft::Draft;
use super::parts::Parts;
use super::recover::{self, Context};
use super::room_list::{self, RoomList};
use super::source::{Piece, is_control};
use super::statements::Statement;
use super::{LONGEST_PORTABLE_LINE, ParseFinding, Positions, Source, Span, whole_file};
use crate::findings::Findings;
use crate::level::Level;

pub struct Parsed {
    pub(super) level: Option<Level>,
    pub positions: Positions,
    /// These are in the order of the file.
    pub findings: Findings<ParseFinding>,
    /// The counts are of what could be read, even if there are errors.
    pub room_count: usize,
    pub path_count: usize,
}

impl Parsed {
    /// The level, if the file has no errors.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }
}

pub fn parse(source: &Source) -> Parsed {
    let list = RoomList::find(source);
    let mut parser = Parser {
        source,
        list: list.as_ref(),
        draft: Draft::new(source, list.as_ref()),
        text_above: None,
        explained_up_to: 0,
    };
    for line in source.lines() {
        parser.read_line(line);
    }
    let mut parsed = parser.draft.finish();
    if parsed.findings.has_errors()
        && let Some(cause) = whole_file::single_cause(source, list.as_ref())
    {
        parsed.findings = Findings::new();
        parsed.findings.push(cause);
        parsed.room_count = 0;
        parsed.path_count = 0;
    }
    parsed
}

struct Parser<'a> {
    source: &'a Source,
    list: Option<&'a RoomList<'a>>,
    draft: Draft<'a>,
    /// If the last statement had a text, this is the part of its line before the words.
    text_above: Option<Span>,
    /// An error may account for the line after its own, which is then not read.
    explained_up_to: usize,
}

impl<'a> Parser<'a> {
    fn read_line(&mut self, line: Piece<'a>) {
        self.note_if_long(line);
        if self.refuses_control_character(line) {
            return;
        }
        let line = line.without_comment();
        let is_list = self.list.is_some_and(|list| list.covers(line));
        if line.text.is_empty() || is_list || line.start < self.explained_up_to {
            return;
        }
        let parts = self.split(line);
        match Statement::read(&parts) {
            Some(statement) => {
                self.refuse_arrow(&parts, &statement);
                self.draft.add(&statement);
                self.text_above = statement.words.map(|words| Span {
                    start: line.start,
                    end: words.start,
                });
            }
            None => self.explain_broken(&parts),
        }
    }

    fn split(&self, line: Piece<'a>) -> Parts<'a> {
        Parts::of(line, |name| self.list.is_some() && self.draft.is_room(name))
    }

    fn note_if_long(&mut self, line: Piece<'a>) {
        if line.text.len() > LONGEST_PORTABLE_LINE
            && let Some((place, character)) = line.text.char_indices().nth(LONGEST_PORTABLE_LINE)
        {
            let first_lost = line.slice(place..place + character.len_utf8());
            self.draft.report(Mistake::LongLine.at(first_lost));
        }
    }

    fn refuses_control_character(&mut self, line: Piece<'a>) -> bool {
        if line.text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return false;
        }
        let mut characters = line.text.char_indices();
        let Some((place, control)) = characters.find(|&(_, found)| is_control(found)) else {
            return false;
        };
        let at = line.slice(place..place + control.len_utf8());
        self.draft.report(Mistake::ControlCharacter(control).at(at));
        self.draft.excuse_keys_of(line.without_comment());
        true
    }

    fn refuse_arrow(&mut self, parts: &Parts<'a>, statement: &Statement<'a>) {
        let misused = parts.double_arrow.filter(|_| !statement.goes_both_ways);
        // An arrow among the words of a text is only text.
        let words = statement.words.unwrap_or(parts.line.end());
        if let Some(arrow) = misused
            .or(parts.arrow)
            .filter(|arrow| arrow.start < words.start)
        {
            self.draft.report(Mistake::Arrow.at(arrow));
        }
    }

    fn explain_broken(&mut self, parts: &Parts<'a>) {
        let line = parts.line;
        self.draft.excuse_keys_of(line);
        if let Some(next) = self.source.real_line_after(line)
            && recover::are_halves(line, next)
        {
            self.draft.report(Mistake::BrokenInTwo.at(line.end()));
            self.draft.excuse_keys_of(next);
            self.explained_up_to = next.span().end;
            return;
        }
        let is_room = |name: &str| self.draft.is_room(name);
        if self.list.is_none() && parts.count == 1 && room_list::is_list_of(line, is_room) {
            self.draft.report(Mistake::ListBelowPaths.at(line));
            return;
        }
        let context = Context {
            text_above: self.text_above,
            is_room: &is_room,
        };
        let finding = recover::explain(parts, &context);
        if let Some(arrow) = parts.arrow.filter(|arrow| arrow.start <= finding.at.start) {
            self.draft.report(Mistake::Arrow.at(arrow));
        }
        if self.list.is_some() {
            for name in recover::rooms_meant(parts, &finding.kind) {
                self.draft.room(name);
            }
        }
        self.draft.report(finding);
    }
}
