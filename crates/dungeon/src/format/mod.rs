//! The level file format: bytes are decoded to a [`Source`], which is parsed.

mod decode;
mod finding;
mod parse;
mod parsed;
mod resolve;
mod room_list;
mod source;
mod suggest;
mod syntax;
#[cfg(test)]
mod tests;

pub use decode::{DecodeError, decode};
pub use finding::{LONGEST_PORTABLE_LINE, NameKind, ParseFinding, ParseFindingKind, Part};
pub use parse::parse;
pub use parsed::{Parsed, Positions};
pub use source::{Source, Span};
