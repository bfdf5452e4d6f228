//! The level file format. Bytes are decoded to a [`Source`], which [`parse`] makes into a level.

mod decode;
mod finding;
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
pub use finding::{LONGEST_PORTABLE_LINE, Mistake, NameKind, ParseFinding};
pub use lint::suggest::nearest;
pub use names::room_named;
pub use parse::{Parsed, parse};
pub use positions::Positions;
pub use source::{Source, Span};
pub use statement::{FORMS, Form, Slot, keywords_after_room};
