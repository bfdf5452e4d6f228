//! Makes a level from its text. This is the place to start reading how a file is understood.
//!
//! The names of the rooms and keys are learnt first. After that, `HALL > EAST > DEN` is split into
//! [`Parts`], read as a [`Statement`], and added to a [`Draft`], which looks up HALL and DEN and
//! hands the path to the level's builder. Whatever is wrong with a line is left to [`Recovery`].

use super::draft::Draft;
use super::parts::Parts;
use super::recover::Recovery;
use super::room_list::RoomList;
use super::statements::Statement;
use super::{ParseFinding, Positions, Source};
use crate::findings::Findings;
use crate::level::Level;

pub fn parse(source: &Source) -> Parsed {
    let list = RoomList::find(source);
    let list = list.as_ref();
    let mut draft = Draft::new(source, list);
    let mut recovery = Recovery::new(source, list);
    for line in source.lines() {
        let is_readable = recovery.check_characters(line, &mut draft);
        let line = line.without_comment();
        let is_list = list.is_some_and(|list| list.covers(line));
        if is_readable && !is_list && !line.text.is_empty() {
            let parts = Parts::of(line, |name| list.is_some() && draft.is_room(name));
            match Statement::read(&parts) {
                Some(statement) => {
                    recovery.check_statement(&parts, &statement, &mut draft);
                    draft.add(&statement);
                }
                None => recovery.explain_broken_line(&parts, &mut draft),
            }
        }
        if let Some(cause) = recovery.cause_of_every_error(&draft) {
            return Parsed::refused_for(cause);
        }
    }
    draft.finish()
}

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

    fn refused_for(cause: ParseFinding) -> Self {
        let mut findings = Findings::new();
        findings.push(cause);
        Self {
            level: None,
            positions: Positions::default(),
            findings,
            room_count: 0,
            path_count: 0,
        }
    }
}
