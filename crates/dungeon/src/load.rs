//! Fetches a level's text from a file, from stdin or from the levels that are built in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::built_in::BuiltIn;
use crate::format::{self, DecodeError, Source};

pub const LARGEST_FILE_MIB: u64 = 32;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error("there is no such file")]
    NotFound,
    #[error("this is a folder, not a level file")]
    Folder,
    #[error("the file is over the limit of {LARGEST_FILE_MIB} MiB")]
    TooLarge,
    #[error("the file cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    #[error(transparent)]
    NotText(#[from] DecodeError),
}

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// Gives the files that a pattern such as `*.dg` matches, since Windows shells leave that to
/// the program. The name of a real file, or a pattern that matches nothing, stands for itself.
pub fn expand(file: &Path) -> Vec<PathBuf> {
    let is_pattern = |name: &&str| name.contains(['*', '?']) && !file.exists();
    let options = glob::MatchOptions {
        case_sensitive: !cfg!(windows),
        ..glob::MatchOptions::new()
    };
    let mut matches = Vec::new();
    if let Some(pattern) = file.to_str().filter(is_pattern)
        // On Windows a bracket is an ordinary character.
        && let Ok(found) = glob::glob_with(&pattern.replace('[', "[[]"), options)
    {
        matches.extend(found.flatten().filter(|path| !is_hidden_from(file, path)));
    }
    if matches.is_empty() {
        matches.push(file.to_owned());
    }
    matches
}

/// A shell lets no wildcard match the dot that starts a name. glob has an option for that, which
/// panics on a name that is not UTF-8.
fn is_hidden_from(pattern: &Path, found: &Path) -> bool {
    let has_dot =
        |part| matches!(part, Component::Normal(name) if name.as_encoded_bytes().starts_with(b"."));
    let mut pairs = pattern.components().rev().zip(found.components().rev());
    pairs.any(|(wanted, part)| has_dot(part) && !has_dot(wanted))
}

pub fn read(file: &Path) -> Result<Source, LoadError> {
    match BuiltIn::named(file) {
        Some(level) => decode(level.text().into()),
        None => decode(bytes(file)?),
    }
}

pub fn decode(bytes: Vec<u8>) -> Result<Source, LoadError> {
    Ok(format::decode(bytes)?)
}

pub fn bytes(file: &Path) -> Result<Vec<u8>, LoadError> {
    if is_stdin(file) {
        return read_up_to_limit(io::stdin(), 0);
    }
    if file.is_dir() {
        return Err(LoadError::Folder);
    }
    match File::open(file) {
        Ok(file) => read_up_to_limit(&file, file.metadata()?.len()),
        Err(error) => Err(match error.kind() {
            // Windows finds fault with the name of a pattern that matched nothing.
            io::ErrorKind::NotFound | io::ErrorKind::InvalidFilename => LoadError::NotFound,
            _ => error.into(),
        }),
    }
}

/// `stated_size` is 0 for a pipe or a device, which may never end.
fn read_up_to_limit(input: impl Read, stated_size: u64) -> Result<Vec<u8>, LoadError> {
    let limit = LARGEST_FILE_MIB << 20;
    if stated_size > limit {
        return Err(LoadError::TooLarge);
    }
    let mut bytes = Vec::with_capacity(stated_size as usize);
    if input.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(LoadError::TooLarge);
    }
    Ok(bytes)
}
