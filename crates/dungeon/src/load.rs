//! The one way to load a level: from a file, from stdin or from the levels that are built in.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::built_in;
use crate::diagnostics::Report;
use crate::findings::Category;
use crate::format::{self, DecodeError, Diagnostic, Positions, Source};
use crate::level::Level;
use crate::origin::{self, Origin};

const LARGEST_FILE_MIB: u64 = 32;

/// A file without errors. For any other there is only its report.
pub struct Loaded {
    pub level: Level,
    pub positions: Positions,
    /// This has the file's warnings and notes.
    pub report: Report,
}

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

pub fn level(origin: &Origin) -> Result<Loaded, Box<Report>> {
    level_in(&origin.name(), contents(origin))
}

/// Loads a file whose [`bytes`] have been fetched.
pub fn level_in(file: &Path, bytes: Result<Vec<u8>, LoadError>) -> Result<Loaded, Box<Report>> {
    let source = source_in(file, bytes)?;
    let parsed = format::parse(&source);
    let mut report = Report::new(file, source);
    (report.rooms, report.paths) = (parsed.room_count, parsed.path_count);
    report.omitted.extend(parsed.findings.omitted());
    report.diagnostics = parsed.findings.kept;
    match parsed.level {
        Some(level) => Ok(Loaded {
            level,
            positions: parsed.positions,
            report,
        }),
        None => Err(Box::new(report)),
    }
}

/// Gives the file's text, whatever mistakes it has.
pub fn source(origin: &Origin) -> Result<Source, Box<Report>> {
    source_in(&origin.name(), contents(origin))
}

fn source_in(file: &Path, bytes: Result<Vec<u8>, LoadError>) -> Result<Source, Box<Report>> {
    let source = bytes.and_then(|bytes| Ok(format::decode(bytes)?));
    source.map_err(|error| {
        let mut report = Report::new(file, Source::default());
        report.diagnostics.push(unloadable(file, &error));
        Box::new(report)
    })
}

fn contents(origin: &Origin) -> Result<Vec<u8>, LoadError> {
    match origin {
        Origin::File(file) => bytes(file),
        Origin::Stdin => read_up_to_limit(io::stdin(), 0),
        Origin::BuiltIn(level, _) => Ok(level.text().into()),
    }
}

fn unloadable(file: &Path, error: &LoadError) -> Diagnostic {
    let unreadable = "unreadable-file";
    let (code, help) = match error {
        LoadError::NotFound => (unreadable, &*what_was_meant(file)),
        LoadError::Folder => (unreadable, "name a level file inside it"),
        LoadError::Unreadable(_) => (unreadable, "check its name and its permissions"),
        LoadError::TooLarge => (
            "file-too-large",
            "check that this is the level, or make it smaller",
        ),
        LoadError::NotText(_) => ("not-text", "save the level as plain text, in UTF-8"),
    };
    Diagnostic::new(Category::error(code), None, error.to_string(), help)
}

fn what_was_meant(missing: &Path) -> String {
    // Notepad adds `.txt` to a name, and Windows then hides it.
    if let Some(file) = origin::file_named(missing, &[".txt", ".dg.txt"]) {
        let file = file.display();
        return format!("did you mean `{file}`? Some editors add `.txt` as they save");
    }
    // The endings are left out of the comparison, since every level has the same one.
    let stem = missing.file_stem().unwrap_or_default().to_string_lossy();
    match format::nearest(&stem, built_in::names().into_iter()) {
        Some(name) => format!("did you mean the built-in level `{name}`?"),
        None => "check the name; `dungeon --levels` lists the built-in levels".to_owned(),
    }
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

pub fn bytes(file: &Path) -> Result<Vec<u8>, LoadError> {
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
