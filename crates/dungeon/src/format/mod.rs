//! The level file format. Bytes are decoded to a [`Source`], which [`parse`] makes into a level.
//!
//! The files here are the road of a correct file. All that can be wrong with one is in `lint`.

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
pub use lint::{NOT_UTF8, nearest};
pub use names::room_named;
#[cfg(test)]
pub use parse::Parsed;
pub use parse::parse;
pub use positions::Positions;
pub use source::{Source, Span};
