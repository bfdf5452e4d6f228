//! The level file format: bytes are decoded to a [`Source`], which is parsed.

mod declare;
mod decode;
mod finding;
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
pub use statements::Slot;
pub use write::write;
