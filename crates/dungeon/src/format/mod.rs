//! The level file format. Bytes are decoded to a [`Source`], which [`parse`] makes into a level.

mod decode;
mod finding;
mod names;
mod parse;
mod positions;
mod recover;
mod room_list;
mod slips;
mod source;
mod statement;
mod suggest;
#[cfg(test)]
mod tests;

pub use decode::{DecodeError, decode};
pub use finding::{LONGEST_PORTABLE_LINE, Mistake, NameKind, ParseFinding};
pub use names::room_named;
pub use parse::{Parsed, parse};
pub use positions::Positions;
pub use source::{Source, Span};
pub use statement::{FORMS, Form, Slot, keywords_after_room};
pub use suggest::nearest;
