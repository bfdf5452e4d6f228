//! The level file format. Bytes are decoded to a [`Source`], which [`parse`] makes into a level.
//!
//! The files here are the road of a correct file. All that can be wrong with one is in `lint`,
//! which none of them knows.

mod decode;
mod diagnostic;
mod forms;
mod lint;
mod names;
mod parse;
mod positions;
mod room_list;
mod source;
mod statement;
#[cfg(test)]
mod tests;

pub use decode::{DecodeError, decode};
pub use diagnostic::Diagnostic;
pub use lint::{FULL_WIDTH_SIGN, NOT_UTF8, nearest};
pub use names::room_named;
pub use positions::Positions;
pub use source::{Source, Span};

use crate::findings::Findings;
use crate::level::Level;
use lint::Lint;
use names::Declared;
use room_list::RoomList;

#[derive(Default)]
pub struct Parsed {
    /// There is none if the file has errors.
    pub level: Option<Level>,
    pub positions: Positions,
    pub findings: Findings<Diagnostic>,
    /// The counts are of what could be read, even if there are errors.
    pub room_count: usize,
    pub path_count: usize,
}

pub fn parse(source: &Source) -> Parsed {
    let heading = room_list::heading(source);
    let list = RoomList::alone_in(&heading).or_else(|| lint::choose_room_list(source, &heading));
    let declared = Declared::new(source, list.as_ref());
    let mut lint = Lint::default();
    let mut draft = parse::draft(declared, |event| lint.judge(source, event));
    let findings = match lint.finish(&mut draft.declared) {
        Ok(findings) => findings,
        Err(single_cause) => {
            let mut parsed = Parsed::default();
            parsed.findings.push(*single_cause);
            return parsed;
        }
    };
    draft.positions.rooms = draft.declared.rooms.spans;
    draft.positions.keys = draft.declared.keys.spans;
    Parsed {
        room_count: draft.declared.rooms.names.len(),
        path_count: draft.builder.path_count(),
        level: draft.builder.build().filter(|_| !findings.has_errors()),
        positions: draft.positions,
        findings,
    }
}

#[cfg(test)]
impl Parsed {
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }
}
