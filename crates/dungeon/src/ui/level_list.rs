//! The list of the levels that are built in.

use std::io::{self, Write};

use crate::load::BUNDLED;

/// A level's first line describes it, if that is a comment.
pub fn write(out: &mut impl Write) -> io::Result<()> {
    let width = BUNDLED
        .iter()
        .map(|level| level.name.len())
        .max()
        .unwrap_or_default();
    for level in BUNDLED {
        let comment = level
            .text
            .lines()
            .next()
            .and_then(|line| line.strip_prefix("// "));
        let description =
            comment.unwrap_or("A plain level: rooms to walk through, and nothing to win.");
        writeln!(out, "{:width$}  {description}", level.name)?;
    }
    Ok(())
}
