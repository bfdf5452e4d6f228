//! The cause and the fix of each reason why a file's text cannot be had.

use std::path::Path;

use super::report::{Diagnostic, Wording};
use crate::findings::Category;
use crate::format::{self, DecodeError};
use crate::load::{BUNDLED, LoadError};

pub(super) fn word(file: &Path, error: &LoadError) -> Diagnostic<'static> {
    let code = match error {
        LoadError::NotFound | LoadError::Folder | LoadError::Unreadable(_) => "unreadable-file",
        LoadError::TooLarge => "file-too-large",
        LoadError::NotText(_) => "not-text",
    };
    let fix = match error {
        LoadError::NotFound => match nearest_bundled(file) {
            Some(name) => &format!("did you mean the built-in level `{name}`?"),
            None => "check the name; `dungeon --levels` lists the built-in levels",
        },
        LoadError::Folder => "name a level file inside it",
        LoadError::Unreadable(_) => "check its name and its permissions",
        LoadError::TooLarge => "check that this is the level, or make it smaller",
        LoadError::NotText(DecodeError::Binary) => "save the level as plain text",
        LoadError::NotText(_) => "save the level again, as UTF-8",
    };
    Diagnostic::new(
        Category::error(code),
        None,
        Wording::new(error.to_string(), fix),
    )
}

/// The endings are left out of the comparison, since every level has the same one.
fn nearest_bundled(file: &Path) -> Option<&'static str> {
    let names = BUNDLED
        .iter()
        .map(|level| level.name.trim_end_matches(".dg"));
    format::nearest(file.file_stem()?.to_str()?, names)
}
