//! What can be wrong with a file.

pub(super) mod broken_lines;
pub(super) mod slips;
pub(super) mod suggest;
