//! The level file format. Bytes are decoded to a [`Source`], which [`parse`] makes into a level.

mod declare;
mod decode;
mod draft;
mod finding;
mod key_book;
mod lookalikes;
mod parse;
mod parts;
mod positions;
mod recover;
mod resolve;
mod room_list;
mod source;
mod statements;
mod suggest;
#[cfg(test)]
mod tests;
mod write;

pub use decode::{DecodeError, decode};
pub use finding::{LONGEST_PORTABLE_LINE, NameKind, ParseFinding, ParseFindingKind};
pub use parse::{Parsed, parse};
pub use positions::Positions;
pub use source::{Source, Span};
pub use statements::{FORMS, Form, Slot, keywords_after_room};
pub use suggest::nearest;
pub use write::write;
